"""A challenge put to a vote: what may be voted for, and what wins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from game.dials.setting import Value
from game.lessons.lesson import Control, Dials
from game.lessons.workings import setting

Picks = tuple[int, ...]
"""A place among the values of each line of a ballot."""


class Line(NamedTuple):
    dial: str
    label: str
    values: tuple[Value, ...]
    names: tuple[str, ...]


def name_of(control: Control, value: Value) -> str:
    return next((name for name, each in control.named if each == value), str(setting(control.dial, value)))


class Ballot(NamedTuple):
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, controls: Sequence[Control]) -> "Ballot":
        lines = []
        for control in controls:
            values = tuple(value for _, value in control.named) or control.values
            lines.append(Line(control.dial, control.label, values, tuple(name_of(control, each) for each in values)))
        return cls(tuple(lines))

    def allows(self, picks: Picks) -> bool:
        pairs = zip(self.lines, picks, strict=False)
        return len(picks) == len(self.lines) and all(0 <= pick < len(line.values) for line, pick in pairs)

    def setting(self, picks: Picks) -> Dials:
        return tuple((line.dial, line.values[pick]) for line, pick in zip(self.lines, picks, strict=True))

    def settings(self) -> dict[Picks, Dials]:
        """All that may be voted for."""
        return {picks: self.setting(picks) for picks in product(*(range(len(line.values)) for line in self.lines))}

    def picks(self, moved: Dials) -> Picks | None:
        """`None` if it is not on the ballot."""
        values = dict(moved)
        if all(values.get(line.dial) in line.values for line in self.lines):
            return tuple(line.values.index(values[line.dial]) for line in self.lines)
        return None

    def words(self, picks: Picks) -> str:
        """A bare number says what it is of, so that it is not taken for a count of votes."""
        names = [(line.label, line.names[pick]) for line, pick in zip(self.lines, picks, strict=True)]
        if len(names) == 1 and any(map(str.isalpha, names[0][1])):
            return names[0][1]
        return " · ".join(f"{label}: {name}" for label, name in names)


def standings(votes: Iterable[Picks]) -> list[tuple[Picks, int]]:
    """The winner first. A tie goes to the one whose parts are in the most votes, and then to the earlier."""
    counts = Counter(votes)
    parts = Counter(part for picks in counts.elements() for part in enumerate(picks))
    return sorted(
        counts.items(), key=lambda each: (-each[1], -sum(map(parts.__getitem__, enumerate(each[0]))), each[0])
    )
