"""The scripts that are worth weighing, and guesses at the enemy's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from game.captains.sparring import ATTACK, MANEUVER, SPEECH, Array, Fighter, Scripts
from game.rules.actions import ACTIONS
from game.rules.crew import Member, Out, assign
from game.rules.orders import WHOLE_BANK, Order
from game.rules.ranges import move_towards_best
from game.rules.stats import SquadronStats
from game.rules.terms import BANDS, MOVES, Band

USUAL = (0.5, 0.16, 0.22, 0.12)
"""How often an unknown captain takes each action."""
PATIENCE = 5
"""After this many orders, what a captain has done weighs as much as what is usual."""
SEARCHED = 4
"""Under a house rule of longer scripts, the orders after this many are Attacks."""


@lru_cache(maxsize=8)
def sequences(length: int) -> Array:
    """Every run of actions with at most one Speech, one a row."""
    runs = (run for run in product(range(len(ACTIONS)), repeat=min(length, SEARCHED)) if run.count(SPEECH) < 2)
    return np.array([(*run, *[ATTACK] * (length - SEARCHED)) for run in runs], np.int16)


@lru_cache(maxsize=512)
def _crewed(crew: tuple[Member, ...], out: Out, length: int, details: int) -> tuple[Array, Array]:
    """For each sequence, who takes each order and with how many dice."""
    runs = [tuple(ACTIONS[action] for action in run) for run in sequences(length).tolist()]
    members = [assign(crew, out, run, (None,) * length) for run in runs]
    dice = [
        [details if action == "speech" else crew[who].skill(action) for who, action in zip(*pair, strict=True)]
        for pair in zip(members, runs, strict=True)
    ]
    return np.array(members, np.int16), np.array(dice, np.int16)


def wanted_shift(own: Fighter, enemy: Fighter, band: Band) -> tuple[int, int]:
    """Which way the band with the best balance of range dice lies, and how many bands off it is."""
    balance = {each: own.stats.range_dice[each] - enemy.stats.range_dice[each] for each in BANDS}
    shift = MOVES.index(move_towards_best(balance, band)) - 1
    return shift, abs(BANDS.index(max(BANDS, key=balance.__getitem__)) - BANDS.index(band)) * abs(shift)


def scripts_for(
    own: Fighter, enemy: Fighter, band: Band, length: int, rows: Array, led: Array | None = None
) -> Scripts:
    """These rows of `sequences`. Each puts its leadership on order `led`, or else on its best Attack."""
    stats, unit = own
    action, (members, dice) = (
        sequences(length)[rows],
        (each[rows] for each in _crewed(stats.crew, unit.out, length, stats.rules.most_details)),
    )
    shift, bands = wanted_shift(own, enemy, band)
    if led is None:
        led = (dice + 100 * (action == ATTACK) - 50 * (action == SPEECH)).argmax(axis=1)
    backed = np.arange(length) == led[:, None]
    steering = (action == MANEUVER) & ((action == MANEUVER).cumsum(axis=1) <= bands + (band != "medium"))
    spends = (action == ATTACK) | (backed & (action != SPEECH))
    columns = action, dice + backed * np.int16(stats.leadership * unit.led), members, spends, steering * np.int16(shift)
    return Scripts(*(each.T for each in columns))


def as_orders(scripts: Scripts, column: int, stats: SquadronStats, words: str) -> tuple[Order, ...]:
    orders = []
    for action, dice, member, spends, shift in zip(*(each[:, column].tolist() for each in scripts), strict=True):
        skill = stats.rules.most_details if action == SPEECH else stats.crew[member].skill(ACTIONS[action])
        orders.append(
            Order(
                ACTIONS[action], None, dice - skill, WHOLE_BANK * spends, MOVES[shift + 1], words * (action == SPEECH)
            )
        )
    return tuple(orders)


def habits(revealed: Sequence[Order], length: int) -> Array:
    """The chance of each row of `sequences`, going by how often a captain has taken each action and by any cycle."""
    past, runs = [ACTIONS.index(order.action) for order in revealed[-24:]], sequences(length)
    often = (np.array(USUAL) * PATIENCE + np.bincount(past, minlength=len(ACTIONS))) / (PATIENCE + len(past))
    chances = often[runs].prod(axis=1)
    chances /= chances.sum()
    for period in range(1, min(len(past), 4) + 1):
        if past[period:] == past[:-period]:
            following = [past[len(past) - period + place % period] for place in range(length)]
            fits = 0.02 ** (runs != following).sum(axis=1)
            evidence = 0.05 / np.prod([USUAL[action] for action in past[period:]])
            chances = chances + fits / fits.sum() * evidence
    return np.asarray(chances / chances.sum())


def drawn(chances: Array, count: int, rng: np.random.Generator) -> Array:
    """Rows in proportion to their chances, evenly spread and then shuffled."""
    spread = (rng.permutation(count) + rng.random()) / count
    return np.minimum(np.searchsorted(chances.cumsum().round(9), spread), len(chances) - 1)
