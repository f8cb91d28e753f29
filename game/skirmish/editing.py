"""Changes to a scenario that is being set up. Each gives a new one, or says why not."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game import limits
from game.captains.names import SCRIPT
from game.content.designs import in_words_of
from game.content.soundness import flaws
from game.dials.reading import turned
from game.dials.setting import Value
from game.errors import UserError
from game.rules import free_spots
from game.rules.design import Design
from game.rules.looks import FACTIONS, side_factions
from game.rules.opening import bounds_of, ground_of, opening_stations
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup, Start
from game.rules.terms import Band, Station, other_side
from game.rules.zones import Bounds
from game.text import counted, rules_called

RIVAL = "Rival "
Place = tuple[int, int]
"""A side, and a squadron's place in it."""


def places(scenario: Scenario) -> list[Place]:
    return [(side, place) for side in (0, 1) for place in range(len(scenario.sides[side].squadrons))]


def squadron_at(scenario: Scenario, where: Place) -> SquadronSetup:
    return scenario.sides[where[0]].squadrons[where[1]]


def stations(scenario: Scenario) -> dict[Place, Station]:
    return dict(zip(places(scenario), opening_stations(scenario), strict=True))


def field_centre(scenario: Scenario) -> Station:
    """Under rules with no edge, where it would be."""
    bounds = bounds_of(replace(scenario, field=(1, 1)))
    assert bounds is not None
    return bounds.centre


def with_side(scenario: Scenario, side: int, **changes: Any) -> Scenario:
    first, second = (replace(each, **changes) if number == side else each for number, each in enumerate(scenario.sides))
    return replace(scenario, sides=(first, second))


def with_faction(scenario: Scenario, side: int, faction: str) -> Scenario:
    """The other side keeps the look that it had, and a side that is named for a faction takes its new one's name."""
    other, name = other_side(side), scenario.sides[side].name
    if name.removeprefix(RIVAL) in map(str.capitalize, FACTIONS):
        name = RIVAL * (faction.capitalize() == scenario.sides[other].name) + faction.capitalize()
    kept = with_side(scenario, other, look=side_factions(scenario.sides)[other])
    return with_side(kept, side, look=faction, name=name)


def with_squadron(scenario: Scenario, where: Place, **changes: Any) -> Scenario:
    squadrons = list(scenario.sides[where[0]].squadrons)
    squadrons[where[1]] = replace(squadrons[where[1]], **changes)
    return with_side(scenario, where[0], squadrons=tuple(squadrons))


def stationed(scenario: Scenario, at: Mapping[Place, Station]) -> Scenario:
    """The field stays where it was."""
    if scenario.field or scenario.rules.field:
        scenario = replace(scenario, centre=field_centre(scenario))
    for where, station in (stations(scenario) | dict(at)).items():
        scenario = with_squadron(scenario, where, at=station)
    return scenario


def clear_of_solids(scenario: Scenario) -> Scenario:
    """Each placed squadron that is inside something solid goes to the nearest free spot."""
    return stationed(scenario, {}) if scenario.sides[0].squadrons[0].at else scenario


def in_line(scenario: Scenario, band: Band) -> Scenario:
    """Back in the opening lines, at this range. Whatever is on the map keeps its place on the field."""
    lined = replace(scenario, range=band, centre=None)
    for where in places(scenario):
        lined = with_squadron(lined, where, at=None)
    (x, y), (old_x, old_y) = field_centre(lined), field_centre(scenario)

    def shifted(at: Station) -> Station:
        return at[0] + x - old_x, at[1] + y - old_y

    for where in places(scenario):
        lined = with_squadron(lined, where, route=tuple(map(shifted, squadron_at(scenario, where).route)))
    for number, side in enumerate(scenario.sides):
        objectives = tuple(each._replace(at=each.at and shifted(each.at)) for each in side.objectives)
        lined = with_side(lined, number, objectives=objectives)
    return replace(lined, zones=tuple(zone._replace(at=shifted(zone.at)) for zone in scenario.zones))


def is_free(scenario: Scenario, at: Station, mover: Place | None = None) -> bool:
    others = (station for where, station in stations(scenario).items() if where != mover)
    return max(map(abs, at)) <= limits.COORDINATE and free_spots.is_free(
        scenario.rules, ground_of(scenario), at, others
    )


def moved(scenario: Scenario, where: Place, at: Station) -> Scenario:
    if not is_free(scenario, at, where):
        raise UserError(f"Stations stay on the field, outside anything solid, and {scenario.rules.spacing} apart.")
    return stationed(scenario, {where: at})


def refusal_to_add(side: Side) -> str:
    """Why it can have no further squadron, if it cannot."""
    if len(side.squadrons) >= limits.SQUADRONS_A_SIDE:
        return f"A side has at most {limits.SQUADRONS_A_SIDE} squadrons."
    if side.squadron_cap and len(side.bought) >= side.squadron_cap:
        return f"{side.name} may field {counted(side.squadron_cap, 'squadron')}. Add ships to one, or swap one."
    return ""


def free_spot(scenario: Scenario, near: Station, others: Sequence[Station], areas: Sequence[Bounds] = ()) -> Station:
    """In the first of the areas that has room, or else anywhere on the field."""
    rules, ground = scenario.rules, ground_of(scenario)
    spots = (free_spots.nearest_free(rules, ground._replace(bounds=area), near, others, near) for area in areas)
    return next(filter(None, spots), None) or free_spots.entry_spot(rules, ground, near, others)


def nearest_enemy(scenario: Scenario, where: Place) -> Place:
    """Of those on the map at the start, if any is."""
    at = stations(scenario)
    enemies = (each for each in at if each[0] != where[0])
    return min(enemies, key=lambda each: (not squadron_at(scenario, each).opens, math.dist(at[each], at[where])))


def added(scenario: Scenario, side: int, design: Design, areas: Sequence[Bounds] = ()) -> Scenario:
    """Among placed squadrons, it stands as near as it can to its side's first."""
    own, at = scenario.sides[side], None
    if refusal := refusal_to_add(own):
        raise UserError(refusal)
    if beside := (own.bought or own.squadrons)[0].at:
        behind = beside[0] + (1 if side else -1), beside[1]
        at = free_spot(scenario, behind, list(stations(scenario).values()), areas)
        scenario = stationed(scenario, {})
    after = with_side(scenario, side, squadrons=(*own.squadrons, SquadronSetup(design, at=at)))
    return renamed(scenario, after, {where: where for where in places(scenario)})


def redesigned(scenario: Scenario, where: Place, design: Design) -> Scenario:
    """It takes the design's name, unless something knows it by the one that it has."""
    name = squadron_at(scenario, where).name if is_named(scenario, where) else ""
    after = with_squadron(scenario, where, design=design, name=name, start=Start())
    return renamed(scenario, after, {each: each for each in places(scenario)})


def removed(scenario: Scenario, where: Place) -> Scenario:
    """With any objective that names it."""
    squadrons = scenario.sides[where[0]].squadrons
    if len(squadrons) == 1:
        raise UserError("A side needs a squadron. Change this one, or add another first.")
    scenario = clear_of_solids(scenario)
    after = with_side(scenario, where[0], squadrons=squadrons[: where[1]] + squadrons[where[1] + 1 :])
    kept = [each for each in places(scenario) if each != where]
    return renamed(scenario, after, dict(zip(kept, places(after), strict=True)))


def with_fleets(scenario: Scenario, fleets: Sequence[tuple[SquadronSetup, ...]]) -> Scenario:
    """Without the objectives that named the old squadrons."""
    return renamed(scenario, with_side(with_side(scenario, 0, squadrons=fleets[0]), 1, squadrons=fleets[1]), {})


def place_named(scenario: Scenario, name: str, side: int | None = None) -> Place | None:
    return next((places(scenario)[number] for number in scenario.squadrons_named(name, side)), None)


def is_named(scenario: Scenario, where: Place) -> bool:
    """Whether an objective or an arrival depends on it."""
    return where in [
        place_named(scenario, each.squadron, each.owner_of_squadron(number))
        for number, side in enumerate(scenario.sides)
        for each in side.objectives
    ] + [
        place_named(scenario, each.arrives)
        for side in scenario.sides
        for each in side.squadrons
        if isinstance(each.arrives, str)
    ]


def renamed(before: Scenario, after: Scenario, went: Mapping[Place, Place]) -> Scenario:
    """Objectives and arrivals follow their squadrons, whose names and letters may have changed."""
    names = dict(zip(places(after), after.squadron_names, strict=True))

    def now(name: str, side: int | None) -> str:
        was = place_named(before, name, side)
        return names[went[was]] if was and was in went else ""

    for number, side in enumerate(after.sides):
        objectives = (
            each._replace(squadron=name)
            for each in side.objectives
            if (name := now(each.squadron, each.owner_of_squadron(number))) or not each.squadron
        )
        squadrons = (
            replace(each, arrives=now(each.arrives, None) or None) if isinstance(each.arrives, str) else each
            for each in side.squadrons
        )
        after = with_side(after, number, objectives=tuple(objectives), squadrons=tuple(squadrons))
    return after


def built_under(rules: Ruleset, design: Design) -> Design:
    try:
        return in_words_of(rules, design)
    except ValueError as error:
        raise UserError(f"{design.name} cannot be built under the {rules_called(rules.name)}: {error}.") from None


def under_rules(scenario: Scenario, rules: Ruleset) -> Scenario:
    """Without the terrain that they lack. A ship that they have no words for is refused."""
    for where in places(scenario):
        scenario = with_squadron(scenario, where, design=built_under(rules, squadron_at(scenario, where).design))
    zones = tuple(zone for zone in scenario.zones if zone.kind in rules.terrain)
    band = scenario.range if scenario.range in rules.bands else rules.farthest_band
    return clear_of_solids(replace(scenario, rules=rules, zones=zones, range=band))


def with_house_rule(scenario: Scenario, dial: str, value: Value) -> Scenario:
    """The fleets may not suit the new rules: `problems` will say so."""
    bare = Side("Side", SCRIPT, (SquadronSetup(Design("Hull", scenario.rules.smallest_hull)),))
    rules = turned(Scenario("Rules", scenario.rules, (bare, bare)), {dial: value}).rules
    return under_rules(scenario, replace(rules, name="house", description=""))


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
