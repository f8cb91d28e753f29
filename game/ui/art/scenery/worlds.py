"""Planets and moons."""

from typing import Literal

import numpy as np
from pygame import Surface

from game.ui.art.scenery.brush import ROUGH, SMOOTH, around, coat, grain, grid, shine, spot, swirled, turn
from game.ui.art.scenery.lights import LIGHTING, Lighting
from game.ui.art.skies.bodies import Body
from game.ui.art.skies.brushes import blended, graded, ramp
from game.ui.art.skies.globe import Globe
from game.ui.kit.canvas import Point
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import SPACE, WHITE, dim, mix

Kind = Literal["gas", "ringed", "living", "barren"]
_OPENING, _RINGS = 0.26, (1.3, 2.15)


def _belts(globe: Globe, lit: Lighting, seed: int, tilt: complex) -> Field:
    face = globe.face / tilt
    latitude = face.imag * 0.96 - globe.depth * _OPENING
    eddies = grain(np.arctan2(face.real, globe.depth + 0.2) * 240 + 700j * latitude, seed)
    shade = grain((latitude + eddies * 0.012) * 380 + 0j, seed + 1) + eddies * 0.16
    shade = (shade - shade.mean()) / (shade.std() + 1e-3)
    middle = mix(mix(lit.deep, lit.pale, 0.5), lit.far_gas, 0.15)
    return graded(shade, (-2.2, -0.4, 0.9, 2.2), (lit.deep, middle, lit.pale, mix(lit.pale, WHITE, 0.3)))


def _seas(globe: Globe, lit: Lighting, seed: int) -> Field:
    at = globe.ground * 420
    shore, hills = mix(lit.deep, (70, 96, 60), 0.7), mix(lit.pale, (150, 124, 84), 0.6)
    colours = dim(lit.deep, 0.7), mix(lit.deep, (20, 90, 140), 0.5), shore, hills
    ground, winds = graded(grain(at, seed), (-1.5, 0.3, 0.42, 1.7), colours), swirled(at * 1.3, seed, 13)
    cover, shadow = (ramp(grain(winds + step, seed + 3), 0.2, 1.7) for step in (0, globe.towards * 4))
    ground = blended(ground, lit.gas, np.array(0.22, "f")) * (1 - 0.5 * shadow[..., None])
    return blended(ground, mix(lit.tint, lit.pale, 0.4), cover * 0.85)


def _crust(globe: Globe, lit: Lighting, seed: int) -> Field:
    at = globe.ground * 380
    height = grain(at, seed)
    lean = height - grain(at + globe.towards * 1.5, seed)
    shade = (0.66 + 0.34 * ramp(height, -0.9, 0)) * np.clip(1 + lean * 0.9, 0.4, 1.6)
    return tinted(shade, mix(lit.pale, (128, 124, 124), 0.55))


def add_planet(
    picture: Surface,
    at: Point,
    radius: float,
    light: str,
    sun: Point,
    seed: int = 0,
    kind: Kind = "gas",
    day: float = 1,
) -> None:
    """It is lit from the direction of `sun`. With less `day` it is dimmer and nearer a crescent."""
    lit, body, tilt = LIGHTING[light], Body(spot(at), radius), turn(seed * 37 % 60 - 30)
    sunward = spot(sun) + 0.01

    def ground(points: Field) -> tuple[Field, Field]:
        globe, rgb = Globe(body, sunward, 0.6 - day * 0.85, points), np.zeros((*points.shape, 3), "f")
        if globe.within.any():
            colours = (
                _seas(globe, lit, seed)
                if kind == "living"
                else _crust(globe, lit, seed)
                if kind == "barren"
                else _belts(globe, lit, seed, tilt)
            )
            rgb[globe.within] = colours * (0.045 + globe.day(0.2)[..., None] * (0.5 + day / 2)) + np.array(SPACE, "f")
        return rgb, 0.5 - globe.altitude

    def air(points: Field) -> Field:
        return Globe(body, sunward, 0, points).lit_air(1 + radius / 45, dim(lit.air, 0.3 if kind == "barren" else 0.85))

    if area := around(picture, at, radius + 2):
        coat(picture, area, ground, 1 if min(area.size) > 1 else 0.5)
    shine(picture, around(picture, at, radius * 1.14 + 6), air, max(1, radius / 200))
    if kind == "ringed":
        _add_rings(picture, body, lit, sunward, tilt, seed)


def _add_rings(picture: Surface, body: Body, lit: Lighting, sun: complex, tilt: complex, seed: int) -> None:
    area = around(picture, (body.at.real, body.at.imag), body.radius * _RINGS[1])
    if not area:
        return
    flat = (grid(area) - body.at) / body.radius / tilt
    orbit = np.hypot(flat.real, flat.imag / _OPENING)
    within = (orbit > _RINGS[0]) & (orbit < _RINGS[1])
    flat, orbit = flat[within], orbit[within]
    grooves = np.clip(0.6 + 0.2 * grain(orbit * 170 + 0j, seed, ROUGH), 0.1, 1)
    grooves *= np.interp(
        orbit, (1.3, 1.34, 1.52, 1.56, 1.86, 1.88, 1.93, 1.95, 2.12, 2.15), (0, 0.3, 0.45, 1, 1, 0.1, 0.1, 0.8, 0.5, 0)
    )
    sunward = (flat * tilt / (sun - body.at)).real * abs(sun - body.at)
    shadow = ramp(np.sqrt(np.maximum(orbit**2 - sunward**2, 0)), 1.04, 0.94) * (sunward < 0)
    rgb, opacity = np.zeros((*within.shape, 3), "f"), np.zeros(within.shape, "f")
    brightness = (0.8 + 0.07 * grain(orbit * 300 + 0j, seed, SMOOTH) + sunward * 0.1) * (1 - 0.88 * shadow)
    rgb[within] = tinted(brightness, mix(lit.pale, lit.tint, 0.2))
    opacity[within] = grooves * np.where(flat.imag > 0, 1, np.clip((abs(flat) - 1) * body.radius + 0.5, 0, 1))
    coat(picture, area, lambda _: (rgb, opacity))
