"""What every squadron is expected to do in the coming turns."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import cycle

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.repertoire import SEARCHED, habits, sequences
from game.captains.ship_values import ShipValues
from game.rules.actions import Action
from game.rules.orders import Order
from game.rules.view import View

REMEMBERED = 12
"""How many of a squadron's latest orders show its habits."""
STEADY = (0.45, 0.5, 0.7, 0.85)
"""The chance that a squadron still faces the same way when it matters, by the orders that it has left."""
BLENDED = ("aim", "attacks", "evades", "successes")


def padded(turns: Array, rest: float) -> Array:
    """A figure for each turn that is searched."""
    return np.concatenate((turns[:SEARCHED], [rest] * (SEARCHED - len(turns))))


class Intents:
    """Arrays are by squadron number first. A squadron of which nothing is expected yet aims at nobody."""

    def __init__(self, values: ShipValues) -> None:
        self.values, board = values, values.board
        count = len(board.squadrons)
        self.aim = np.zeros((count, count))
        """The share of the row's ships that aim at the column's."""
        self.attacks, self.evades = np.zeros((count, SEARCHED)), np.zeros((count, SEARCHED))
        """For each coming turn, the chance of an order that strikes, and of one that counters those."""
        self.successes = np.ones((count, SEARCHED))
        self.stations = np.array([complex(*each.station) for each in board.squadrons])
        self.faces = np.arange(count)
        """The squadron that each will face."""
        self.steady = np.zeros(count)
        self.claims = np.zeros(count)
        """How many ships have each squadron as their target."""
        weakest = [min([(unit.hull, unit.disposition) for unit in units], default=()) for units in values.units]
        ranked = sorted([each for each in range(count) if weakest[each]], key=weakest.__getitem__)
        self._ranked = [[each for each in ranked if board.squadrons[each].side == side] for side in (0, 1)]
        self._counts: list[float] = values.ships.tolist()
        self._sight: dict[tuple[int, int], bool] = {}

    def copied(self) -> "Intents":
        twin = copy(self)
        vars(twin).update({name: each.copy() for name, each in vars(self).items() if isinstance(each, np.ndarray)})
        return twin

    def spread(self, squadron: int, target: int, focus: int, past_moons: bool = False) -> Array:
        """The share of its ships that would aim at each squadron, after those that already have the same target."""
        board, shares = self.values.board, np.zeros(len(self.claims))
        if not board.rules.spill_fire:
            shares[target] = 1
            return shares
        own, arena = board.squadrons[squadron], board.arena
        victims = [target, *[each for each in self._ranked[1 - own.side] if each != target]]
        if arena.solids and not past_moons:
            victims = [each for each in victims if self._sees(squadron, each)] or [target]
        count = self._counts
        skipped, left = self.claims[target].item() % (focus * sum([count[each] for each in victims])), count[squadron]
        for victim in cycle(victims):
            taken = min(left, count[victim] * focus - skipped)
            skipped = max(0, -taken)
            if taken > 0:
                shares[victim] += taken / count[squadron]
                if (left := left - taken) < 1e-9:
                    break
        return shares

    def _sees(self, squadron: int, other: int) -> bool:
        if (pair := (min(squadron, other), max(squadron, other))) not in self._sight:
            board = self.values.board
            self._sight[pair] = not board.arena.blocks(
                board.squadrons[squadron].station, board.squadrons[other].station
            )
        return self._sight[pair]

    def take_aim(self, squadron: int, target: int, focus: int, chance: float = 1) -> None:
        self.aim[squadron] += chance * self.spread(squadron, target, focus)
        self.claims[target] += chance * self.values.ships[squadron]

    def guess(self, squadrons: Iterable[int]) -> "Intents":
        """From public facts alone: each one's habits, and its target or, if it is about to plot, its likely ones."""
        values, board = self.values, self.values.board
        for number in squadrons:
            squadron, target = board.squadrons[number], board.target_of(number)
            self.successes[number] = values.usual_successes(number, board.band(number, target))
            if number in board.arena.routes:
                self.evades[number], self.steady[number] = board.rules.crews, 1
                continue
            self.attacks[number], self.evades[number] = (1, 0)
            if board.rules.crews:
                past = tuple([order.action for order in squadron.revealed[-REMEMBERED:]])
                self.attacks[number], self.evades[number] = _habitual(past)
            self.faces[number], self.steady[number] = target, STEADY[min(squadron.orders_left, len(STEADY) - 1)]
            if squadron.orders_left:
                self.take_aim(number, target, squadron.focus)
                continue
            tempting = values.harm[number] * values.worth
            likely = {target, int(tempting.round(9).argmax()) if tempting.any() else target}
            for each in sorted(likely):
                self.take_aim(number, each, values.focus(number, each, self.successes[number, 0]), 1 / len(likely))
        return self

    def know(self, view: View, plotting: Sequence[int]) -> "Intents":
        """What the side's other squadrons will do: their own scripts are no secret from it."""
        table, others = action_table(), [each for each in view.board.remaining(view.side) if each.id not in plotting]
        self.guess([each.id for each in others])
        for squadron in others:
            if plan := view.plans.get(squadron.id):
                orders = plan.orders[-squadron.orders_left :][:SEARCHED]
                coming = [table.names.index(order.action) for order in orders]
                self.attacks[squadron.id, : len(coming)] = table.strikes[coming]
                self.evades[squadron.id, : len(coming)] = table.parries[coming]
                if points := [order.to for order in orders if order.to]:
                    self.stations[squadron.id] = complex(*points[-1])
        return self

    def adopt(self, squadrons: Sequence[int], pictures: Sequence["Intents"]) -> "Intents":
        """Expect of these squadrons a blend of what the pictures do. They stand and face as in the last."""
        rows = list(squadrons)
        for name in BLENDED:
            getattr(self, name)[rows] = np.mean([getattr(each, name)[rows] for each in pictures], axis=0)
        for name in ("stations", "faces", "steady"):
            getattr(self, name)[rows] = getattr(pictures[-1], name)[rows]
        return self


@lru_cache(maxsize=4096)
def _habitual(past: tuple[Action, ...]) -> tuple[Array, Array]:
    """Turn by turn, the chance of an order that strikes, and of one that counters those."""
    chances, table = habits([Order(action) for action in past], 3), action_table()
    strikes, parries = table.strikes[sequences(3)], table.parries[sequences(3)]
    attacks, evades = (padded(chances @ such, float(chances @ such.mean(axis=1))) for such in (strikes, parries))
    return attacks, evades
