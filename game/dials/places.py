"""The dials for where a squadron stands, and where its Maneuver heads. They are quick enough to turn in every frame."""

import re
from collections.abc import Mapping
from dataclasses import replace

from game import limits
from game.content.faults import quoted
from game.content.spelling import canonical
from game.content.vocabulary import known_word
from game.dials.setting import PLACES, Value, parts_of
from game.errors import UserError
from game.report.terrain import kind_name
from game.rules.actions import ACTION_RULES, usual_action
from game.rules.free_spots import nearest_free
from game.rules.legality import move_objection
from game.rules.moves import along
from game.rules.opening import ground_of, opening_stations
from game.rules.orders import Order
from game.rules.ranges import distance_squared, too_near
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, SquadronSetup
from game.rules.terms import Station

POINT = re.compile(r"\s*([+−-]?\d{1,9})\s+([+−-]?\d{1,9})\s*")
AWAY, EDGE = "away", "_edge"


def is_place(rules: Ruleset, dial: str) -> bool:
    """A weapon or a defence of that name comes first."""
    side, _, key = parts_of(dial)
    return side is not None and key in PLACES and key not in rules.weapons and key not in rules.defences


def is_station(dial: str) -> bool:
    """As against the point that a Maneuver heads for."""
    return parts_of(dial)[2] == PLACES[0]


def written(point: Station) -> str:
    return f"{point[0]} {point[1]}"


def point_in(value: Value) -> Station | None:
    found = POINT.fullmatch(str(value).replace("−", "-"))
    return (int(found[1]), int(found[2])) if found else None


def number_of(scenario: Scenario, dial: str) -> int:
    """Of its squadron in the battle: the side's first, unless it names another."""
    side, place, _ = parts_of(dial)
    return (len(scenario.sides[0].squadrons) if side else 0) + (place or 0)


def setups_of(scenario: Scenario) -> list[SquadronSetup]:
    return [each for side in scenario.sides for each in side.squadrons]


def with_setup(scenario: Scenario, number: int, setup: SquadronSetup) -> Scenario:
    setups, split = setups_of(scenario), len(scenario.sides[0].squadrons)
    setups[number] = setup
    first, second = scenario.sides
    sides = replace(first, squadrons=tuple(setups[:split])), replace(second, squadrons=tuple(setups[split:]))
    return replace(scenario, sides=sides)


def unplaced(scenario: Scenario) -> tuple[Ruleset, list[SquadronSetup]]:
    """Equal for two scenarios whose ships differ only in where they are, and in their orders."""
    return scenario.rules, [replace(each, at=None, orders=()) for each in setups_of(scenario)]


def place_reading(scenario: Scenario, dial: str) -> Station:
    """A squadron that heads for no point heads for where it is."""
    number = number_of(scenario, dial)
    orders = () if is_station(dial) else setups_of(scenario)[number].orders
    return (orders[0].to if orders else None) or opening_stations(scenario)[number]


def spot_of(scenario: Scenario, dial: str, value: Value) -> Station:
    """`value` is a point, a band or a band's edge. A band's is on the line from the nearest enemy to the squadron."""
    if point := point_in(value):
        return point
    rules, word = scenario.rules, canonical(str(value))
    refusal = f"cannot be {quoted(str(value))}: write a point as in 1200 -600, or name a band"
    band = known_word(rules, "bands", word.removesuffix(EDGE), refusal)
    stations, split = opening_stations(scenario), len(scenario.sides[0].squadrons)
    own = stations[number_of(scenario, dial)]
    enemies = stations[:split] if parts_of(dial)[0] else stations[split:]
    enemy = min(enemies, key=lambda each: distance_squared(own, each))
    rule = rules.bands[band]
    distance = max(
        rules.spacing + 1, rule.up_to if word.endswith(EDGE) and band != rules.farthest_band else rule.nominal
    )
    beyond = (complex(*own) - complex(*enemy)) * distance
    return along(enemy, (enemy[0] + round(beyond.real), enemy[1] + round(beyond.imag)), distance)


def _others(scenario: Scenario, number: int) -> list[Station]:
    return [station for other, station in enumerate(opening_stations(scenario)) if other != number]


def free_spot(scenario: Scenario, dial: str, wanted: complex) -> Station:
    """The nearest place to which the dial may be turned."""
    x, y = (rounded(max(-limits.COORDINATE, min(limits.COORDINATE, each))) for each in (wanted.real, wanted.imag))
    now, others = place_reading(scenario, dial), _others(scenario, number_of(scenario, dial))
    return nearest_free(scenario.rules, ground_of(scenario), (x, y), others, now) or now


def _check_is_on_the_map(scenario: Scenario, spot: Station) -> None:
    """A ruleset's field grows to hold any station, but a scenario's own does not."""
    ground = ground_of(scenario)
    if max(map(abs, spot)) > limits.COORDINATE or (scenario.field and ground.bounds and not ground.bounds.holds(spot)):
        raise ValueError("is off the field")
    if solid := next((zone for zone in ground.solids if zone.holds(spot)), None):
        raise ValueError(f"is inside the {kind_name(solid.kind).lower()} at {list(solid.at)}")


def _too_near(scenario: Scenario, dial: str) -> Station | None:
    spot, others = place_reading(scenario, dial), _others(scenario, number_of(scenario, dial))
    return next((each for each in others if too_near(scenario.rules, spot, each)), None)


def _pinned(scenario: Scenario) -> Scenario:
    """With every station and the field's centre stated, so that moving one squadron moves nothing else."""
    bounds, stations = ground_of(scenario).bounds, opening_stations(scenario)
    if bounds and not scenario.centre:
        scenario = replace(scenario, centre=bounds.centre)
    for number, (setup, station) in enumerate(zip(setups_of(scenario), stations, strict=True)):
        scenario = scenario if setup.at == station else with_setup(scenario, number, replace(setup, at=station))
    return scenario


def _turned(scenario: Scenario, dial: str, value: Value) -> Scenario:
    number, spot = number_of(scenario, dial), spot_of(scenario, dial, value)
    setup = setups_of(scenario)[number]
    if is_station(dial) or point_in(value):  # a move towards a band ends at the nearest free spot
        _check_is_on_the_map(scenario, spot)
    if is_station(dial):
        return with_setup(scenario, number, replace(setup, at=spot))
    if setup.route or setup.anchored:
        raise ValueError("cannot steer a squadron that is anchored, or on a route")
    order, *rest = setup.orders or (Order(usual_action("moves")),)
    action = order.action if ACTION_RULES[order.action].moves else usual_action("moves")
    order = order._replace(action=action, move="hold", words="", to=spot)
    if problem := move_objection(scenario.rules, order):
        raise ValueError(problem)
    return with_setup(scenario, number, replace(setup, orders=(order, *rest)))


def _sent_away(scenario: Scenario, dials: list[str]) -> Scenario:
    gone, sides, number = {number_of(scenario, dial) for dial in dials}, [], 0
    for side in scenario.sides:
        kept = tuple(each for place, each in enumerate(side.squadrons, number) if place not in gone)
        if number in gone or (side.objectives and kept != side.squadrons):
            raise UserError(f"{dials[0]}={AWAY}: a side keeps its first squadron, and one with objectives keeps all")
        sides.append(replace(side, squadrons=kept))
        number += len(side.squadrons)
    return replace(scenario, sides=(sides[0], sides[1]))


def _is_there(scenario: Scenario, dial: str) -> bool:
    side, place, _ = parts_of(dial)
    return (place or 0) < len(scenario.sides[side or 0].squadrons)


def placed(scenario: Scenario, settings: Mapping[str, Value], make_room: bool = False) -> Scenario:
    """Those who are `away` leave first, and the rest are numbered again. Stations are set before points.

    With `make_room`, of two stations that are too near, the one that was set first goes to the nearest free spot.
    """
    if not settings:
        return scenario
    away = [dial for dial, value in settings.items() if is_station(dial) and value == AWAY]
    scenario = _sent_away(_pinned(scenario), away)
    dials = sorted((each for each in settings if each not in away), key=lambda each: not is_station(each))
    try:
        for dial in dials:
            if not _is_there(scenario, dial):
                raise ValueError(f"names a squadron that is {AWAY}, or one after it")
            scenario = _turned(scenario, dial, settings[dial])
        for dial in filter(is_station, dials):
            if other := _too_near(scenario, dial):
                if not make_room:
                    apart = scenario.rules.spacing
                    raise ValueError(f"is too near the squadron at {list(other)}; keep stations {apart} apart")
                spot = free_spot(scenario, dial, complex(*place_reading(scenario, dial)))
                scenario = _turned(scenario, dial, written(spot))
    except ValueError as error:
        raise UserError(f"{dial}={str(settings[dial])[:60]}: {error}") from None
    return scenario
