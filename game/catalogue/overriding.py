"""Loading a battle with the overrides that a person typed."""

from dataclasses import replace

from game.catalogue.files import load_battle
from game.content.fields import chosen
from game.content.loading import load_ruleset
from game.content.scenarios import Overrides
from game.rules.scenario import Scenario


def load_overridden(
    name: str, rules: str | None, band: str | None, band_label: str, captains: tuple[str, str] | None = None
) -> Scenario:
    """The bands are the ruleset's, so `band` is judged last. `band_label` is what a message calls it."""
    ruleset = None if rules is None else load_ruleset(rules)
    scenario = load_battle(name, Overrides(ruleset, band, captains))
    if band is None:
        return scenario
    return replace(scenario, range=chosen(band_label, band and scenario.range, scenario.rules.bands))
