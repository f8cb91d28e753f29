"""Choosing a script for one unit against one: by its odds against the enemy's habits, or by solving the game."""

import numpy as np

from game.captains.action_table import Array
from game.captains.judgement import prospects
from game.captains.repertoire import drawn, habits, scripts_for, sequences
from game.captains.sparring import Fighter, Scripts, spar
from game.rules.orders import Order
from game.rules.terms import Band

ROUNDS = 300
"""Of regret matching."""
EXPLOIT = 0.7
"""How far the admiral trusts its picture of the enemy, rather than guarding against a perfect one."""
SHREWD = 0.85
"""How much of that picture is of someone who answers our own habits."""


class Bout:
    """Two fighters, the band between them, and what the enemy has revealed so far."""

    def __init__(
        self, own: Fighter, enemy: Fighter, band: Band, revealed: tuple[Order, ...], rng: np.random.Generator
    ) -> None:
        self.own, self.enemy, self.band, self.rng = own, enemy, band, rng
        self.length = own.stats.rules.bands[band].orders
        self.habits = habits(revealed, self.length)

    def scripts(self, rows: Array, led: Array | None = None) -> Scripts:
        return scripts_for(self.own, self.enemy, self.band, self.length, rows, led)

    def enemy_scripts(self, rows: Array) -> Scripts:
        return scripts_for(self.enemy, self.own, self.band, self.length, rows)

    def _values(self, own: Scripts, theirs: Scripts, trials: int) -> Array:
        fighters = self.own, self.enemy
        values = prospects(fighters, *spar(fighters, (own, theirs), self.band, trials, self.rng))
        return np.asarray(values.mean(axis=-1, dtype=np.float64).round(5))

    def against(self, own: Scripts, chances: Array, trials: int) -> Array:
        """Each script's chance of winning, against enemy scripts drawn by `chances`."""
        theirs = self.enemy_scripts(drawn(chances, trials, self.rng))
        return self._values(own.shaped(slice(None), None), theirs.shaped(None, slice(None)), trials)

    def matrix(self, own: Scripts, theirs: Scripts, trials: int) -> Array:
        return self._values(own.shaped(slice(None), None, None), theirs.shaped(None, slice(None), None), trials)

    def shortlist(self, chances: Array, count: int, lanes: int) -> Array:
        """The rows of `sequences` that do best, on a budget of `lanes` trials in all."""
        rows = np.arange(len(sequences(self.length)))
        return np.argsort(-self.against(self.scripts(rows), chances, max(16, lanes // len(rows))), kind="stable")[
            :count
        ]

    def led_every_way(self, rows: Array) -> Scripts:
        return self.scripts(rows.repeat(self.length), np.tile(np.arange(self.length), len(rows)))


def best_answer(bout: Bout) -> tuple[Scripts, int]:
    """The script with the best odds against the enemy's habits, as a column of some scripts."""
    finalists = bout.led_every_way(bout.shortlist(bout.habits, 5, 2400))
    return finalists, int(bout.against(finalists, bout.habits, 128).argmax())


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


def mixed_answer(bout: Bout, mirror: Bout) -> tuple[Scripts, Array]:
    """Scripts, and the chance to play each. `mirror` is the same bout as the enemy sees it.

    The enemy is taken to be partly a creature of habit, partly someone who answers our habits, and for the rest a
    perfect opponent. So the mix leans on their weaknesses, yet no fixed answer beats it.
    """
    everything = np.arange(len(sequences(bout.length)))
    rough = bout.matrix(
        bout.scripts(everything), bout.enemy_scripts(everything), max(4, 90_000 // len(everything) ** 2)
    )
    answers = -(mirror.habits @ rough)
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
