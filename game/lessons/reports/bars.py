"""A question's answers as a few lettered bars, however many different things were typed or voted for."""

from string import ascii_uppercase
from typing import NamedTuple

from game.lessons.reports.findings import Answer, Asked
from game.lessons.reports.report import Response
from game.text import counted

MOST_BARS = 5


class Bar(NamedTuple):
    letter: str
    """Empty if it gathers the rarest wrong answers."""
    words: str
    right: bool
    answers: tuple[Answer, ...]

    @property
    def first(self) -> int:
        return sum(each.first for each in self.answers)

    @property
    def last(self) -> int:
        return sum(each.last for each in self.answers)

    @property
    def option(self) -> int | None:
        return self.answers[0].option if self.answers else None


def _right_words(asked: Asked, right: tuple[Answer, ...]) -> str:
    if all(each.given == asked.answer for each in right):
        return asked.answer
    if asked.kind != "challenge":
        return f"{asked.answer}, or near it" if right[1:] else f"{right[0].given}, near enough to {asked.answer}"
    return f"{right[0].given}, or another that does it" if right[1:] else right[0].given


def bars_of(asked: Asked) -> list[Bar]:
    """Options keep their order. Otherwise the right answers share the first bar, and the commonest mistakes follow."""
    groups: list[tuple[str, bool, tuple[Answer, ...]]] = [(each.given, each.right, (each,)) for each in asked.answers]
    if any(each.option is None for each in asked.answers):
        right = tuple(each for each in asked.answers if each.right)
        groups = [(_right_words(asked, right), True, right)] * asked.counts + [each for each in groups if not each[1]]
    kept = len(groups) if len(groups) <= MOST_BARS else MOST_BARS - 1
    bars = [Bar(letter, *group) for letter, group in zip(ascii_uppercase, groups[:kept], strict=False)]
    rest = tuple(each for _, _, answers in groups[kept:] for each in answers)
    return bars + [Bar("", counted(len(rest), "other answer"), False, rest)] * bool(rest)


def letter_of(bars: list[Bar], response: Response) -> str:
    said = response.given, response.option
    return next((bar.letter for bar in bars for each in bar.answers if (each.given, each.option) == said), "")
