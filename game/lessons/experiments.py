"""An experiment: one roll made again and again, and the pile of results beside the exact chances."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.lessons.lesson import Dials, Experiment, Rolled
from game.lessons.measures import DISTRIBUTIONS
from game.lessons.workings import Workings
from game.odds import exact
from game.report import phrases
from game.rules.dice import Dice, is_chance_die, roll_pool, thresholds
from game.rules.gunnery import Shot, dealt, roll_volley
from game.rules.ruleset import Ruleset

MOST_BARS, RARE = 9, 0.01
"""The last bar gathers every result from where fewer than `RARE` of them lie beyond it."""


class Throw(NamedTuple):
    value: int
    faces: tuple[int, ...] = ()
    """Of a pool, as in a `Roll`."""
    shots: tuple[tuple[int, int], ...] = ()
    """Of a volley: each attack roll and its defence roll."""

    @property
    def damages(self) -> list[int]:
        return [dealt(*shot) for shot in self.shots]


class Bar(NamedTuple):
    label: str
    chance: float
    at_least: float
    """The chance of this bar or a later one."""
    counts: bool
    """Whether all its results are among those that the experiment looks for."""


class Pile(NamedTuple):
    heights: tuple[int, ...]
    """Rolls in each bar."""
    rolls: int
    hits: int
    """Rolls that reached what the experiment looks for."""
    mean: float


@dataclass(frozen=True)
class Apparatus:
    """What is rolled, and how it should come out."""

    rules: Ruleset
    rolled: Rolled
    side: int
    pool: int
    shots: tuple[Shot, ...]
    at_least: int
    chance: float
    """Of `at_least` or more."""
    mean: float
    bars: tuple[Bar, ...]
    step: int
    """The width of each bar but the first and the last."""

    @property
    def what(self) -> str:
        if self.rolled == "damage":
            return phrases.volley(self.shots)
        return phrases.dice_rolled(self.rules, self.pool)

    @property
    def how(self) -> str:
        """How a roll is read."""
        if self.rolled == "damage":
            return "a shot deals its roll less the defence's"
        success_on, again_on = thresholds(self.rules, is_chance_die(self.pool))
        succeeds, again = (f"{face}{'+' * (face < self.rules.die_sides)}" for face in (success_on, again_on))
        return f"{succeeds} succeeds" + f" · {again} adds a die" * (again_on <= self.rules.die_sides)

    @property
    def looked_for(self) -> str:
        if self.rolled == "damage":
            return f"at least {self.at_least:,} damage"
        return "at least one success" if self.at_least == 1 else f"at least {self.at_least:,} successes"

    def throw(self, dice: Dice) -> Throw:
        if self.rolled == "damage":
            shots = tuple(roll_volley(dice, self.shots))
            return Throw(sum(dealt(*shot) for shot in shots), shots=shots)
        roll = roll_pool(self.rules, dice, self.pool)
        return Throw(roll.successes, roll.faces)

    def bar_of(self, value: int) -> int:
        return min(math.ceil(value / self.step), len(self.bars) - 1)

    def pile(self, values: Sequence[int]) -> Pile:
        heights = [0] * len(self.bars)
        for value in values:
            heights[self.bar_of(value)] += 1
        hits = sum(value >= self.at_least for value in values)
        return Pile(tuple(heights), len(values), hits, sum(values) / (len(values) or 1))


def apparatus_of(workings: Workings, experiment: Experiment, moved: Dials = ()) -> Apparatus:
    case, side = workings.case(moved), experiment.side
    chances = DISTRIBUTIONS[experiment.rolled](case, side)
    least = max(0, math.ceil(round(workings.amount(experiment.at_least, moved).number, 9)))
    heights, step = exact.binned(chances, MOST_BARS, RARE)
    bars = []
    for place, chance in enumerate(heights):
        lowest, last = max(0, (place - 1) * step + 1), place == len(heights) - 1
        beyond = min(1.0, float(chances[lowest:].sum()))
        label = f"{lowest}+" if last else exact.bar_label(place, step) if place else "none"
        bars.append(Bar(label, beyond if last else chance, beyond, lowest >= least))
    pool, shots = (case.pool(side), ()) if experiment.rolled == "successes" else (0, case.volley(side))
    chance = min(1.0, float(chances[least:].sum()))
    return Apparatus(
        case.rules, experiment.rolled, side, pool, shots, least, chance, exact.mean(chances), tuple(bars), step
    )
