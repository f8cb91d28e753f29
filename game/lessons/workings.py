"""A step's figures, worked out: as numbers and as words, with its right answers and its verdicts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from threading import RLock
from typing import NamedTuple

from game.dials.places import is_place, placed
from game.dials.reading import reading, turned
from game.dials.setting import Value, parts_of
from game.lessons.agreement import agreeing
from game.lessons.lesson import Control, Dials, Figure, Goal, Ratio, Step, Term, Words
from game.lessons.measures import Case, Form, measure_named
from game.rules.scenario import Scenario
from game.text import percent, spaced

MOST_TRIED = 3000
"""Settings of a challenge's controls."""
EQUAL = 1e-9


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
    why: str = ""
    """Why a `best` goal is not met."""


def setting(dial: str, value: Value) -> Amount:
    return Amount(value, "name" if parts_of(dial)[2] in ("range", "action") else "number")


def merged(*layers: Dials) -> Dials:
    """Each dial once, in the order in which they were last set."""
    latest: dict[str, Value] = {}
    for dial, value in chain(*layers):
        latest.pop(dial, None)
        latest[dial] = value
    return tuple(latest.items())


def check_together(scenario: Scenario, beneath: Dials, controls: Sequence[Control]) -> None:
    """Controls that are sound alone may not be at their ends together. Raises `UserError`."""
    rules = scenario.rules
    ends = [[(each.dial, each.values[end]) for end in (0, -1)] for each in controls if not is_place(rules, each.dial)]
    for moved in product(*ends) if ends[1:] else ():
        turned(scenario, {dial: value for dial, value in merged(beneath, moved) if not is_place(rules, dial)})


class Workings:
    """`moved` is always the controls that a learner has turned from where the step has them."""

    def __init__(self, scenario: Scenario, step: Step) -> None:
        self.scenario, self.step = scenario, step
        self._fitted = lru_cache(maxsize=64)(lambda dials: turned(scenario, dict(dials)))
        self._case = lru_cache(maxsize=64)(self._placed)
        self._term = lru_cache(maxsize=4 * MOST_TRIED)(self._measured)
        self._right_of_way = RLock()
        """While one thread judges, the others play no trials."""

    def _give_way(self) -> None:
        with self._right_of_way:
            pass

    def _placed(self, dials: Dials) -> Case:
        """Dragging a ship turns no other dial again."""
        rules = self.scenario.rules
        fitted = self._fitted(tuple(each for each in dials if not is_place(rules, each[0])))
        return Case(
            placed(fitted, {dial: value for dial, value in dials if is_place(rules, dial)}, make_room=True),
            self.step.turns,
            self._give_way,
        )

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
        parts = [part if isinstance(part, str) else str(self.amount(part, moved)) for part in words]
        return "".join(
            agreeing(part, parts[place - 1]) if place and isinstance(words[place], str) else part
            for place, part in enumerate(parts)
        )

    def right_options(self) -> list[int]:
        """More than one, if the ruleset makes them equal."""
        if marked := [place for place, option in enumerate(self.step.options) if option.marked]:
            return marked
        values, right = [self.amount(option.value).number for option in self.step.options], self.step.right
        if isinstance(right, str):
            misses = [-value if right == "most" else value for value in values]
        else:
            misses = [abs(value - self.amount(right).number) for value in values]
        return [place for place, miss in enumerate(misses) if miss <= min(misses) + EQUAL]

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
        return (least is None or value >= least - EQUAL) and (most is None or value <= most + EQUAL)

    def keeps_limits(self, moved: Dials) -> bool:
        return all(self._bounded(goal, moved) for goal in self.step.goals)

    def survey(self, among: Iterable[Dials] | None = None) -> Iterator[list[Dials]]:
        """After each setting of the controls is tried, the best so far of those that meet the goals' limits."""
        found: list[Dials] = []
        for moved in self.settings() if among is None else among:
            if self.keeps_limits(moved):
                if not found or self._beaten_on(found[0], moved):
                    found = [moved]
                elif not self._beaten_on(moved, found[0]):
                    found = [*found, moved]
            yield found

    def search(self) -> Iterator[list[Dials] | None]:
        """Finds every setting of the controls that meets the challenge. It gives `None` while it looks."""
        found: list[Dials] = []
        for so_far in self.survey():
            found = so_far
            yield None
        yield found

    def _beaten_on(self, moved: Dials, rival: Dials) -> Goal | None:
        """The first `best` goal on which they differ, if the rival does better there."""
        for goal in (each for each in self.step.goals if each.best):
            if abs(lead := self._merit(goal, rival) - self._merit(goal, moved)) > EQUAL:
                return goal if lead > 0 else None
        return None

    def _merit(self, goal: Goal, moved: Dials) -> float:
        return self.amount(goal.figure, moved).number * (1 if goal.best == "most" else -1)

    def target(self, goal: Goal) -> str:
        found = measure_named(self.case().rules, goal.figure.name) if isinstance(goal.figure, Term) else None
        form = found[0].form if found else self.amount(goal.figure).form
        limits = (("at least", goal.at_least), ("at most", goal.at_most))
        words = [f"{name} {Amount(self.amount(limit).value, form)}" for name, limit in limits if limit is not None]
        if goal.best:
            words.append(f"the {goal.best} possible")
        return ", ".join(words)

    def missed(self, moved: Dials, solutions: Sequence[Dials]) -> str:
        """The first goal that the setting fails, in a sentence. It needs no figure that a `survey` does not."""
        if goal := next((each for each in self.step.goals if not self._bounded(each, moved)), None):
            wanted = self.target(goal._replace(best=None))
        elif solutions and (goal := self._beaten_on(moved, solutions[0])):
            wanted = str(self.amount(goal.figure, solutions[0]))
        else:
            return ""
        return f"{self.said(goal.say)}: {self.amount(goal.figure, moved)}, where the goal was {wanted}."

    def judged(self, moved: Dials, solutions: Sequence[Dials]) -> list[Verdict]:
        """A `best` goal is met only by a setting that keeps every limit, and that none of the `solutions` beats."""
        goals, verdicts = self.step.goals, []
        with self._right_of_way:
            broken = [goal for goal in goals if not self._bounded(goal, moved)]
            beaten = self._beaten_on(moved, solutions[0]) if solutions and not broken else None
            for place, goal in enumerate(goals):
                why, rest = "", " and still meets the rest" * (len(goals) > 1)
                if goal is beaten:
                    why = f"Another setting gets this {'higher' if goal.best == 'most' else 'lower'}{rest}."
                elif goal.best and goal not in broken and (broken or beaten in goals[:place]):
                    why = f"This counts only once the other {'goals are' if goals[2:] else 'goal is'} met."
                reached, met = str(self.amount(goal.figure, moved)), not why and goal not in broken
                verdicts.append(Verdict(self.said(goal.say), self.target(goal), reached, met, why))
        return verdicts
