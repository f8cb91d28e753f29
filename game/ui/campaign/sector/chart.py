"""Where a sector's places, and the pursuit's front, lie on the screen."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import Vector2

from game.campaign.places import Place
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box

BEFORE_START, AFTER_GATE, OVER_DETOUR = 118, 58, 26
FRONT_AHEAD, FRONT_BOW, BULGE, BULGE_REACH = 0.6, 0.26, 0.5, 0.11
"""In columns, but the last is a share of the height. The front bulges round a detour that it has taken."""
ARMADA_SHARE = 0.15
ROOMY, ZOOMS = (145, 480), (0.8, 1.12)
"""The width of a column and the height that suit a zoom of 1; the least and the most zoom."""
OUTSIDE, EACH_FARTHER = 52, 15
"""How far behind the start the front is drawn when it is one jump from the sector, and for each jump more."""


@dataclass(frozen=True)
class Chart:
    places: tuple[Place, ...]
    box: Box

    @cached_property
    def field(self) -> Box:
        """That the middles of the places span."""
        return self.box.trimmed(left=max(BEFORE_START, self.box.width * ARMADA_SHARE), right=AFTER_GATE).inset(
            0, OVER_DETOUR
        )

    @property
    def zoom(self) -> float:
        """How large its places are drawn, so that they have room."""
        return clamp(min(self.field.width / self.places[-1].column / ROOMY[0], self.field.height / ROOMY[1]), *ZOOMS)

    def _x(self, columns: float) -> float:
        return self.field.x + self.field.width * columns / self.places[-1].column

    def at(self, place: Place) -> Vector2:
        return Vector2(self._x(place.x), self.field.y + self.field.height * place.y)

    def front_at(self, column: int, y: float) -> float:
        """How far right the pursuit reaches, when `column` is the last that it has taken."""
        down = (y - self.field.y) / self.field.height
        bow = clamp(2 * down - 1, -2, 2) ** 2
        if column < 0:
            return self.field.x - OUTSIDE + max(column + 1, -3) * EACH_FARTHER - bow * EACH_FARTHER
        detours = [each.y for each in self.places if each.way == "detours" and each.column == column]
        bulge = sum(math.exp(-(((down - each) / BULGE_REACH) ** 2)) for each in detours)
        return self._x(column + FRONT_AHEAD - FRONT_BOW * bow + BULGE * bulge)
