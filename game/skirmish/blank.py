"""What a new skirmish or design starts from, and what there is to choose from, under any rules."""

from dataclasses import replace

from game.content.loading import load_scenario
from game.content.rulesets import stock_ruleset
from game.content.ships import ships_for
from game.content.stock import names, own_files
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.skirmish import editing
from game.skirmish.stock_maps import on_stock_map

MAPPED_RULES, FIRST_MAP = "tactical", "maelstrom"


def blank_skirmish(on_surface: bool, rules: Ruleset | None = None) -> Scenario:
    """Under house rules, a ship that they have no words for gives way to one that they have."""
    given = load_scenario("crossfire" if on_surface else "picket-line")
    scenario = replace(given, title="My skirmish", description="", seed=None)
    if on_surface:
        return scenario
    rules = rules or stock_ruleset(MAPPED_RULES)
    usable = {design.name: design for design in ships_for(rules).values()}
    spare = next(iter(usable.values()))
    for where in editing.places(scenario):
        design = usable.get(editing.squadron_at(scenario, where).design.name, spare)
        scenario = editing.with_squadron(scenario, where, design=design)
    return on_stock_map(replace(scenario, rules=rules, range=rules.farthest_band), FIRST_MAP)


def ruleset_names() -> dict[str, str]:
    """The stock ones and the person's own, as a picker's options."""
    return {name: name for name in (*names("rules"), *own_files("rules"))}
