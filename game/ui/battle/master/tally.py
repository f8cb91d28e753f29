"""A whole number that is typed a digit at a time, stepped, or picked."""

from collections.abc import Callable
from functools import partial

from game.ui import keys
from game.ui.battle.master.card import DIGITS, Card
from game.ui.kit.controls import Callback
from game.ui.kit.input import Actions, InputAction

BASE = 10


class Tally:
    def __init__(self, span: range, value: int | None = None, likely: int | None = None) -> None:
        """A second digit that would take it above the `likely` starts the number afresh."""
        self.span, self.value, self._first = span, value, value
        self._likely, self._typing = span[-1] if likely is None else min(likely, span[-1]), False

    def set(self, value: int | None) -> None:
        self.value, self._typing = None if value is None else min(max(value, self.span[0]), self.span[-1]), False

    def step(self, by: int) -> None:
        self.set(self.span[0] if self.value is None else self.value + by)

    def type(self, digit: int) -> None:
        longer = (self.value or 0) * BASE + digit
        typed = longer if self._typing and longer <= self._likely else digit
        if typed in self.span:
            self.value, self._typing = typed, True

    def rub_out(self) -> None:
        self.set(self._first)


def typing_actions(tally: Callable[[], Tally]) -> dict[InputAction, Callback]:
    def type_digit(digit: int) -> None:
        tally().type(digit)

    return {
        **{key: partial(type_digit, digit) for digit, key in enumerate(DIGITS)},
        keys.MORE_LEADERSHIP: lambda: tally().step(1),
        keys.LESS_LEADERSHIP: lambda: tally().step(-1),
        keys.UNDO: lambda: tally().rub_out(),
    }


class TallyCard(Card):
    """Its answer is one number."""

    tally: Tally

    def confirm(self) -> None:
        self.give(self.tally.value)

    def actions(self) -> Actions:
        return typing_actions(lambda: self.tally)
