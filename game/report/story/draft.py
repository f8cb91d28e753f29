"""Something that could be told, with the ways to word it.

Names are users' text, and may be singular or plural. So no verb agrees with the name of a side, a squadron or a party:
only one ship or one person "does" anything, and the rest are objects, or take the past tense.
"""

from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import NamedTuple

from game.report.caption import Moment, Run

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Name(NamedTuple):
    """It is written as it was typed, and takes its side's colour."""

    text: str
    side: int

    @property
    def owning(self) -> "Name":
        return Name(self.text + ("'" if self.text.casefold().endswith("s") else "'s"), self.side)


Facts = Mapping[str, Name | str | int | None]
"""What fills a wording's gaps. A wording that needs a fact that is `None` is not used."""


class Wording(NamedTuple):
    pattern: str
    runs: tuple[Run, ...]

    @property
    def gist(self) -> str:
        """Wordings that begin with the same sentence sound alike."""
        return self.pattern.partition(". ")[0].rstrip(".")

    @property
    def text(self) -> str:
        return "".join(words for words, _ in self.runs)


class Draft(NamedTuple):
    kind: str
    weight: float
    """Up to 1 for the run of a battle, and 2 or more for what must not be missed."""
    headlines: Sequence[str]
    sentences: Sequence[str]
    """From the best."""
    facts: Facts
    side: int
    squadrons: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    moment: Moment = "orders"
    label: tuple[int, str] | None = None


Drafts = Iterator[Draft]


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def many(count: int, singular: str, plural: str = "") -> str:
    """Such as "one ship", "four ships" or "40 ships"."""
    return f"{number(count)} {singular if count == 1 else plural or singular + 's'}"


def extra(dice: int) -> str:
    return f"{dice} extra {'die' if dice == 1 else 'dice'}"


def when(condition: object) -> str | None:
    """A fact with no words, which allows the wordings that hold it only if it is true."""
    return "" if condition else None


def wordings(patterns: Sequence[str], facts: Facts) -> list[Wording]:
    return [Wording(pattern, runs) for pattern in patterns if (runs := _filled(pattern, facts))]


def _filled(pattern: str, facts: Facts) -> tuple[Run, ...]:
    runs: list[Run] = []
    for words, gap, _, _ in Formatter().parse(pattern):
        _add(runs, words)
        if gap is None:
            continue
        if (fact := facts[gap]) is None:
            return ()
        if isinstance(fact, Name):
            runs.append((fact.text, fact.side))
        else:
            _add(runs, f"{fact:,}" if isinstance(fact, int) else fact)
    return tuple(runs)


def _add(runs: list[Run], words: str) -> None:
    """With a capital, if they begin a sentence."""
    if not words:
        return
    if not runs or runs[-1][0].endswith(". "):
        words = words[0].upper() + words[1:]
    runs.append((runs.pop()[0] + words if runs and runs[-1][1] is None else words, None))
