"""A scene whose squadrons stand where they have been dragged, and swing to face their targets, with no new flight."""

import cmath
import math
from collections.abc import Mapping

import numpy as np
from pygame import FRect

from game.motion.handling import Indices, Points
from game.rules.battle import Board
from game.rules.lines import facing
from game.ui.art.ship import Ship
from game.ui.kit.controls import Frame
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.scene import Scene
from game.ui.stage.staged_turn import StagedTurn

TURN_RATE, HEADING_STEP = 10, 3
"""How quickly a ship swings; and the degrees between its pictures."""


def swung(headings: Mapping[int, float], board: Board, seconds: float) -> dict[int, float]:
    """By squadron, in the map's radians."""
    turned = {}
    for squadron in (each.id for each in board.squadrons if each.units):
        wanted = cmath.phase(facing(board, squadron))
        short = math.remainder(wanted - headings.get(squadron, wanted), math.tau)
        turned[squadron] = wanted - short * math.exp(-TURN_RATE * seconds)
    return turned


class Posed(Scene):
    def __init__(
        self, ui: Frame, camera: Camera, staged: StagedTurn, arena: FRect, board: Board, headings: Mapping[int, float]
    ) -> None:
        """`staged` is an opening with the same ships as `board`."""
        self._board, self._headings = board, headings or swung({}, board, 0)
        super().__init__(ui, camera, staged, 0, arena)

    @property
    def board(self) -> Board:
        return self._board

    def _placed(self, share: float) -> tuple[Points, Points]:
        places, squadrons = self.poses.position.copy(), self.staged.flight.squadron[self.leg.units]
        for number, heading in self._headings.items():
            own = squadrons == number
            swing = cmath.rect(1, heading - float(self.poses.heading[own][0]))
            places[own] = complex(*self._board.squadrons[number].station) + (places[own] - places[own].mean()) * swing
        return (self.camera.points(places),) * 2

    def distant(self, units: Indices) -> np.ndarray:
        """A distant hull would keep its first heading."""
        return np.zeros(len(units), bool)

    def ship(self, unit: int) -> Ship:
        degrees = self.camera.degrees(self._headings.get(self.roster.squadron_of[unit], 0))
        return super().ship(unit)._replace(heading=round(degrees / HEADING_STEP) * HEADING_STEP)
