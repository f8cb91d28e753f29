"""Something alive between the stars: a plated swimmer with veils for fins, and its young."""

import numpy as np
from pygame import Vector2

from game.ui.art.scenery.brush import around, coat, grain, shine, spot, turn
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.rocks import facing
from game.ui.art.skies.brushes import blended, ramp
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import SPACE, WHITE, dim, mix

_GIRTH = (-1, -0.6, -0.2, 0.2, 0.55, 0.8, 1), (0.004, 0.035, 0.1, 0.175, 0.2, 0.175, 0.15)
_FINS = (0.52, 0.72, 0.5), (0.02, 0.42, 0.3), (-0.72, 0.26, 0.22)
"""Of each pair: where it joins the body, its span and its breadth."""


def _add_swimmer(easel: Easel, at: Vector2, heading: float, length: float, haze: float) -> None:
    lit, seed, half, phase = easel.lit, easel.seed(), length * easel.unit / 2, easel.rng.uniform(0, 6)
    glow = mix(lit.air, WHITE, 0.2)

    def frame(points: Field) -> tuple[Field, Field]:
        """Along its spine from -1 at the tail to 1, and out from the spine."""
        place = (points - spot(at)) / half / turn(heading)
        return place.real, place.imag - np.sin(place.real * 3 + phase) * 0.07 * (1 - place.real)

    def veils(points: Field) -> Field:
        (along, aside), light = frame(points), np.zeros(points.shape, "f")
        for root, span, breadth in _FINS:
            out = abs(aside) / span
            chord = (root - along - out**2 * span * 0.75) / (breadth * np.clip(1 - out**2, 1e-3, 1) ** 0.8)
            ribs = abs(np.sin(np.arctan2(abs(aside), root + 0.12 - along - out**2 * 0.25) * 17))
            inside = ramp(chord, -0.01, 0.01) * ramp(chord + ribs * 0.12, 1, 0.9) * (out < 1)
            light += inside * (
                0.16 + 0.3 * (1 - ribs) ** 4 + np.exp(-abs(chord) * 16) * 0.8 + np.clip(chord, 0, 1) ** 4 * 0.4
            )
        for strand in (-2, -1, 1, 2):
            trail = aside - strand * 0.07 * (0.6 - along) - np.sin(along * 7 + strand * 2) * 0.03
            light += np.exp(-abs(trail) * 170) * ramp(along, -1.35, -0.3) * (along < 0.2) * 0.7
        return tinted(light * (1 + 0.15 * grain((along + 1j * aside) * 260, seed)) * (1 - haze), lit.air)

    def body(points: Field) -> tuple[Field, Field]:
        along, aside = frame(points)
        girth = sum(np.interp(along + step, *_GIRTH) for step in np.linspace(-0.12, 0.12, 7)) / 7
        girth = girth * np.sqrt(np.clip(1 - np.clip((along - 0.62) / 0.38, 0, 1) ** 2, 1e-6, 1))
        course = (along + (aside**2) * 3.2) * 9
        plates = course % 1 * ramp(along, 0.62, 0.55)
        out, skin = abs(aside) / (girth * (1 - plates * 0.1)), grain((along + 1j * aside) * 420, seed)
        height = np.sqrt(np.clip(1 - out**2, 0, 1)) * girth * 0.8 - plates * 0.016 + skin * 0.0022
        day = facing((height + np.exp(-out * 9) * 0.025) * half, spot(easel.sun - at), 0.35)
        rgb = tinted(day**1.5 * 0.85 + 0.06, mix(lit.pale, lit.deep, 0.4)) + tinted(day**14 * 0.4, lit.sun)
        dots = np.hypot((course % 1 - 0.5) / 9, (out - 0.58) * girth) / (girth * 0.075 + 1e-4) + (along > 0.58) * 99
        eyes = np.hypot((along - 0.78) * 0.5, abs(aside) - 0.115 + (along - 0.78) * 0.35) / 0.016
        lights = sum(np.exp(-(each**4)) + np.exp(-each / 2) * 0.6 for each in (dots, eyes))
        rgb += tinted(lights + np.minimum(out, 1) ** 7 * 0.4 + plates**8 * 0.3, glow) + np.array(SPACE, "f")
        return blended(rgb, dim(lit.gas, 0.5), np.array(haze)), (1 - out) * girth * half * (abs(along) < 1)

    shine(easel.picture, around(easel.picture, at, half * 1.4), veils, 1.3)
    coat(easel.picture, around(easel.picture, at, half * 1.05), body)


def creature(easel: Easel) -> None:
    easel.space()
    heading, at = easel.heading(easel.rng.choice((24, -20)), 8), easel.at(0.02, -0.08, 0.04)
    for x, y, length, haze in ((0.3, -0.74, 0.13, 0.6), (-0.72, 0.1, 0.12, 0.6), (-0.52, 0.64, 0.24, 0.3)):
        _add_swimmer(easel, easel.at(x, y, 0.05), heading, length, haze)
    easel.glow(at, 0.55, easel.lit.air, 0.25)
    _add_swimmer(easel, at, heading, 0.86, 0)
    easel.lamp("motes", at, 0.5, easel.lit.air)
    easel.flagship(at, at=easel.at(0.56, 0.72), length=0.15)
