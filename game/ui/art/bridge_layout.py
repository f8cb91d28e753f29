"""Where each of 1 to 12 crew sits on a bridge, and where they land if their console explodes."""

from functools import cache
from typing import NamedTuple

from pygame import Vector2

SIZE = (364, 240)
WALLS = [(70, 8), (294, 8), (356, 62), (356, 206), (330, 233), (34, 233), (8, 206), (8, 62)]


class Seat(NamedTuple):
    x: float
    y: float
    facing: float
    """Degrees clockwise from east."""
    size: float = 1.2
    """Of the figure and its furniture."""
    thrown: tuple[float, float] = (0, 0)
    label: tuple[float, float] = (0, 0)
    """From the seat to its name."""
    room: float = 112
    """For its name."""

    def point(self, ahead: float, aside: float = 0) -> Vector2:
        return Vector2(self.x, self.y) + Vector2(ahead, aside).rotate(self.facing) * self.size

    def zoomed(self, zoom: float, corner: Vector2) -> "Seat":
        """As it is on screen, in a room drawn `zoom` times its usual size from `corner`."""
        return self._replace(
            x=corner.x + self.x * zoom,
            y=corner.y + self.y * zoom,
            size=self.size * zoom,
            thrown=(self.thrown[0] * zoom, self.thrown[1] * zoom),
            label=(self.label[0] * zoom, self.label[1] * zoom),
            room=self.room * zoom,
        )


_ROOMY = (
    Seat(182, 160, -90, 1.2, (52, 14), (0, 40), 104),
    Seat(106, 86, -104, 1.2, (8, 58), (-4, 30)),
    Seat(258, 86, -76, 1.2, (-4, 56), (6, 30)),
    Seat(66, 170, 180, 1.2, (46, 8), (12, 44)),
    Seat(298, 170, 0, 1.2, (-46, 8), (-12, 44)),
)
_PAIR = Seat(128, 136, -96, 1.5, (-52, 26), (0, 46), 104), Seat(236, 136, -84, 1.5, (52, 26), (0, 46), 104)
_SIX = (
    Seat(182, 168, -90, 1.05, (46, 6), (0, 36), 100),
    Seat(92, 88, -112, 1.05, (16, 44), (-6, 28), 96),
    Seat(182, 78, -90, 1.05, (-24, 42), (0, 26), 88),
    Seat(62, 172, 180, 1.05, (44, 6), (14, 42)),
    Seat(272, 88, -68, 1.05, (-16, 44), (6, 28), 96),
    Seat(302, 172, 0, 1.05, (-44, 6), (-14, 42)),
)


@cache
def seats(crew: int) -> tuple[Seat, ...]:
    """In crew-list order: the leader's first."""
    if crew <= 2:
        return _PAIR if crew == 2 else (Seat(182, 138, -90, 1.6, (62, 20), (0, 52), 200),)
    if crew <= 6:
        return _SIX if crew == 6 else _ROOMY[:crew]
    rows = [crew - crew // 2, crew // 2] if crew <= 8 else [(crew + spare) // 3 for spare in (2, 1, 0)]
    levels, size = ((182, 92), 0.92) if len(rows) == 2 else ((196, 134, 70), 0.72)
    return tuple(
        Seat(182 + aside * 76, y, -90, size, (22, 8), (0, 12 + size * 12), 74)
        for count, y in zip(rows, levels, strict=True)
        for aside in sorted((place - (count - 1) / 2 for place in range(count)), key=abs)
    )
