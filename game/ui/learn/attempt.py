"""A learner's work on one step: their guess, the controls that they have moved, and the verdict on them."""

from typing import NamedTuple

from game.dials.setting import Value
from game.lessons.charts import Chart, chart_of
from game.lessons.lesson import Control, Dials, Step, Term
from game.lessons.workings import Verdict, Workings, merged
from game.rules.scenario import Scenario
from game.ui.kit.background import BackgroundJob, LatestAnswer

NO_GUESS = -1
"""The answer was shown to a room, with nobody's guess entered."""


class Wording(NamedTuple):
    """What does not change as the controls move."""

    text: str
    options: list[str]
    right: list[int]
    reveal: str
    goals: list[tuple[str, str]]


class Page(NamedTuple):
    note: str
    charts: list[Chart | None]


class Attempt:
    """All that takes time is worked out in the background, and is `None` until it is ready."""

    def __init__(self, scenario: Scenario, step: Step) -> None:
        self.step, self.workings = step, Workings(scenario, step)
        self.moved: Dials = ()
        self.guess: int | None = None
        self.checked: Dials | None = None
        self._wording, self._pages, self._verdicts = (
            LatestAnswer[Wording](),
            LatestAnswer[Page](),
            LatestAnswer[list[Verdict]](),
        )
        self._page: Page | None = None
        self._solutions: BackgroundJob[list[Dials]] | None = (
            BackgroundJob(self.workings.search()) if step.goals else None
        )

    def stop(self) -> None:
        if self._solutions:
            self._solutions.stop()

    @property
    def scenario(self) -> Scenario:
        return self.workings.case(self.moved).scenario

    @property
    def veiled(self) -> bool:
        return bool(self.step.options) and self.guess is None

    def move(self, dial: str, value: Value) -> None:
        moved = merged(self.moved, ((dial, value),))
        self.workings.case(moved)
        self.moved, self.checked = moved, None

    def place_of(self, control: Control) -> int:
        """Where its slider stands: at its value, or else at the nearest."""
        now: float | str | None = dict(merged(self.step.dials, self.moved)).get(control.dial)
        now = (
            self.workings.amount(Term(control.dial), self.moved).value
            if now is None or control.dial in ("range", "distance")
            else now
        )
        gaps = [
            abs(each - now) if isinstance(each, int) and not isinstance(now, str) else each != now
            for each in control.values
        ]
        return gaps.index(min(gaps))

    @property
    def wording(self) -> Wording | None:
        workings, step = self.workings, self.step

        def work() -> Wording:
            options, right = (
                [workings.said(each.say) for each in step.options],
                workings.right_options() if step.options else [],
            )
            goals = [(workings.said(each.say), workings.target(each)) for each in step.goals]
            return Wording(workings.said(step.text), options, right, workings.said(step.reveal), goals)

        return self._wording.answer((), work)

    @property
    def page(self) -> Page | None:
        """The last that was ready."""
        workings, moved = self.workings, self.moved

        def work() -> Page:
            return Page(
                workings.said(self.step.note, moved), [chart_of(workings, each, moved) for each in self.step.panels]
            )

        self._page = self._pages.answer(moved, work) or self._page
        return self._page

    @property
    def solutions(self) -> list[Dials] | None:
        return self._solutions.latest if self._solutions else None

    @property
    def verdicts(self) -> list[Verdict] | None:
        checked, solutions = self.checked, self.solutions
        if checked is None or solutions is None:
            return None
        return self._verdicts.answer(checked, lambda: self.workings.judged(checked, solutions))

    @property
    def passed(self) -> bool:
        """A challenge that the ruleset makes impossible holds nobody up."""
        if not self.step.goals:
            return not self.veiled
        verdicts = self.verdicts
        return verdicts is not None and (all(each.met for each in verdicts) or not self.solutions)
