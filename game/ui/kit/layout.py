"""Layout: a screen starts from the window's `Box`, and cuts it into rows and columns until each thing has its own."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple

from game.ui.kit.metrics import Space

Across = Literal["left", "centre", "right"]
Down = Literal["top", "middle", "bottom"]
SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_DIVISIONS_KEPT = 1024


class Fill(NamedTuple):
    """A part that shares, by `weight`, whatever room the fixed parts leave."""

    weight: float = 1
    least: float = 0
    most: float = float("inf")


FILL = Fill()
Size = float | Fill


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def anchor(self, across: Across) -> tuple[float, float]:
        """The middle of its left edge, its centre, or the middle of its right edge."""
        return self.x + self.width * SHARE_BEFORE[across], self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller on every side or, with a negative inset, larger."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def trimmed(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def moved(self, across: float = 0, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def between(self, left: float, right: float) -> "Box":
        """The same rows, from one x to another: the room that is left after some text, say."""
        return Box(left, self.y, max(0, right - left), self.height)

    def placed(
        self, width: float | None = None, height: float | None = None, across: Across = "centre", down: Down = "middle"
    ) -> "Box":
        """A box of this size within it, and never larger than it. A size that is left out is its own."""
        width = self.width if width is None else min(width, self.width)
        height = self.height if height is None else min(height, self.height)
        x, y = (self.width - width) * SHARE_BEFORE[across], (self.height - height) * SHARE_BEFORE[down]
        return Box(self.x + x, self.y + y, width, height)

    def columns(self, *sizes: Size, gap: float = Space.GUTTER) -> list["Box"]:
        """From the left. A part of size 0 takes no gap."""
        return [Box(self.x + start, self.y, size, self.height) for start, size in _parts(self.width, sizes, gap)]

    def rows(self, *sizes: Size, gap: float = Space.GUTTER) -> list["Box"]:
        """From the top. A part of size 0 takes no gap."""
        return [Box(self.x, self.y + start, self.width, size) for start, size in _parts(self.height, sizes, gap)]

    def equal_columns(self, count: int, gap: float = Space.GUTTER) -> list["Box"]:
        return self.columns(*[FILL] * count, gap=gap)

    def equal_rows(self, count: int, gap: float = Space.GUTTER) -> list["Box"]:
        return self.rows(*[FILL] * count, gap=gap)

    def grid(self, columns: int, rows: int, gap: float = Space.GUTTER) -> list["Box"]:
        """Equal cells, row by row."""
        return [cell for row in self.equal_rows(rows, gap) for cell in row.equal_columns(columns, gap)]

    def stack(self, height: float, gap: float = 0) -> Iterator["Box"]:
        """Rows of one height from the top, without end. `holds` says how many fit."""
        return (Box(self.x, self.y + row * (height + gap), self.width, height) for row in count())

    def holds(self, height: float, gap: float = 0) -> int:
        return max(0, int((self.height + gap + 1e-6) // (height + gap)))


@lru_cache(maxsize=_DIVISIONS_KEPT)
def _parts(length: float, sizes: tuple[Size, ...], gap: float) -> tuple[tuple[float, float], ...]:
    """Where each part starts, and its size."""
    settled = {place: size for place, size in enumerate(sizes) if not isinstance(size, Fill)}
    room = length - gap * max(0, sum(size != 0 for size in sizes) - 1)
    while fills := {place: size for place, size in enumerate(sizes) if isinstance(size, Fill) and place not in settled}:
        a_weight = max(0, room - sum(settled.values())) / sum(fill.weight for fill in fills.values())
        shares = {place: fill.weight * a_weight for place, fill in fills.items()}
        bounded = {place: min(max(shares[place], fill.least), fill.most) for place, fill in fills.items()}
        excess = sum(bounded.values()) - sum(shares.values())
        held = {place: size for place, size in bounded.items() if (size - shares[place]) * excess > 0}
        settled |= held or bounded
    parts, start = [], 0.0
    for place, size in enumerate(sizes):
        parts.append((start, settled[place]))
        start += settled[place] + (gap if size != 0 else 0)
    return tuple(parts)
