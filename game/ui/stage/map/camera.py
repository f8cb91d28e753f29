"""From the map's points to the screen's."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from pygame import Vector2

from game.motion.handling import Points
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box

Disc = tuple[complex, float, float]
"""Something to keep in frame: where it is, and its half width and half height."""
_CLOSEST, _WIDEST = 6.0, 0.002
_LAST_STRETCH = 14
"""Layout units from its goal at which a glide stops slowing, so that it arrives and does not crawl."""


class Framing(NamedTuple):
    centre: complex
    zoom: float
    """Layout units to a map unit."""
    anchor: complex
    """Where on the screen `centre` is."""


class Camera:
    """It glides to whatever it is asked to frame, until a person takes it by panning or zooming."""

    def __init__(self, turn: complex = 1) -> None:
        """`turn` rotates the map, so that a duel always runs from left to right."""
        self.turn = turn
        self.view = Framing(0, 0.4, 0)
        self.wanted: Framing | None = None
        self.held = False
        self.shake = 0j

    @property
    def zooming(self) -> bool:
        return self.wanted is not None and self.wanted.zoom != self.view.zoom

    def point(self, at: complex) -> Vector2:
        centre, zoom, anchor = self.view
        screen = anchor + self.shake + ((at - centre) * self.turn).conjugate() * zoom
        return Vector2(screen.real, screen.imag)

    def points(self, at: Points) -> Points:
        centre, zoom, anchor = self.view
        return np.asarray(anchor + self.shake + np.conj((at - centre) * self.turn) * zoom)

    def at(self, point: Vector2) -> complex:
        """The place on the map under a point of the screen."""
        centre, zoom, anchor = self.view
        return centre + (complex(*point) - anchor).conjugate() / zoom / self.turn

    def degrees(self, heading: float) -> float:
        return -math.degrees(heading + cmath.phase(self.turn))

    def framing(self, things: Iterable[Disc], box: Box, closest: float) -> Framing:
        corners = [at * self.turn + sign * complex(across, up) for at, across, up in things for sign in (-1, 1)]
        xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
        zoom = min(closest, box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)))
        centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2 / self.turn
        return Framing(centre, zoom, complex(*box.centre))

    def follow(self, framing: Framing) -> None:
        if self.wanted is None:
            self.view = framing
        self.wanted = self.view._replace(anchor=framing.anchor) if self.held else framing

    def update(self, seconds: float, rate: float) -> None:
        if self.wanted is None:
            return
        (centre, zoom, anchor), to = self.view, self.wanted
        left = abs(to.centre - centre) * zoom + abs(to.anchor - anchor) + abs(to.zoom / zoom - 1) * 500
        share = max(1 - math.exp(-seconds * rate), seconds * rate * _LAST_STRETCH / (left or 1))
        if left < 0.8 or share >= 1:
            self.view = to
        else:
            self.view = Framing(
                centre + (to.centre - centre) * share,
                zoom * (to.zoom / zoom) ** share,
                anchor + (to.anchor - anchor) * share,
            )

    def arrive(self) -> None:
        self.view = self.wanted or self.view

    def pan(self, by: Vector2) -> None:
        self._hold(self.view._replace(centre=self.view.centre - complex(by.x, -by.y) / self.view.zoom / self.turn))

    def zoom_by(self, factor: float, about: Vector2 | None = None) -> None:
        centre, zoom, anchor = self.view
        closer = clamp(zoom * factor, min(zoom, _WIDEST), max(zoom, _CLOSEST))
        offset = 0 if about is None else (complex(*about) - anchor).conjugate() / self.turn
        self._hold(Framing(centre + offset * (1 / zoom - 1 / closer), closer, anchor))

    def release(self) -> None:
        self.held = False

    def _hold(self, framing: Framing) -> None:
        self.view = self.wanted = framing
        self.held = True
