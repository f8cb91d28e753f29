"""What one Attack is likely to do to one unit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds import exact
from game.odds.exact import Chances
from game.rules import sums
from game.rules.actions import usual_action
from game.rules.battle import Board, Unit
from game.rules.crew import able, counted_down, eligible
from game.rules.gunnery import shakes_from
from game.rules.modifiers import total
from game.rules.outlook import named_dice_at
from game.rules.stats import SquadronStats

MOST_AMOUNTS = 40_000
"""An Attack that could do more different amounts of damage than this, under house rules, has them counted in lumps."""

Amounts = NDArray[np.int64]
ByEvade = Iterator[tuple[int, Chances]]
"""For each number of Evade successes that could leave the Attack any, the chance of each amount of harm."""


class Forecast(NamedTuple):
    harm: Chances
    """Damage or, where there are no volleys, shakes."""
    kill: float
    rout: float
    knockout: float


def forecast(
    attacker: SquadronStats,
    dice: int,
    victim: SquadronStats,
    unit: Unit,
    evade_dice: int | None = None,
    weather: int = 0,
) -> Forecast:
    """An Attack with a pool of `dice`, on a unit that Evades with a pool of `evade_dice` or does not.

    `weather` is the shakes that the unit takes from the zones that it is in.
    """
    rules, rolled = attacker.rules, exact.pool(attacker.rules, dice)
    evades = exact.CERTAINLY_NONE if evade_dice is None else exact.pool(rules, evade_dice)
    if rules.volleys:
        amounts, by_evade = _damage(rolled, exact.volley(attacker.volley(victim)), unit.hull)
        shakes, killed = shakes_from(rules, amounts, unit.hull, victim.full_hull), amounts >= unit.hull
    else:
        amounts, by_evade = np.arange(len(rolled)), _successes_left(rolled)
        shakes, killed = amounts, np.zeros(len(amounts), bool)
    harm, fates = np.zeros(len(amounts)), np.zeros(3)
    unweighed = evades.copy()
    for evade, chances in by_evade:
        if evade < len(evades):
            weighted, reach = evades[evade] * chances, len(chances)
            harm[:reach] += weighted
            fates += _fates(victim, unit, evade, shakes[:reach], killed[:reach], weather) @ weighted
            unweighed[evade] = 0
    harm[0] += unweighed.sum()
    for evade in range(min(weather, len(unweighed))):  # it stops every shot, but may not make up for the weather
        fates += _fates(victim, unit, evade, shakes[:1], killed[:1], weather)[:, 0] * unweighed[evade]
    reach = len(np.trim_zeros(harm, "b"))
    return Forecast(np.asarray(np.bincount(amounts[:reach], harm[:reach]), float), *fates.tolist())


def weather_on(board: Board, squadron: int) -> int:
    """The shakes that each of its units takes this turn from the zones that it is in."""
    return sum(board.rules.terrain[kind].shakes for kind in board.arena.kinds_at(board.squadrons[squadron].station))


def best_evade(board: Board, squadron: int, unit: Unit) -> int:
    """The most dice that one of its members would Evade with, from skill and named dice."""
    crew, action = board.stats[squadron].crew, usual_action("restores")
    where = board.squadrons[squadron].station, board.target_of(squadron)
    return max(
        crew[member].skill(action) + total(named_dice_at(board, squadron, unit, member, action, *where))
        for member in eligible(unit.out)
    )


def _damage(rolled: Chances, volley: Chances, hull: int) -> tuple[Amounts, ByEvade]:
    most = min(hull, len(rolled) * len(volley))
    lump = -(-most // MOST_AMOUNTS)
    lumps = -(-most // lump)
    amounts = np.minimum(np.arange(lumps + 1) * lump, hull)
    return amounts, exact.attacks(rolled, volley if lump == 1 else exact.in_lumps(volley, lump), lumps)


def _successes_left(rolled: Chances) -> ByEvade:
    for evade in range(len(rolled)):
        yield evade, np.append(rolled[: evade + 1].sum(), rolled[evade + 1 :])


def _fates(
    victim: SquadronStats, unit: Unit, evade: int, shakes: Amounts, killed: NDArray[np.bool], weather: int
) -> Chances:
    """For each amount of harm: whether it kills, whether it routs, and whether it knocks somebody out."""
    disposition = sums.disposition_after(victim.full_disposition, unit.disposition, evade, shakes + weather, np.minimum)
    routed = ~killed & (disposition <= 0)
    saving = ~killed & ~routed & sums.must_save(victim.save_line, disposition, shakes)
    someone_able = bool(able(counted_down(unit.out)))
    return np.array([killed, routed, saving & someone_able], float)
