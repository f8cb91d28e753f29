"""Placing terrain and objectives on a scenario that is being set up. Each change gives a new one, or says why not."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from game import limits
from game.content.map_soundness import map_flaws
from game.errors import UserError
from game.rules.objectives import USUAL_RADIUS, Objective, ObjectiveKind
from game.rules.opening import bounds_of, ground_of
from game.rules.scenario import Scenario
from game.rules.terms import Station
from game.rules.zones import Bounds, Zone
from game.skirmish import editing
from game.text import spaced

OPEN_RADIUS, SOLID_RADIUS = 500, 350
TURNS_TO_HOLD, TURNS_TO_SURVIVE = 3, 8
SEARCH_STEP, SEARCH_STEPS = 300, range(-12, 13)
ALONG_COSTS = 2
"""A step toward either side counts as this many across, so that a new landmark favours neither."""
ANYWHERE = Bounds(-limits.COORDINATE, -limits.COORDINATE, limits.COORDINATE, limits.COORDINATE)
Landmark = Zone | Objective


class Mark(NamedTuple):
    """Which landmark: one of a side's objectives or, with no side, a zone."""

    side: int | None
    place: int


def marks(scenario: Scenario) -> list[Mark]:
    return [Mark(side, place) for side in (None, 0, 1) for place in range(len(_listed(scenario, side)))]


def _listed(scenario: Scenario, side: int | None) -> tuple[Landmark, ...]:
    return scenario.zones if side is None else scenario.sides[side].objectives


def landmark(scenario: Scenario, mark: Mark) -> Landmark:
    return _listed(scenario, mark.side)[mark.place]


def _spliced(scenario: Scenario, mark: Mark, *new: Landmark) -> Scenario:
    old = _listed(scenario, mark.side)
    now = (*old[: mark.place], *new, *old[mark.place + 1 :])
    if mark.side is None:
        return replace(scenario, zones=tuple(each for each in now if isinstance(each, Zone)))
    return editing.with_side(scenario, mark.side, objectives=now)


def removed(scenario: Scenario, mark: Mark) -> Scenario:
    return _spliced(scenario, mark)


def changed(scenario: Scenario, mark: Mark, new: Landmark) -> Scenario:
    """Its middle is kept on the field, and its radius within the limits."""
    if new.at:
        bounds = bounds_of(scenario) or ANYWHERE
        new = new._replace(at=bounds.nearest(new.at), radius=min(max(new.radius, limits.LEAST_RADIUS), limits.RADIUS))
    if isinstance(new, Zone) and scenario.rules.terrain[new.kind].solid and _is_in_the_way(scenario, new):
        raise UserError(f"The {spaced(new.kind)} is solid, so it cannot cover a squadron or its route.")
    after, known = _spliced(scenario, mark, new), {field for field, _ in map_flaws(scenario)}
    if problem := next((problem for field, problem in map_flaws(after) if field not in known), None):
        raise UserError(f"Then an objective {problem}.")
    return after


def _is_in_the_way(scenario: Scenario, zone: Zone) -> bool:
    return any(
        zone.touches(*leg)
        for where, at in editing.stations(scenario).items()
        for leg in pairwise((at, at, *editing.squadron_at(scenario, where).route))
    )


def added(scenario: Scenario, side: int | None, new: Landmark) -> tuple[Scenario, Mark]:
    mark = Mark(side, len(_listed(scenario, side)))
    if side is None and mark.place >= limits.ZONES:
        raise UserError(f"A map has at most {limits.ZONES} zones.")
    if side is not None and mark.place >= limits.OBJECTIVES:
        raise UserError(f"A side has at most {limits.OBJECTIVES} objectives.")
    return changed(scenario, mark, new), mark


def twinned(scenario: Scenario, mark: Mark) -> tuple[Scenario, Mark]:
    """With its like on the other half of the field. An objective's twin is the other side's."""
    old, (x, y) = landmark(scenario, mark), editing.field_centre(scenario)
    assert old.at is not None
    twin = old._replace(at=(2 * x - old.at[0], 2 * y - old.at[1]))
    side = None if mark.side is None else 1 - mark.side
    if isinstance(twin, Objective):
        twin = twin._replace(squadron="")
    if twin in _listed(scenario, side):
        raise UserError("Its twin is there already.")
    return added(scenario, side, twin)


def _open_spot(scenario: Scenario, near: Station, radius: int, avoided: Sequence[Landmark]) -> Station:
    """The nearest that is on the field and clear of squadrons and, if any is, of the `avoided` too."""
    bounds, stations = bounds_of(scenario) or ANYWHERE, editing.stations(scenario).values()
    steps = sorted(product(SEARCH_STEPS, repeat=2), key=lambda step: math.hypot(step[0] * ALONG_COSTS, step[1]))
    inner = Bounds(bounds.least_x + radius, bounds.least_y + radius, bounds.most_x - radius, bounds.most_y - radius)
    spots = filter(inner.holds, ((near[0] + x * SEARCH_STEP, near[1] - y * SEARCH_STEP) for x, y in steps))
    clear = [spot for spot in spots if all(math.dist(spot, at) > radius + SEARCH_STEP for at in stations)]
    circles = [(each.at, radius + each.radius) for each in avoided if each.at]
    return next((spot for spot in clear if all(math.dist(spot, at) > far for at, far in circles)), [*clear, near][0])


def new_zone(scenario: Scenario, kind: str) -> Zone:
    """In the open, near the middle."""
    radius = SOLID_RADIUS if scenario.rules.terrain[kind].solid else OPEN_RADIUS
    others = [landmark(scenario, mark) for mark in marks(scenario)]
    return Zone(kind, _open_spot(scenario, editing.field_centre(scenario), radius, others), radius)


def new_objective(scenario: Scenario, side: int, kind: ObjectiveKind) -> Objective:
    """A place to hold is near the middle, and one to reach is behind the enemy. A squadron is one not yet named."""
    limit, (x, y) = scenario.turn_limit or scenario.rules.turn_limit, editing.field_centre(scenario)
    if kind == "survive":
        return Objective(kind, turns=min(TURNS_TO_SURVIVE, limit))
    if radius := USUAL_RADIUS.get(kind):
        far = scenario.rules.bands[scenario.rules.farthest_band].nominal
        near = (x, y) if kind == "hold" else (x - far if side else x + far, y)
        turns = min(TURNS_TO_HOLD, limit) if kind == "hold" else 0
        others: list[Landmark] = [
            *(zone._replace(radius=zone.radius - radius // 2) for zone in ground_of(scenario).solids),
            *scenario.sides[side].objectives,
        ]
        return Objective(kind, at=_open_spot(scenario, near, radius, others), radius=radius, turns=turns)
    named = [each.squadron for each in scenario.sides[side].objectives if each.kind == kind]
    name = min(nameable(scenario, side, Objective(kind)), key=named.count)
    return Objective(kind, name, at_least=int(kind == "protect"))


def nameable(scenario: Scenario, side: int, objective: Objective) -> list[str]:
    """The squadrons that it could be about."""
    names = zip(editing.places(scenario), scenario.squadron_names, strict=True)
    return [name for (owner, _), name in names if owner == objective.owner_of_squadron(side)]
