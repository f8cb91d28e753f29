"""How a whole squadron stands at a moment of a turn. It is worked out once a turn, as a fleet asks in every frame."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from game.rules.battle import Unit
from game.rules.crew import able
from game.rules.stats import SquadronStats
from game.ui.stage.timeline import Timeline


class Strength(NamedTuple):
    units: int
    hull: float | None
    """The share that is left of the whole squadron's or, for parties, of its people. `None` without hulls."""
    disposition: int
    """The mean of those that remain."""
    full_disposition: int
    """0 where there are no crews."""
    shaken: int
    """How many have so little Disposition that a shake forces Saves."""
    saves_below: float = 0


def _strength(stats: SquadronStats, units: tuple[Unit, ...]) -> Strength:
    hull = None
    if stats.full_hull:
        hull = sum(unit.hull for unit in units) / (stats.full_hull * len(stats.units))
    elif not stats.design.size:
        hull = sum(len(able(unit.out)) for unit in units) / (len(stats.crew) * len(stats.units))
    if not stats.rules.crews:
        return Strength(len(units), hull, 0, 0, 0)
    mean = round(sum(unit.disposition for unit in units) / max(1, len(units)))
    shaken = sum(stats.faces_saves(unit.disposition) for unit in units)
    return Strength(len(units), hull, mean, stats.full_disposition, shaken, float(stats.rules.saves_below))


class _Course(NamedTuple):
    before: Strength
    after: Strength
    times: list[float]
    lost: list[float]
    """The share of its hull that it has lost before the first of `times`, and by each."""


@lru_cache(maxsize=2)
def _courses(timeline: Timeline) -> list[_Course]:
    courses = [
        _Course(_strength(stats, old.units), _strength(stats, new.survivors), [], [0])
        for stats, old, new in zip(
            timeline.before.stats, timeline.before.squadrons, timeline.after.squadrons, strict=True
        )
    ]
    for salvo in sorted((each for each in timeline.salvos if each.attack.damage), key=lambda each: each.ends):
        stats, course = (
            timeline.roster.stats(salvo.attack.victim),
            courses[timeline.roster.squadron_of[salvo.attack.victim]],
        )
        course.times.append(salvo.ends)
        course.lost.append(course.lost[-1] + salvo.attack.damage / (stats.full_hull * len(stats.units)))
    return courses


def strength_of(timeline: Timeline, squadron: int, time: float) -> Strength:
    before, after, times, lost = _courses(timeline)[squadron]
    if time >= timeline.beats["apply"].end:
        return after
    if not times or before.hull is None:
        return before
    return before._replace(hull=before.hull - lost[bisect(times, time)])
