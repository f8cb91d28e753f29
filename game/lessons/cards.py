"""A step with its words and its right answer worked out, and the marking of what a student says to it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.lessons.ballots import Ballot
from game.lessons.experiments import Apparatus, apparatus_of
from game.lessons.lesson import StepKind, TypedNumber
from game.lessons.workings import EQUAL, Amount, Workings
from game.text import listed

HEADINGS: dict[StepKind, str] = {
    "tell": "Look",
    "predict": "Predict",
    "ask": "Question",
    "experiment": "Experiment",
    "challenge": "Challenge",
}
_PLACES, _TWO_PLACES = 4, 0.005
"""An author's number with more places than this, such as a third, is shown to these and marked to two."""


class Mark(NamedTuple):
    given: str
    right: bool
    why: str
    """Feedback on a wrong answer. An option may have none."""


class Choice(NamedTuple):
    words: str
    right: bool
    why: str


class Target(NamedTuple):
    """Of a typed number."""

    answer: Amount
    within: float
    mistakes: tuple[tuple[float, str], ...]
    rounded: bool = True
    """Not if the author typed the answer, which is then shown and marked to its last digit."""

    @property
    def is_share(self) -> bool:
        return self.answer.form == "chance"

    @property
    def words(self) -> str:
        return str(self.answer) if self.rounded else self.written(round(self.answer.number, _PLACES))

    def written(self, value: float) -> str:
        """With every digit that was typed."""
        return (f"{value * 100:,.10g}%" if self.is_share else f"{value:,.10g}").replace("-", "−")

    def _is_near(self, value: float, wanted: float) -> bool:
        """Within the margin, or the same as far as the lesson writes it."""
        shown = {str(Amount(each, self.answer.form)).removesuffix(".0") for each in (value, wanted)}
        return abs(value - wanted) <= self.within + EQUAL or (self.rounded and len(shown) == 1 and wanted % 1 != 0)

    def marked(self, value: float) -> Mark:
        if self._is_near(value, self.answer.number):
            return Mark(self.written(value), True, "")
        known = [(abs(value - each), why) for each, why in self.mistakes if self._is_near(value, each)]
        way = f"That is too {'high' if value > self.answer.number else 'low'}."
        return Mark(self.written(value), False, min(known)[1] if known else way)


@dataclass(frozen=True)
class Card:
    """What does not change as a step's controls move."""

    kind: StepKind
    text: str
    reveal: str
    idea: str
    options: tuple[Choice, ...]
    target: Target | None
    apparatus: Apparatus | None
    goals: tuple[tuple[str, str], ...]
    """Each one's name, and what it must reach."""
    ballot: Ballot | None
    hint: str

    @property
    def heading(self) -> str:
        return HEADINGS[self.kind]

    @property
    def asks(self) -> bool:
        return bool(self.options or self.target)

    @property
    def right(self) -> list[int]:
        return [place for place, option in enumerate(self.options) if option.right]

    @property
    def answer(self) -> str:
        if self.target:
            return self.target.words
        return listed([each.words for each in self.options if each.right], "or") if self.options else ""

    def marked(self, given: float) -> Mark:
        """`given` is a typed number, or an option's place."""
        return self.target.marked(given) if self.target else Mark(*self.options[int(given)])


def target_of(workings: Workings, number: TypedNumber) -> Target:
    answer = workings.amount(number.answer)
    answer = answer._replace(form="chance") if number.is_share else answer
    mistakes = tuple((workings.amount(each.value).number, workings.said(each.why)) for each in number.mistakes)
    within = number.within * (abs(answer.number) if number.relative else 1)
    own = isinstance(number.answer, float)
    endless = own and abs(answer.number - round(answer.number, _PLACES)) > EQUAL
    return Target(answer, max(within, _TWO_PLACES * endless), mistakes, rounded=not own)


def card_of(workings: Workings) -> Card:
    """It can take seconds, if the step's figures come from whole battles."""
    step, said = workings.step, workings.said
    right = workings.right_options() if step.options else []
    return Card(
        step.kind,
        said(step.text),
        said(step.reveal),
        said(step.idea),
        tuple(
            Choice(said(option.say), place in right, "" if place in right else said(option.why))
            for place, option in enumerate(step.options)
        ),
        target_of(workings, step.number) if step.number else None,
        apparatus_of(workings, step.experiment) if step.experiment else None,
        tuple((said(goal.say), workings.target(goal)) for goal in step.goals),
        Ballot.of(step.controls) if step.goals else None,
        said(step.hint),
    )
