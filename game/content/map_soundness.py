"""What can be wrong with a scenario's zones, objectives, routes and arrivals, when each value is in range."""

from collections.abc import Iterator
from itertools import pairwise

from game.content.faults import Field, Flaw, advice, quoted
from game.rules.objectives import Objective
from game.rules.scenario import Scenario, SquadronSetup
from game.rules.zones import Zone
from game.text import counted, listed


def map_flaws(scenario: Scenario) -> Iterator[Flaw]:
    rules = scenario.rules
    for place, zone in enumerate(scenario.zones):
        if not rules.terrain:
            yield ("zones",), f"{rules.name} has no terrain; add 'rules: tactical', or remove the zones"
            break
        if zone.kind not in rules.terrain:
            yield ("zones", place, "kind"), f"cannot be {quoted(zone.kind)}; {advice(zone.kind, rules.terrain)}"
    solids = [zone for zone in scenario.zones if zone.kind in rules.terrain and rules.terrain[zone.kind].solid]
    number = 0
    for side_number, side in enumerate(scenario.sides):
        here: Field = ("sides", side_number)
        for place, objective in enumerate(side.objectives):
            for field, problem in _objective_flaws(scenario, side_number, objective, solids):
                yield (*here, "objectives", place, *field), problem
        for place, squadron in enumerate(side.squadrons):
            for field, problem in (*_course_flaws(squadron, solids), *_arrival_flaws(scenario, number)):
                yield (*here, "squadrons", place, *field), problem
            number += 1
    if not any(each.opens for each in _setups(scenario)):
        yield ("sides",), "has nobody on the map at the start; remove 'arrives' from a squadron"


def _setups(scenario: Scenario) -> list[SquadronSetup]:
    return [each for side in scenario.sides for each in side.squadrons]


def _name_problem(scenario: Scenario, name: str, side: int | None) -> str | None:
    names, meant = scenario.squadron_names, scenario.squadrons_named(name, side)
    if len(meant) > 1:
        return f"could mean {listed([names[each] for each in meant], 'or')}; give each squadron a name of its own"
    if meant:
        return None
    sides = [number for number, each in enumerate(scenario.sides) for _ in each.squadrons]
    whose = "this battle" if side is None else scenario.sides[side].name
    known = [each for each, owner in zip(names, sides, strict=True) if side in (None, owner)]
    return f"{quoted(name)} is no squadron of {whose}; {advice(name, known)}"


def _objective_flaws(scenario: Scenario, side: int, objective: Objective, solids: list[Zone]) -> Iterator[Flaw]:
    kind, limit = objective.kind, scenario.turn_limit or scenario.rules.turn_limit
    if objective.turns > limit:
        problem = (
            f"needs {counted(objective.turns, 'turn')}, but the turn limit is {limit}; lower it, or raise turn_limit"
        )
        yield ("turns" if kind == "hold" else kind,), problem
    if objective.at:
        for zone in solids:
            if zone.radius >= objective.radius and zone._replace(radius=zone.radius - objective.radius).holds(
                objective.at
            ):
                yield (kind,), f"lies wholly inside the {zone.kind} at {list(zone.at)}; move it, or widen its radius"
    if not objective.squadron:
        return
    owner = objective.owner_of_squadron(side)
    if wrong := _name_problem(scenario, objective.squadron, owner):
        yield ("with" if kind == "reach" else kind,), wrong
        return
    named = _setups(scenario)[scenario.squadrons_named(objective.squadron, owner)[0]]
    if objective.at_least > named.count:
        yield ("at_least",), f"must be from 1 to {named.count}, the size of {objective.squadron}"
    if objective.at and named.at and (named.route or named.anchored):
        place, course = Zone("", objective.at, objective.radius), (named.at, named.at, *named.route)
        if not any(place.touches(*leg) for leg in pairwise(course)):
            why = "whose route does not come" if named.route else "which is anchored and is not"
            yield (kind,), f"is beyond {objective.squadron}, {why} within {objective.radius} of it; move one of them"


def _course_flaws(squadron: SquadronSetup, solids: list[Zone]) -> Iterator[Flaw]:
    if squadron.route and not squadron.speed:
        yield ("speed",), "is missing; a route needs the distance flown each turn, such as 'speed: 500'"
    if squadron.speed and not squadron.route:
        yield ("speed",), "is only for a squadron on a route; add 'route: [[x, y], ...]', or remove it"
    if squadron.route and (squadron.anchored or squadron.orders):
        yield (
            ("route",),
            "a squadron on a route only flies and Evades; remove the route, or its 'anchored' and 'orders'",
        )
    points = {("at",): squadron.at} | {("route", place): point for place, point in enumerate(squadron.route)}
    for field, point in points.items():
        if zone := next((zone for zone in solids if point and zone.holds(point)), None):
            yield field, f"is inside the {zone.kind} at {list(zone.at)}; keep it more than {zone.radius} from there"


def _arrival_flaws(scenario: Scenario, number: int) -> Iterator[Flaw]:
    setups, limit = _setups(scenario), scenario.turn_limit or scenario.rules.turn_limit
    arrives = setups[number].arrives
    if isinstance(arrives, int) and arrives > limit:
        yield ("arrives",), f"must be from 1 to {limit}, the turn limit"
    if isinstance(arrives, str) and (problem := _name_problem(scenario, arrives, None)):
        yield ("arrives", "after"), problem
    for _ in setups:
        if not isinstance(arrives, str) or not (awaited := scenario.squadrons_named(arrives)):
            return
        if awaited == [number]:
            why = "it is this squadron" if arrives == setups[number].arrives else "that squadron waits for this one"
            yield ("arrives", "after"), f"would wait for ever, as {why}; name another"
            return
        arrives = setups[awaited[0]].arrives
