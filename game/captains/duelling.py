"""Choosing a script for one unit against one: by its odds against the enemy's habits, or by solving the game."""

from collections.abc import Sequence

import numpy as np

from game.captains.action_table import Array
from game.captains.judgement import prospects
from game.captains.repertoire import Steering, drawn, habits, scripts_for, sequences
from game.captains.sparring import Fighter, Ground, Scripts, spar
from game.rules.orders import Order

ROUNDS = 300
"""Of regret matching."""
EXPLOIT = 0.7
"""How far the admiral trusts its picture of the enemy, rather than guarding against a perfect one."""
SHREWD = 0.85
"""How much of that picture is of someone who answers our own habits."""


class Bout:
    """Two fighters, the ground between them, where each steers, and what each has revealed. Its own come first."""

    def __init__(
        self,
        fighters: tuple[Fighter, Fighter],
        ground: Ground,
        steerings: tuple[Steering, Steering],
        length: int,
        revealed: tuple[Sequence[Order], Sequence[Order]],
        rng: np.random.Generator,
    ) -> None:
        self.fighters, self.ground, self.steerings = fighters, ground, steerings
        self.length, self.revealed, self.rng = length, revealed, rng
        self.habits = habits(revealed[1], length)
        """The enemy's."""

    def scripts(self, rows: Array, led: Array | None = None) -> Scripts:
        return scripts_for(self.fighters[0], self.steerings[0], self.length, rows, led)

    def enemy_scripts(self, rows: Array) -> Scripts:
        return scripts_for(self.fighters[1], self.steerings[1], self.length, rows)

    def _values(self, own: Scripts, theirs: Scripts, trials: int) -> Array:
        fighters, ground = self.fighters, self.ground
        values = prospects(fighters, ground, *spar(fighters, (own, theirs), ground, trials, self.rng))
        return np.asarray(values.mean(axis=-1, dtype=np.float64).round(5))

    def against(self, own: Scripts, chances: Array, trials: int) -> Array:
        """Each script's chance of winning, against enemy scripts drawn by `chances`."""
        theirs = self.enemy_scripts(drawn(chances, trials, self.rng))
        return self._values(own.shaped(slice(None), None), theirs.shaped(None, slice(None)), trials)

    def matrix(self, own: Scripts, theirs: Scripts, trials: int) -> Array:
        return self._values(own.shaped(slice(None), None, None), theirs.shaped(None, slice(None), None), trials)

    def rough_odds(self, lanes: int) -> Array:
        """For each row of `sequences`, against the enemy's habits, on a budget of `lanes` trials in all."""
        rows = np.arange(len(sequences(self.length)))
        return self.against(self.scripts(rows), self.habits, max(16, lanes // len(rows)))

    def promise(self, seed: int) -> float:
        """The odds of its best few scripts. Bouts that are given one seed share their luck."""
        rng, self.rng = self.rng, np.random.default_rng(seed)
        odds, self.rng = self.rough_odds(12_000), rng
        return float(np.sort(odds)[-5:].mean())

    def led_every_way(self, rows: Array) -> Scripts:
        return self.scripts(rows.repeat(self.length), np.tile(np.arange(self.length), len(rows)))


def best_answer(bout: Bout, whim: Array) -> tuple[Scripts, int]:
    """The script with the best odds against the enemy's habits, as a column of some scripts.

    `whim` is added to the odds of those that open with each action.
    """
    rough = bout.rough_odds(2400) + whim[sequences(bout.length)[:, 0]]
    finalists = bout.led_every_way(np.argsort(-rough, kind="stable")[:5])
    return finalists, int((bout.against(finalists, bout.habits, 128) + whim[finalists.action[0]]).argmax())


def equilibrium(values: Array) -> tuple[Array, Array]:
    """The mixes that neither side can gain by leaving, where the rows' player wants `values` high."""
    regrets, totals = [np.zeros(size) for size in values.shape], [np.zeros(size) for size in values.shape]
    mixes = [np.full(size, 1 / size) for size in values.shape]
    for number in range(1, ROUNDS + 1):
        for side in (0, 1):
            gains = -(mixes[0] @ values) if side else values @ mixes[1]
            regrets[side] = np.maximum(0, regrets[side] + gains - gains @ mixes[side])
            if (total := regrets[side].sum()) > 0:
                mixes[side] = regrets[side] / total
            totals[side] += number * mixes[side]
    return totals[0] / totals[0].sum(), totals[1] / totals[1].sum()


def mixed_answer(bout: Bout) -> tuple[Scripts, Array]:
    """Scripts, and the chance to play each.

    The enemy is taken to be partly a creature of habit, partly someone who answers our habits, and for the rest a
    perfect opponent. So the mix leans on their weaknesses, yet no fixed answer beats it.
    """
    everything = np.arange(len(sequences(bout.length)))
    rough = bout.matrix(
        bout.scripts(everything), bout.enemy_scripts(everything), max(4, 90_000 // len(everything) ** 2)
    )
    answers = -(habits(bout.revealed[0], bout.length) @ rough)
    shrewd = np.exp((answers - answers.max()) / 0.012)
    sure = bout.habits.max()
    expected = bout.habits + (shrewd / shrewd.sum() - bout.habits) * SHREWD * (1 - sure)
    trust = EXPLOIT + (0.9 - EXPLOIT) * sure
    ours, theirs = equilibrium((1 - trust) * rough + trust * (rough @ expected)[:, None])
    rows = np.argsort(-(rough @ ((1 - trust) * theirs + trust * expected)) - ours, kind="stable")[:10]
    columns = np.argsort(ours @ rough - theirs, kind="stable")[:10]
    own = bout.led_every_way(rows)
    fine = bout.matrix(own, bout.enemy_scripts(columns), 128)
    return own, equilibrium((1 - trust) * fine + trust * bout.against(own, expected, 1024)[:, None])[0]
