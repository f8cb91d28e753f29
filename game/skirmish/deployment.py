"""Where the player may stand in a mission, and bringing a kept fleet there."""

from game import limits
from game.rules.free_spots import is_free
from game.rules.opening import bounds_of, ground_of
from game.rules.scenario import Scenario
from game.rules.zones import Bounds
from game.skirmish import editing

RANKS_BEHIND, FILES_ASIDE = 1, 2
"""In spacings, beyond the fleet that the mission gives."""


def deployment_areas(given: Scenario) -> tuple[Bounds, Bounds]:
    """Where the player may put a squadron, and where one goes if that is full: farther back."""
    return _area(given, RANKS_BEHIND), _area(given, limits.SQUADRONS_A_SIDE)


def _area(given: Scenario, ranks: int) -> Bounds:
    """Round the first side's own squadrons, and no nearer the enemy. With no field, it is all that lies behind them."""
    at, spacing = editing.stations(given), given.rules.spacing
    own = [each for where, each in at.items() if not where[0] and not editing.squadron_at(given, where).attached]
    xs, ys = zip(*(own or [at[0, 0]]), strict=True)
    enemies = [x for (side, _), (x, _) in at.items() if side]
    eastward = sum(enemies) / len(enemies) >= sum(xs) / len(xs)
    field = bounds_of(given)
    behind, aside = (ranks * spacing, FILES_ASIDE * spacing) if field else (2 * limits.COORDINATE,) * 2
    field = field or Bounds(-limits.COORDINATE, -limits.COORDINATE, limits.COORDINATE, limits.COORDINATE)
    least = field.nearest((min(xs) - behind * eastward, min(ys) - aside))
    return Bounds(*least, *field.nearest((max(xs) + behind * (not eastward), max(ys) + aside)))


def briefed(scenario: Scenario) -> Scenario:
    """With every squadron placed, and a name of its own for each of the player's that the mission turns on."""
    scenario = editing.stationed(scenario, {})
    for where in editing.places(scenario):
        each = editing.squadron_at(scenario, where)
        if not where[0] and editing.is_named(scenario, where):
            scenario = editing.with_squadron(scenario, where, name=each.name or each.design.name)
    return scenario


def _recast(given: Scenario, fielded: Scenario) -> Scenario:
    """Objectives and arrivals find their squadrons in the new fleet. One that it lacks is given back to it."""
    went, fleet = {where: where for where in editing.places(given) if where[0]}, list(fielded.sides[0].squadrons)
    for place, each in enumerate(given.sides[0].squadrons):
        if editing.is_named(given, (0, place)):
            same = (
                number for number, one in enumerate(fleet) if (one.name, one.attached) == (each.name, each.attached)
            )
            went[0, place] = 0, next((number for number in same if (0, number) not in went.values()), len(fleet))
            fleet += [each] * (went[0, place][1] == len(fleet))
    return editing.renamed(given, editing.with_side(fielded, 0, squadrons=tuple(fleet)), went)


def deployed(given: Scenario, fielded: Scenario) -> Scenario:
    """`fielded` is `given` with another fleet. Each squadron keeps its station, or gets the nearest that it may."""
    fielded, areas = _recast(given, fielded), deployment_areas(given)
    ground = ground_of(given)._replace(bounds=areas[0])
    wanted = {where: editing.squadron_at(fielded, where) for where in editing.places(fielded)}
    at = {where: each.at for where, each in wanted.items() if each.at and (where[0] or each.attached)}
    first = (given.sides[0].bought or given.sides[0].squadrons)[0].at or (0, 0)
    misplaced = {}
    for where, each in wanted.items():
        if where not in at and each.at and is_free(given.rules, ground, each.at, at.values()):
            at[where] = each.at
        elif where not in at:
            misplaced[where] = each.at or first
    for where, station in misplaced.items():
        at[where] = editing.free_spot(given, station, list(at.values()), areas)
    for where, station in at.items():
        fielded = editing.with_squadron(fielded, where, at=station)
    return fielded
