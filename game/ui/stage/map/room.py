"""Room for labels on a map: they keep inside it and off one another. The first to ask gets the place."""

from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.painter import Span
from game.ui.kit.theme import EDGE, Colour
from game.ui.kit.widgets import pill

NEARLY_IN_VIEW = 30
"""A label that is wanted no farther outside than this is moved in."""
_BESIDE = [(0, 1), (0, -1), (-1, 0), (1, 0), (-0.7, 0.7), (0.7, 0.7), (-0.7, -0.7), (0.7, -0.7)]


def square(centre: Vector2, half: float) -> FRect:
    return FRect(centre.x - half, centre.y - half, 2 * half, 2 * half)


def beside(centre: Vector2, radius: float, size: Point) -> Iterable[Vector2]:
    """The middles of a box of this size as it touches a circle: below it, above it, at each side, and in between."""
    for across, down in _BESIDE:
        clear = (across > 0) - (across < 0), (down > 0) - (down < 0)
        yield centre + Vector2(across * radius + clear[0] * size[0] / 2, down * radius + clear[1] * size[1] / 2)


class Room:
    def __init__(self, ui: Frame, area: FRect, taken: Iterable[FRect] = ()) -> None:
        self.ui, self.area, self.taken = ui, area, list(taken)
        self._near = area.inflate(2 * NEARLY_IN_VIEW, 2 * NEARLY_IN_VIEW)

    def claim(self, size: Point, centres: Iterable[Point], avoiding: Sequence[FRect] = ()) -> FRect | None:
        """A box at the first of these places that is free."""
        box = FRect(0, 0, size[0], size[1])
        for centre in centres:
            if self._near.collidepoint(centre[0], centre[1]):
                box.center = centre[0], centre[1]
                box.clamp_ip(self.area)
                if box.collidelist(self.taken) < 0 and box.collidelist(avoiding) < 0:
                    self.taken.append(box)
                    return box
        return None

    def pill_size(self, spans: Sequence[Span], size: float) -> Vector2:
        return Vector2(self.ui.spans_width(spans, size, "strong") + 22, size + 12)

    def place(
        self, spans: list[Span], at: Vector2, edge: Colour = EDGE, size: float = 15, tries: int = 1
    ) -> Vector2 | None:
        """A pill there or, with more `tries`, in the rows above and below."""
        extent = self.pill_size(spans, size)
        rows = [at + Vector2(0, (row + 1) // 2 * extent.y * (-1 if row % 2 else 1)) for row in range(tries)]
        if not self._near.collidepoint(at) or not (box := self.claim(extent, rows)):
            return None
        pill(self.ui, spans, box.center, edge, size)
        return Vector2(box.center)

    def place_by(
        self,
        spans: list[Span],
        centre: Vector2,
        radius: float,
        edge: Colour,
        size: float,
        avoiding: Sequence[FRect] = (),
    ) -> FRect | None:
        """A pill at the rim of a circle or, failing that, a little farther out."""
        extent = self.pill_size(spans, size)
        spots = (spot for out in (0, 24, 52) for spot in beside(centre, radius + out, extent))
        if box := self.claim(extent, spots, avoiding):
            pill(self.ui, spans, box.center, edge, size)
        return box
