"""How good a position is, once the scripts have run: a race between two fighters' staying power and bite."""

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.sparring import Fighter, Ground, Standing, bite
from game.odds import exact
from game.rules.actions import usual_action
from game.rules.crew import DEAD
from game.rules.terms import other_side

RECOVERY = 0.4
"""The share of the hull beyond a crew's Disposition that Evades will let it use."""
BANK, BONUS, RANGE, MISSED = 1.65, 0.75, 0.55, 0.3
"""What a banked die, a bonus die, a range die and a turn knocked out are worth, against a die rolled in Attack."""
STORM = 1.5
"""What ending where a zone shakes the crew costs, in dice for each shake."""
STEEPNESS = 0.8


def prospects(fighters: tuple[Fighter, Fighter], ground: Ground, standings: list[Standing], where: Array) -> Array:
    """The first fighter's chance of winning, a draw counting half."""
    lives, pace, single = [], [], np.float32
    attack = usual_action("strikes")
    for side, (own, theirs) in enumerate(zip(standings, reversed(standings), strict=True)):
        (stats, unit), enemy = fighters[side], fighters[other_side(side)].stats
        a_die = exact.mean(exact.pool(stats.rules, 1)) * bite(enemy, stats)[0]
        hull = own.sections if stats.full_hull else np.minimum(own.sections, 2 * stats.full_disposition)
        life = np.minimum(hull, own.disposition + single(RECOVERY) * (hull - own.disposition))
        coming = theirs.bank * single(BANK * a_die) + theirs.bonus * single(BONUS * a_die) + own.out * single(MISSED)
        lives.append(np.maximum(life, 0.2) ** 2 / (np.maximum(life, 0.2) + coming))
        skills = sorted(member.skill(attack) for member, out in zip(stats.crew, unit.out, strict=True) if out != DEAD)
        skill = np.mean(skills[-2 if stats.rules.crew_take_turns else -1 :])
        extra = RANGE * ground.dice[side, :, action_table().usual_strike] * ground.clear - STORM * ground.shakes[side]
        dice = np.maximum(0.5, skill + stats.leadership / 3 + extra)
        pace.append(dice.astype(single) * single(bite(stats, enemy)[0] + 1e-3))
    edge = np.log(lives[0] / lives[1] * (pace[0] / pace[1]).take(where)) * np.sqrt(lives[0] + lives[1])
    fighting = 0.5 + 0.5 * np.tanh(edge * single(STEEPNESS / 2))
    lost, won = standings[0].gone, standings[1].gone
    return np.where(lost | won, single(0.5) + single(0.5) * won - single(0.5) * lost, fighting)
