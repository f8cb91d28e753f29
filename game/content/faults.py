"""What is wrong with a file, and where."""

import difflib
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from game.errors import UserError
from game.text import listed, printable

Field = tuple[str | int, ...]
"""The keys and list places that lead to a value."""
Flaw = tuple[Field, str]
"""A fault that has yet to be given its file and line."""

MOST_SHOWN = 50


class Fault(NamedTuple):
    file: str
    line: int | None
    field: Field
    problem: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(filter(None, (place, dotted(self.field), self.problem)))


class ContentError(UserError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line or 0))
        lines = [str(fault) for fault in self.faults[:MOST_SHOWN]]
        if len(self.faults) > MOST_SHOWN:
            lines.append(f"... and {len(self.faults) - MOST_SHOWN} more")
        super().__init__("\n".join(lines))


def dotted(field: Field) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in field).lstrip(".")


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of keys"
    text = printable(" ".join(str(value)[:200].split()))
    return f"'{text[:60]}...'" if len(text) > 60 else f"'{text}'"


def advice(wrong: str, right: Iterable[str]) -> str:
    """What would be right, with the nearest first if one is near."""
    options = list(right)
    nearest = difflib.get_close_matches(wrong[:60], options, 1)
    choices = f"choose from {listed(options, 'or')}"
    return f"did you mean {nearest[0]}? Otherwise {choices}" if nearest else choices


A = TypeVar("A")
B = TypeVar("B")


def both(first: Callable[[], A], second: Callable[[], B]) -> tuple[A, B]:
    """Two parts of a file, or the faults of both."""
    try:
        one = first()
    except ContentError as error:
        try:
            second()
        except ContentError as more:
            raise ContentError([*error.faults, *more.faults]) from None
        raise
    return one, second()
