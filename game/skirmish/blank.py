"""What a new skirmish or design starts from, and what there is to choose from, under any rules."""

from collections.abc import Mapping
from dataclasses import replace

from game import limits
from game.content.loading import load_scenario, stock_ships
from game.content.rulesets import stock_ruleset
from game.content.ships import DesignList
from game.content.stock import names, own_files
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.skirmish import editing
from game.skirmish.stock_maps import on_stock_map
from game.text import spaced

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


def designs_for(rules: Ruleset, parties: bool, first: Mapping[str, Design] = {}) -> DesignList:
    """It is never empty."""
    return DesignList(rules, parties, {**first, **({} if parties or stock_ships(rules) else ships_for(rules))})


def ships_for(rules: Ruleset) -> dict[str, Design]:
    """The stock ships that the rules can build or, if there are none, each hull half filled with the first weapon."""
    weapon = next(iter(rules.weapons))
    return stock_ships(rules) or {
        size: Design(
            spaced(size).capitalize(), size, {weapon: min(limits.RATING, hull.space // 2 // (rules.point_space or 1))}
        )
        for size, hull in rules.hulls.items()
    }
