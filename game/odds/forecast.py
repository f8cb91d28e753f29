"""What one Attack is likely to do to one unit."""

from typing import NamedTuple

import numpy as np

from game.odds import exact
from game.odds.exact import Chances
from game.rules.battle import Unit
from game.rules.crew import ABLE
from game.rules.gunnery import sections_lost
from game.rules.stats import SquadronStats


class Forecast(NamedTuple):
    harm: Chances
    """Damage or, where there are no volleys, shakes."""
    kill: float
    rout: float
    knockout: float


def forecast(
    attacker: SquadronStats, dice: int, victim: SquadronStats, unit: Unit, evade_dice: int | None = None
) -> Forecast:
    """An Attack with a pool of `dice`, on a unit that Evades with a pool of `evade_dice` or does not."""
    rules, rolled = attacker.rules, exact.pool(attacker.rules, dice)
    evades = exact.CERTAINLY_NONE if evade_dice is None else exact.pool(rules, evade_dice)
    volley = exact.volley(attacker.volley(victim))
    harm, fates = np.zeros(unit.hull + 1 if rules.volleys else len(rolled)), np.zeros(3)
    for evade, chance in enumerate(evades[exact.at_least(evades) > 1e-9]):
        left = exact.capped(rolled[::-1], max(0, len(rolled) - 1 - evade))[::-1]
        outcomes = chance * (exact.attack(left, volley, unit.hull) if rules.volleys else left)
        harm[: len(outcomes)] += outcomes
        fates += _fates(victim, unit, evade, len(outcomes)) @ outcomes
    return Forecast(np.trim_zeros(harm, "b"), *fates.tolist())


def _fates(victim: SquadronStats, unit: Unit, evade: int, outcomes: int) -> Chances:
    """For each amount of harm: whether it kills, whether it routs, and whether it knocks somebody out."""
    rules, harm, full = victim.rules, np.arange(outcomes), victim.full_hull
    killed, shakes = np.zeros(outcomes, bool), harm
    if rules.volleys:
        killed = harm >= unit.hull
        shakes = np.vectorize(sections_lost, [int], excluded={0})(rules, unit.hull - harm, full) - sections_lost(
            rules, unit.hull, full
        )
    disposition = np.minimum(victim.full_disposition, unit.disposition + evade - shakes)
    routed, someone_able = ~killed & (disposition <= 0), any(turns in (ABLE, 1) for turns in unit.out)
    struck = ~killed & ~routed & (shakes > 0) & np.vectorize(victim.below_half, [bool])(disposition) & someone_able
    return np.array([killed, routed, struck], float)
