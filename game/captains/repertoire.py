"""The scripts that are worth weighing, and guesses at the enemy's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.memo import kept_with_stats
from game.captains.sparring import Fighter, Scripts
from game.rules.actions import ACTION_RULES, Action
from game.rules.battle import Unit
from game.rules.crew import Member, Naming, Out, assign
from game.rules.orders import WHOLE_BANK, Order
from game.rules.ranges import SHIFTS, move_towards_best
from game.rules.stats import SquadronStats
from game.rules.terms import MOVES, Band, Station

USUAL = {"attack": 0.5, "maneuver": 0.16, "evade": 0.22, "speech": 0.12}
"""How often an unknown captain takes each action."""
UNUSUAL = 0.1
"""The same, for an action that is not listed."""
_MOVES = {SHIFTS[move]: move for move in MOVES}
PATIENCE = 5
"""After this many orders, what a captain has done weighs as much as what is usual."""
SEARCHED = 4
"""Under a house rule of longer scripts, the orders after this many are Attacks."""


@lru_cache(maxsize=8)
def sequences(length: int) -> Array:
    """Every run of actions with at most one Speech, one a row."""
    table = action_table()
    runs = np.array(list(product(range(len(table.names)), repeat=min(length, SEARCHED))), np.int16)
    runs = runs[table.spoken[runs].sum(axis=1) < 2]
    return np.pad(runs, ((0, 0), (0, length - runs.shape[1])), constant_values=table.usual_strike)


def _speech_dice(stats: SquadronStats) -> int:
    """A captain's Speech has every detail that counts. Salient points come on top."""
    rules = stats.rules
    return min(rules.speech_dice, rules.most_details) if rules.speech == "salient" else rules.most_details


def _own_dice(member: Member, action: Action, details: int) -> int:
    return details if ACTION_RULES[action].spoken else member.skill(action)


@lru_cache(maxsize=512)
def _crewed(crew: tuple[Member, ...], out: Out, length: int, details: int, naming: Naming) -> tuple[Array, Array]:
    """For each sequence, who takes each order and with how many dice."""
    names, runs = action_table().names, sequences(length)
    named = (None,) * length
    members = np.array(
        [assign(crew, out, tuple(names[each] for each in run), named, naming) for run in runs.tolist()], np.int16
    )
    dice = np.array([[_own_dice(member, action, details) for action in names] for member in crew], np.int16)
    return members, dice[members, runs]


class Steering(NamedTuple):
    """A script's first `moves` Maneuvers go `shift` bands outward, or head for a `goal`. The rest hold."""

    shift: int
    moves: float
    goal: Station | None = None


def steering_by_range(own: Fighter, enemy: Fighter, band: Band) -> Steering:
    """Enough Maneuvers to reach the band with the best balance of range dice. From an end band, one more."""
    rules, bands = own.stats.rules, list(own.stats.rules.bands)
    balance = {each: own.stats.range_dice[each] - enemy.stats.range_dice[each] for each in bands}
    shift = SHIFTS[move_towards_best(balance, band)]
    moves = abs(bands.index(max(bands, key=balance.__getitem__)) - bands.index(band)) * abs(shift)
    return Steering(shift, moves + (band in (rules.nearest_band, rules.farthest_band)))


def scripts_for(own: Fighter, steering: Steering, length: int, rows: Array, led: Array | None = None) -> Scripts:
    """These rows of `sequences`. Each puts its leadership on order `led`, or else on its best Attack."""
    stats, unit = own
    table = action_table()
    action = sequences(length)[rows]
    crewed = _crewed(stats.crew, unit.out, length, _speech_dice(stats), stats.rules.naming)
    members, dice = (each[rows] for each in crewed)
    strikes, banks, moving = table.strikes[action], table.banks[action], table.moves[action]
    if led is None:
        led = (dice + 100 * strikes - 50 * banks).argmax(axis=1)
    backed = np.arange(length) == led[:, None]
    dice = dice + backed * np.int16(stats.leadership if unit.led else 0)
    spends = strikes | (backed & ~banks)
    shift = (moving & (moving.cumsum(axis=1) <= steering.moves)) * np.int16(steering.shift)
    return Scripts(action.T, dice.T, members.T, spends.T, shift.T)


def every_script(own: Fighter, steering: Steering, length: int) -> Scripts:
    """Each sequence, with its leadership on each of its orders in turn."""
    return _every_script(own.stats, own.unit.out, steering._replace(goal=None), length)


@kept_with_stats
def _every_script(stats: SquadronStats, out: Out, steering: Steering, length: int) -> Scripts:
    rows, own = np.arange(len(sequences(length))), Fighter(stats, Unit(0, 0, 0, 0, 0, out))
    if not own.unit.led or not stats.leadership:
        return scripts_for(own, steering, length, rows)
    return scripts_for(own, steering, length, rows.repeat(length), np.tile(np.arange(length), len(rows)))


def as_orders(
    scripts: Scripts, column: int, stats: SquadronStats, words: str, goal: Station | None = None
) -> tuple[Order, ...]:
    orders = []
    for number, dice, member, spends, shift in zip(*(each[:, column].tolist() for each in scripts), strict=True):
        action = action_table().names[number]
        orders.append(
            Order(
                action,
                leadership=dice - _own_dice(stats.crew[member], action, _speech_dice(stats)),
                bank=WHOLE_BANK if spends else 0,
                move="hold" if goal else _MOVES[shift],
                words=words if ACTION_RULES[action].spoken else "",
                to=goal if shift else None,
            )
        )
    return tuple(orders)


def habits(revealed: Sequence[Order], length: int) -> Array:
    """The chance of each row of `sequences`, going by how often a captain has taken each action and by any cycle."""
    names, runs = action_table().names, sequences(length)
    past = [names.index(order.action) for order in revealed[-24:]]
    usual = [USUAL.get(action, UNUSUAL) for action in names]
    often = (np.array(usual) * PATIENCE + np.bincount(past, minlength=len(names))) / (PATIENCE + len(past))
    chances = often[runs].prod(axis=1)
    chances /= chances.sum()
    for period in range(1, min(len(past), 4) + 1):
        if past[period:] == past[:-period]:
            following = [past[len(past) - period + place % period] for place in range(length)]
            fits = 0.02 ** (runs != following).sum(axis=1)
            evidence = 0.05 / np.prod([usual[action] for action in past[period:]])
            chances = chances + fits / fits.sum() * evidence
    return np.asarray(chances / chances.sum())


def drawn(chances: Array, count: int, rng: np.random.Generator) -> Array:
    """Rows in proportion to their chances, evenly spread and then shuffled."""
    spread = (rng.permutation(count) + rng.random()) / count
    return np.minimum(np.searchsorted(chances.cumsum().round(9), spread), len(chances) - 1)
