"""A step's figures, worked out: as numbers and as words, with its right answers and its verdicts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from game.dials.reading import reading, turned
from game.dials.setting import Value, parts_of
from game.lessons.lesson import Dials, Figure, Goal, Ratio, Step, Term, Words
from game.lessons.measures import Case, Form, measure_named
from game.rules.scenario import Scenario
from game.text import percent, spaced

MOST_TRIED = 3000
"""Settings of a challenge's controls."""
_EQUAL = 1e-9


class Amount(NamedTuple):
    value: float | str
    form: Form

    @property
    def number(self) -> float:
        return 0 if isinstance(self.value, str) else self.value

    def __str__(self) -> str:
        if isinstance(self.value, str):
            return spaced(self.value).title() if self.form == "name" else spaced(self.value)
        if self.form == "chance":
            return f"{self.value:.1%}" if 0.0005 <= self.value < 0.095 else percent(self.value)
        places = int(self.form == "ratio" or (self.value % 1 > 0 and abs(self.value) < 20))
        return f"{self.value:{'+' * (self.form == 'signed' and self.value != 0)},.{places}f}".replace("-", "−")


class Verdict(NamedTuple):
    say: str
    target: str
    reached: str
    met: bool


def setting(dial: str, value: Value) -> Amount:
    return Amount(value, "name" if parts_of(dial)[2] in ("range", "action") else "number")


def merged(*layers: Dials) -> Dials:
    """Each dial once, in the order in which they were last set."""
    latest: dict[str, Value] = {}
    for dial, value in chain(*layers):
        latest.pop(dial, None)
        latest[dial] = value
    return tuple(latest.items())


class Workings:
    """`moved` is always the controls that a learner has turned from where the step has them."""

    def __init__(self, scenario: Scenario, step: Step) -> None:
        self.scenario, self.step = scenario, step
        self._case = lru_cache(maxsize=64)(lambda dials: Case(turned(scenario, dict(dials)), step.turns))
        self._term = lru_cache(maxsize=8192)(self._measured)

    def case(self, moved: Dials = ()) -> Case:
        return self._case(merged(self.step.dials, moved))

    def _measured(self, name: str, dials: Dials) -> Amount:
        case = self._case(dials)
        found = measure_named(case.rules, name)
        if not found:
            return setting(name, reading(case.scenario, name))
        measure, side = found
        return Amount(float(measure.take(case, side)), measure.form)

    def amount(self, figure: Figure, moved: Dials = ()) -> Amount:
        if isinstance(figure, Ratio):
            above, below = (self.amount(term, moved).number for term in figure)
            return Amount(above / below if below else 0, "ratio")
        if isinstance(figure, Term):
            return self._term(figure.name, merged(self.step.dials, moved, figure.dials))
        return Amount(figure, "number")

    def said(self, words: Words, moved: Dials = ()) -> str:
        return "".join(part if isinstance(part, str) else str(self.amount(part, moved)) for part in words)

    def right_options(self) -> list[int]:
        """More than one, if the ruleset makes them equal."""
        if marked := [place for place, option in enumerate(self.step.options) if option.marked]:
            return marked
        values, right = [self.amount(option.value).number for option in self.step.options], self.step.right
        if isinstance(right, str):
            misses = [-value if right == "most" else value for value in values]
        else:
            misses = [abs(value - self.amount(right).number) for value in values]
        return [place for place, miss in enumerate(misses) if miss <= min(misses) + _EQUAL]

    def settings(self) -> Iterator[Dials]:
        controls = self.step.controls
        return (
            tuple(zip((each.dial for each in controls), values, strict=True))
            for values in product(*(each.values for each in controls))
        )

    def _bounded(self, goal: Goal, moved: Dials) -> bool:
        least, most = (limit if limit is None else self.amount(limit).number for limit in (goal.at_least, goal.at_most))
        if least is None and most is None:
            return True
        value = self.amount(goal.figure, moved).number
        return (least is None or value >= least - _EQUAL) and (most is None or value <= most + _EQUAL)

    def search(self) -> Iterator[list[Dials] | None]:
        """Finds every setting of the controls that meets the challenge. It gives `None` while it looks."""
        found = []
        for moved in self.settings():
            if all(self._bounded(goal, moved) for goal in self.step.goals):
                found.append(moved)
            yield None
        for goal in (each for each in self.step.goals if each.best):
            merits = []
            for moved in found:
                merits.append(self._merit(goal, moved))
                yield None
            enough = max(merits, default=0) - _EQUAL
            found = [moved for moved, merit in zip(found, merits, strict=True) if merit >= enough]
        yield found

    def _merit(self, goal: Goal, moved: Dials) -> float:
        return self.amount(goal.figure, moved).number * (1 if goal.best == "most" else -1)

    def target(self, goal: Goal) -> str:
        form = self.amount(goal.figure).form
        limits = (("at least", goal.at_least), ("at most", goal.at_most))
        words = [f"{name} {Amount(self.amount(limit).value, form)}" for name, limit in limits if limit is not None]
        if goal.best:
            words.append(f"the {goal.best} possible")
        return ", ".join(words)

    def judged(self, moved: Dials, solutions: Sequence[Dials]) -> list[Verdict]:
        def met(goal: Goal) -> bool:
            best = (
                not goal.best or not solutions or self._merit(goal, moved) >= self._merit(goal, solutions[0]) - _EQUAL
            )
            return best and self._bounded(goal, moved)

        return [
            Verdict(self.said(goal.say), self.target(goal), str(self.amount(goal.figure, moved)), met(goal))
            for goal in self.step.goals
        ]
