"""Changes to a scenario that is being set up. Each gives a new one, or says why not."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game import limits
from game.captains.names import SCRIPT
from game.content.soundness import flaws
from game.dials.reading import turned
from game.dials.setting import Value
from game.errors import UserError
from game.rules.design import Design
from game.rules.opening import bounds_of, opening_stations
from game.rules.ranges import distance_squared, opening_line, too_near
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.terms import Band, Station

Place = tuple[int, int]
"""A side, and a squadron's place in it."""


def places(scenario: Scenario) -> list[Place]:
    return [(side, place) for side in (0, 1) for place in range(len(scenario.sides[side].squadrons))]


def stations(scenario: Scenario) -> dict[Place, Station]:
    return dict(zip(places(scenario), opening_stations(scenario), strict=True))


def field_centre(scenario: Scenario) -> Station:
    """Under rules with no edge, where it would be."""
    bounds = bounds_of(replace(scenario, field=(1, 1)))
    assert bounds is not None
    return (bounds.least_x + bounds.most_x) // 2, (bounds.least_y + bounds.most_y) // 2


def with_side(scenario: Scenario, side: int, **changes: Any) -> Scenario:
    first, second = (replace(each, **changes) if number == side else each for number, each in enumerate(scenario.sides))
    return replace(scenario, sides=(first, second))


def with_squadron(scenario: Scenario, where: Place, **changes: Any) -> Scenario:
    squadrons = list(scenario.sides[where[0]].squadrons)
    squadrons[where[1]] = replace(squadrons[where[1]], **changes)
    return with_side(scenario, where[0], squadrons=tuple(squadrons))


def _stationed(scenario: Scenario, at: Mapping[Place, Station | None]) -> Scenario:
    for where in places(scenario):
        scenario = with_squadron(scenario, where, at=at.get(where))
    return scenario


def clear_of_solids(scenario: Scenario) -> Scenario:
    """Each placed squadron that is inside something solid goes to the nearest free spot."""
    at = stations(scenario)
    return _stationed(scenario, at) if scenario.sides[0].squadrons[0].at else scenario


def in_line(scenario: Scenario, band: Band) -> Scenario:
    """Back in the opening lines, at this range."""
    return replace(_stationed(scenario, {}), range=band)


def is_free(scenario: Scenario, at: Station, mover: Place | None = None) -> bool:
    others = (station for where, station in stations(scenario).items() if where != mover)
    return max(map(abs, at)) <= limits.COORDINATE and not any(too_near(scenario.rules, at, other) for other in others)


def moved(scenario: Scenario, where: Place, at: Station) -> Scenario:
    if not is_free(scenario, at, where):
        raise UserError(f"Stations keep {scenario.rules.spacing} apart.")
    return _stationed(scenario, stations(scenario) | {where: at})


def added(scenario: Scenario, side: int, design: Design) -> Scenario:
    squadrons, at = scenario.sides[side].squadrons, None
    if len(squadrons) == limits.SQUADRONS_A_SIDE:
        raise UserError(f"A side has at most {limits.SQUADRONS_A_SIDE} squadrons.")
    if squadrons[0].at:
        spots = opening_line(scenario.rules, side, 400, scenario.range)
        at = min(
            (each for each in spots if is_free(scenario, each)),
            key=lambda each: distance_squared(each, (spots[0][0], 0)),
        )
    return with_side(scenario, side, squadrons=(*squadrons, SquadronSetup(design, at=at)))


def removed(scenario: Scenario, where: Place) -> Scenario:
    squadrons = scenario.sides[where[0]].squadrons
    if len(squadrons) == 1:
        raise UserError("A side needs a squadron. Change this one, or add another first.")
    return with_side(scenario, where[0], squadrons=squadrons[: where[1]] + squadrons[where[1] + 1 :])


def with_house_rule(scenario: Scenario, dial: str, value: Value) -> Scenario:
    """The fleets may not suit the new rules: `problems` will say so."""
    bare = Side("Side", SCRIPT, (SquadronSetup(Design("Hull", scenario.rules.smallest_hull)),))
    rules = turned(Scenario("Rules", scenario.rules, (bare, bare)), {dial: value}).rules
    return replace(scenario, rules=replace(rules, name="house", description=""))


def problems(scenario: Scenario) -> list[str]:
    """Why it cannot be fought as it stands."""
    return [
        f"{scenario.sides[int(field[1])].name}: {problem}"
        if len(field) > 1
        else f"The battle {problem}"
        if field == ("sides",)
        else problem.capitalize()
        for field, problem in flaws(scenario)
    ]
