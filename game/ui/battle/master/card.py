"""What every question's panel has: who is asked, a heading, and a way to answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.rules import events as ev
from game.rules.questions import Answer, Question
from game.text import spaced
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, Colour
from game.ui.kit.widgets import button
from game.ui.stage.timeline import Timeline

Answering = Callable[[Mapping[Question, Answer]], object]
DIGITS = tuple(InputAction(f"digit_{digit}", str(digit)) for digit in range(10))


class Card(ABC):
    """It puts one question, or a list of like ones."""

    rest = "Leave the rest"
    """Its name for settling all that is open as if nobody had been asked."""

    def __init__(self, timeline: Timeline, questions: Sequence[Question], answer: Answering) -> None:
        self.timeline, self.questions, self.answer = timeline, questions, answer
        self.question, self.rules, self.roster = questions[0], timeline.before.rules, timeline.roster
        self.squadron = self.roster.squadron_of[self.question.unit]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def verdict(self) -> str:
        """What `confirm` would do, for the main button."""

    @abstractmethod
    def confirm(self) -> None: ...

    @abstractmethod
    def draw(self, ui: Frame, box: Box, colour: Colour) -> None: ...

    def actions(self) -> Actions:
        return {}

    @property
    def confirms_all(self) -> bool:
        """Whether `confirm` would settle all its own questions."""
        return True

    def left_over(self, question: Question) -> Answer:
        return question.left_to_the_game

    @property
    def icon(self) -> str:
        return self.order.order.action

    @property
    def note(self) -> str:
        post = self.roster.member(self.question.unit, self.question.member or 0).post
        return f"{self.roster.name(self.question.unit)} · {spaced(post)}"

    @property
    def order(self) -> ev.OrderRevealed:
        return self.timeline.of(ev.OrderRevealed, self.squadron)[0]

    @property
    def who(self) -> str:
        return self.roster.called(self.question.unit, self.question.member or 0)

    def give(self, answer: Answer) -> None:
        self.answer({self.question: answer})


def draw_numbers(
    ui: Frame, row: Box, words: str, numbers: range, chosen: int | None, choose: Callable[[int], object], colour: Colour
) -> None:
    """A button for each number, after some words."""
    left = ui.label(words, row, Type.BODY, MUTED, "strong") + Space.GUTTER
    keys = row.between(left, row.right)
    keys = keys.placed(len(numbers) * (3 * row.height), across="left")
    for number, cell in zip(numbers, keys.equal_columns(len(numbers), Space.TIGHT), strict=True):
        press = partial(choose, number)
        button(ui, f"number {number}", cell, str(number), press, chosen=number == chosen, colour=colour)
