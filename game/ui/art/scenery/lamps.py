"""The few lights that move over a finished picture. All of them are slow and small."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pygame import Surface, Vector2

from game.ui.effects.explosion import scatter
from game.ui.effects.light import glow, haze
from game.ui.kit.canvas import polar
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour

Motion = Literal["signal", "blink", "breathe", "embers", "motes"]
_SPECKS, _SPECK_RADIUS, _RING_DOTS = 12, 5, 48


class Lamp(NamedTuple):
    """A light that moves over the finished picture. Its place and its radius are shares of the picture's height."""

    motion: Motion
    at: Vector2
    radius: float
    colour: Colour


class Painting(NamedTuple):
    picture: Surface
    lamps: tuple[Lamp, ...] = ()


def _draw_lamp(ui: Frame, lamp: Lamp, at: Vector2, radius: float, clock: float) -> None:
    match lamp.motion:
        case "breathe":
            haze(ui, at, radius, lamp.colour, 0.1 + 0.08 * math.sin(clock * 1.7))
        case "blink":
            glow(ui, at, radius, lamp.colour, max(0, math.sin(clock * 2.4)) ** 3)
        case "signal":
            age = clock / 2.4 % 1
            glow(ui, at, radius * 0.6, lamp.colour, (1 - age) ** 2 * 0.7)
            for dot in range(_RING_DOTS):
                glow(ui, polar(at, radius * age, dot * 360 / _RING_DOTS), _SPECK_RADIUS, lamp.colour, 1 - age)
        case "embers" | "motes":
            rising = lamp.motion == "embers"
            for number, spot in enumerate(scatter(round(lamp.at.x * 97), _SPECKS)):
                age = (clock * (0.22 if rising else 0.07) + number / _SPECKS) % 1
                offset = spot * age if rising else spot + Vector2(0.2, -0.1) * age
                glow(ui, at + offset * radius, _SPECK_RADIUS, lamp.colour, math.sin(age * math.pi))


def draw_lamps(ui: Frame, box: Box, lamps: Iterable[Lamp]) -> None:
    with ui.clipped(box):
        for number, lamp in enumerate(lamps):
            at = lamp.at * box.height + (box.x, box.y)
            _draw_lamp(ui, lamp, at, lamp.radius * box.height, ui.clock + number * 0.7)
