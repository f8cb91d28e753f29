"""A handful of dice as they tumble into a tray and land."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.rules.dice import is_chance_die, thresholds
from game.rules.ruleset import Ruleset
from game.ui.art.dice import draw_blank_die, draw_hop, draw_tumbling_die
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, PLAYER, SPACE

TUMBLE = 0.3
"""Seconds in the air."""
WIDEST_PITCH, MOST_IN_A_ROW = 54, 16


class ThrownDice:
    def __init__(self, rules: Ruleset, pool: int, faces: Sequence[int], apart: float) -> None:
        """They land so many seconds `apart`. A face of 0 is a die that has not been rolled."""
        self.faces, self.apart, self.sides = faces, apart, rules.die_sides
        self.success_on, self.again_on = thresholds(rules, is_chance_die(pool))
        self.seconds = self._lands(len(faces) - 1)

    def _lands(self, place: int) -> float:
        return TUMBLE + place * self.apart

    def successes(self, age: float) -> int:
        """Among those that have landed."""
        return sum(face >= self.success_on for place, face in enumerate(self.faces) if age >= self._lands(place))

    def draw(self, ui: Frame, tray: Box, age: float, widest: float = WIDEST_PITCH) -> None:
        faces, sides = self.faces, self.sides
        rows = math.ceil(len(faces) / MOST_IN_A_ROW)
        across = math.ceil(len(faces) / rows)
        pitch = min(widest, tray.width / across, tray.height / rows)
        cells, size = tray.placed(pitch * across, pitch * rows, "left").grid(across, rows, gap=0), round(pitch * 0.44)
        for place, (face, cell) in enumerate(zip(faces, cells, strict=False)):
            centre, flown = Vector2(cell.centre), 1 + (age - self._lands(place)) / TUMBLE
            if flown >= 1:
                success = face >= self.success_on
                draw_blank_die(ui, sides, centre, size, PLAYER, success, dimmed=False)
                ink = SPACE if success else MUTED
                ui.text(str(face or "?"), centre, max(Type.LABEL, size * 0.85), ink, "heading", "centre")
                if place % across and faces[place - 1] >= self.again_on and rows == 1:
                    draw_hop(ui, centre, size - Space.GAP, pitch)
            elif flown > 0:
                draw_tumbling_die(ui, sides, centre + Vector2(2, -0.2) * pitch, centre, size, PLAYER, ease_out(flown))
