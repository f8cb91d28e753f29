"""Where things go on a printed map: its scale, and labels that keep clear of each other."""

from collections.abc import Iterable, Sequence

from game.lessons.printing import Html
from game.lessons.worksheet.parts import LETTER, stroke, written

STRIP, STRIP_ORIGIN, PLAN, MARGIN = 176 + 21j, 13 + 11.5j, 104 + 54j, 6
"""The size of a strip and where its ruler begins; the size of a plan, and the room round what it shows."""


def round_step(length: float, most: int) -> int:
    """The least round number that fits into a length no more than so many times."""
    steps = (each * int(10**power) for power in range(12) for each in (1, 2, 5))
    return next(step for step in steps if step * most >= length)


class Paper:
    """Points of the field and of the paper are complex numbers. The field's y runs up the page."""

    def __init__(self, size: complex, anchor: complex, origin: complex, turn: complex) -> None:
        """`anchor` is drawn at `origin`, and `turn` scales and turns the field about it."""
        self.size, self.origin, self.unit = size, origin, abs(turn)
        self._anchor, self._turn = anchor, turn
        self._claimed: list[tuple[complex, complex]] = []

    @classmethod
    def strip(cls, anchor: complex, towards: complex, length: float) -> "Paper":
        way = (towards - anchor) / abs(towards - anchor)
        return cls(STRIP, anchor, STRIP_ORIGIN, (STRIP - STRIP_ORIGIN).real / length / way)

    @classmethod
    def plan(cls, anchor: complex, points: Sequence[complex]) -> "Paper":
        across, down = [each.real for each in points], [each.imag for each in points]
        least, most = complex(min(across), min(down)), complex(max(across), max(down))
        room, span = PLAN - 2 * MARGIN * (1.5 + 1j), most - least
        unit = min(room.real / (span.real or 1), room.imag / (span.imag or 1))
        return cls(PLAN, anchor, PLAN / 2 + (anchor - (least + most) / 2).conjugate() * unit, unit)

    def at(self, point: complex) -> complex:
        return self.origin + ((point - self._anchor) * self._turn).conjugate()

    def claim(self, centre: complex, size: complex) -> None:
        self._claimed.append((centre, size))

    def _clashes(self, centre: complex, size: complex) -> float:
        """How much of a box would be off the paper, or over something else."""

        def shared(other: complex, other_size: complex) -> float:
            apart, reach = centre - other, (size + other_size) / 2
            across = min(reach.real - abs(apart.real), size.real, other_size.real)
            return max(0, across) * max(0, min(reach.imag - abs(apart.imag), size.imag, other_size.imag))

        outside = size.real * size.imag - shared(self.size / 2, self.size)
        return round(3 * outside + sum(shared(*each) for each in self._claimed), 1)

    def label(self, words: str, places: Iterable[complex], kind: str = "", needed: bool = True) -> Html | None:
        """In the first of the places that is clear. If none is, one that is `needed` takes the clearest."""
        size = complex(len(words) * LETTER * (1.4 if words.isupper() else 1) + 1, 3.2)
        centre = min(places, key=lambda each: self._clashes(each, size))
        if not needed and self._clashes(centre, size):
            return None
        self.claim(centre, size)
        return written(words, centre + 1j, kind)

    def beside(self, words: str, point: complex, clear: float, kind: str = "") -> Html | None:
        half = len(words) * LETTER / 2
        down, across = (clear + 1.8) * 1j, clear + half + 1
        ways = down, -down, across, -across, down + half, down - half, half - down, -half - down
        return self.label(words, [point + each for each in ways], kind)

    def ruler(self, start: complex, most_steps: int) -> list[Html]:
        """From `start` to the right edge, under the map."""
        length = (self.size - start).real / self.unit
        step, parts = round_step(length, most_steps), [stroke("axis", start, self.size)]
        for fifth in range(int(length * 5 / step) + 1):
            at, whole = start + fifth * step / 5 * self.unit, fifth % 5 == 0
            parts.append(stroke("axis" if whole else "tick", at, at + (1.8j if whole else 1j)))
            if whole and at.real < self.size.real - 4:
                parts.append(written(f"{fifth // 5 * step:,}", at + 5j))
        return parts
