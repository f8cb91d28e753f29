"""A learner's work on one step: their answer, the controls that they have moved, and the verdict on them."""

import time
from functools import cached_property
from typing import NamedTuple

from game.dials.places import is_place
from game.dials.reading import reading
from game.dials.setting import Value
from game.lessons.cards import Card, Mark, card_of
from game.lessons.charts import Chart, chart_of
from game.lessons.judging import Ruling, rulings
from game.lessons.lesson import Control, Dials
from game.lessons.showing.asked import from_trials
from game.lessons.workings import Verdict, Workings, merged
from game.rules.scenario import Scenario
from game.ui.kit.background import BackgroundJob, LatestAnswer

PATIENCE = 0.25
"""Seconds that work may take before anything is said of it."""
RANGE = "range", "distance"


def _is_dragged(scenario: Scenario, dial: str) -> bool:
    return dial in RANGE or is_place(scenario.rules, dial)


class Page(NamedTuple):
    note: str
    charts: list[Chart | None]


class Attempt:
    """All that takes time is worked out in the background, and is `None` until it is ready."""

    def __init__(self, workings: Workings, card: Card | None = None) -> None:
        """Its `card` may be given, if that has been worked out already."""
        self.step, self.workings = workings.step, workings
        self.moved: Dials = ()
        self.given: float | None = None
        """An option's place, or a typed number. A question that was only shown to a room has none."""
        self.asking = self.step.asks
        self.veiled = self.step.asks or bool(self.step.experiment)
        self.checked: Dials | None = None
        self._cards, self._pages = LatestAnswer[Card](), LatestAnswer[Page]()
        self._card = card
        self._page: Page | None = None
        self._page_wanted: float | None = None
        self._judging: BackgroundJob[Ruling] | None = None
        self._ruling = Ruling()
        self._readings: dict[str, tuple[Dials, Value]] = {}

    @property
    def scenario(self) -> Scenario:
        return self.workings.case(self.moved).scenario

    def answer(self, given: float | None) -> None:
        """An experiment stays veiled until it has been tried."""
        self.given, self.asking, self.veiled = given, False, bool(self.step.experiment)

    def take_over(self, earlier: "Attempt") -> None:
        """From one at the same step, before that was edited: an answer that was given stays given."""
        step, was = self.step, earlier.step
        if (step.kind, len(step.options), bool(step.number)) == (was.kind, len(was.options), bool(was.number)):
            self.given, self.asking, self.veiled = earlier.given, earlier.asking, earlier.veiled

    @property
    def mark(self) -> Mark | None:
        return self.card.marked(self.given) if self.card and self.given is not None else None

    def move(self, dial: str, value: Value) -> None:
        moved = merged(self.moved, ((dial, value),))
        self.workings.case(moved)
        self.moved, self.checked = moved, None

    def place_of(self, control: Control) -> int:
        """Where its slider stands: at its value, or else at the nearest."""
        now = dict(merged(self.step.dials, self.moved)).get(control.dial)
        now = self._reading(control.dial) if now is None or control.dial in RANGE else now
        gaps = [
            abs(each - now) if isinstance(each, int) and not isinstance(now, str) else each != now
            for each in control.values
        ]
        return gaps.index(min(gaps))

    def _reading(self, dial: str) -> Value:
        """It is slow, and so is not taken again for a drag that cannot change it."""
        basis = (
            self.moved
            if dial in RANGE
            else tuple(each for each in self.moved if not _is_dragged(self.scenario, each[0]))
        )
        if dial not in self._readings or self._readings[dial][0] != basis:
            self._readings[dial] = basis, reading(self.scenario, dial)
        return self._readings[dial][1]

    @property
    def card(self) -> Card | None:
        self._card = self._card or self._cards.answer((), lambda: card_of(self.workings))
        return self._card

    @cached_property
    def question(self) -> tuple[str, list[str]] | None:
        """Its words and its options', which may be read while the card is worked out, unless they too need trials."""
        texts = self.step.text, *(each.say for each in self.step.options)
        if any(map(from_trials, texts)):
            return None
        text, *options = map(self.workings.said, texts)
        return text, options

    @property
    def page(self) -> Page | None:
        """The last that was ready."""
        workings, moved = self.workings, self.moved

        def work() -> Page:
            return Page(
                workings.said(self.step.note, moved), [chart_of(workings, each, moved) for each in self.step.panels]
            )

        fresh = self._pages.answer(moved, work)
        self._page, self._page_wanted = fresh or self._page, None if fresh else self._page_wanted or time.monotonic()
        return self._page

    @property
    def page_is_late(self) -> bool:
        return self._page_wanted is not None and time.monotonic() - self._page_wanted > PATIENCE

    def check(self) -> None:
        self.stop()
        self.checked, self._ruling = self.moved, Ruling(solutions=self._ruling.solutions)
        self._judging = BackgroundJob(rulings(self.workings, self.moved, self._ruling.solutions))

    def seek(self) -> None:
        """Start to look for the challenge's solutions, unless that is done or under way."""
        if self.solutions is None and not self._judging:
            self._judging = BackgroundJob(rulings(self.workings, self.checked))

    def stop(self) -> None:
        """A check that has no verdict yet is given up. What has been worked out is kept."""
        self.checked = self.checked if self.ruling.verdicts else None
        if self._judging:
            self._judging.stop()
        self._judging = None

    @property
    def ruling(self) -> Ruling:
        self._ruling = (self._judging and self._judging.latest) or self._ruling
        return self._ruling

    @property
    def solutions(self) -> list[Dials] | None:
        return self.ruling.solutions

    @property
    def verdicts(self) -> list[Verdict] | None:
        return None if self.checked is None else self.ruling.verdicts

    @property
    def judging(self) -> bool:
        return self.checked is not None and self.verdicts is None

    @property
    def met(self) -> bool:
        """Whether the last check met every goal."""
        return (verdicts := self.verdicts) is not None and all(each.met for each in verdicts)

    @property
    def passed(self) -> bool:
        """A challenge that the ruleset makes impossible holds nobody up."""
        if not self.step.goals:
            return not self.veiled
        return self.met or (self.verdicts is not None and self.solutions == [])
