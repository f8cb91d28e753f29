"""Scenes of what nobody built."""

from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.scenery.brush import SMOOTH, add_bloom, add_ray, around, coat, grain, shine, spot, swirled, turn
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.rocks import add_rock
from game.ui.art.scenery.worlds import Kind
from game.ui.art.skies.brushes import graded, ramp
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import BLACK, SPACE, WHITE, dim, mix


def _rock(easel: Easel, at: Vector2, radius: float, haze: float = 0) -> None:
    add_rock(easel.picture, at, radius * easel.unit, easel.light, easel.sun, easel.seed(), haze)


def rocks(easel: Easel) -> None:
    easel.space()
    easel.rocks(easel.at(0, -0.05), (0.55, 0.13), 260, 0.03)
    for x, y, radius in ((0.62, -0.36, 0.1), (-0.74, 0.1, 0.07), (0.25, -0.62, 0.05)):
        _rock(easel, easel.at(x, y, 0.06), radius, 0.2)
    at = easel.at(-0.1, 0, 0.06)
    _rock(easel, at, 0.3)
    easel.rocks(easel.at(-0.1, 0.45), (0.36, 0.07), 26, 0.04)
    _rock(easel, easel.at(-0.85, 0.9, 0.06), 0.17)
    easel.lamp("motes", at, 0.5, easel.lit.sun)
    easel.flagship(at, searching=True)


def planet(easel: Easel) -> None:
    easel.space(world=False)
    kind: Kind = easel.rng.choice(("living", "living", "ringed"))
    at = easel.at(0.05, 0.02, 0.06)
    easel.planet(at, 0.25 if kind == "ringed" else 0.38, kind)
    easel.planet(easel.at(0.72, -0.6, 0.08), 0.06, "barren")
    easel.flagship(at, at=easel.at(-0.6, 0.68, 0.05), length=0.22)


def comet(easel: Easel) -> None:
    easel.gas(0.35)
    easel.sun = easel.at(-0.86, 0.8)
    easel.star()
    head, lit, seed = easel.at(-0.36, 0.24, 0.05), easel.lit, easel.seed()
    away = spot((head - easel.sun).normalize())

    def tails(points: Field) -> Field:
        place = (points - spot(head)) / easel.unit / away
        along = np.maximum(place.real + 0.17, 1e-4)
        width = np.sqrt(along) * 0.24
        dust, ions = (place.imag - along**2 * 0.3 * easel.flip) / width, place.imag / width * 2.2
        streams = np.clip(1 + 0.3 * grain(along * 22 + 34j * dust, seed), 0, 3)
        threads = np.clip(0.8 + 0.5 * grain(along * 14 + 30j * ions, seed + 1), 0, 3)
        start = ramp(along, 0, 0.1)
        light = tinted(np.exp(-(dust**2) - along * 1.7) * streams * start * 1.15, mix(lit.sun, lit.air, 0.35))
        return light + tinted(
            np.exp(-(ions**2) - along * 1.1) * threads * start * 0.8, mix(lit.air, (60, 110, 255), 0.5)
        )

    shine(easel.picture, easel.picture.get_rect(), tails, 2.5)
    easel.glow(head, 0.3, lit.air, 0.4)
    easel.rocks(head + Vector2(away.real, away.imag) * easel.unit * 0.25, (0.16, 0.05), 70, 0.014, -42)
    _rock(easel, head, 0.085)
    easel.glow(head.lerp(easel.sun, 0.16), 0.16, lit.sun, 0.6)
    for _ in range(5):
        way = (easel.sun - head).normalize().rotate(easel.rng.uniform(-100, 100)) * easel.unit
        add_ray(
            easel.picture,
            head + way * 0.055,
            head + way * 0.2,
            (easel.unit / 400, easel.unit / 45),
            dim(lit.sun, 0.6),
            2.5,
        )
    easel.lamp("motes", head, 0.3, lit.sun)
    easel.flagship(head)


def _add_bolt(easel: Easel, layer: Surface, start: Vector2, end: Vector2, width: float) -> None:
    rng, points = easel.rng, [start, end]
    for _ in range(6):
        bends = [
            first.lerp(last, 0.5) + (last - first).rotate(90) * rng.gauss(0, 0.13) for first, last in pairwise(points)
        ]
        points = [*(each for pair in zip(points, bends, strict=False) for each in pair), end]
    for number, (first, last) in enumerate(pairwise(points)):
        pygame.draw.aaline(
            layer, dim(WHITE, min(1, 0.3 + width / 3)), first, last, max(1, round(width * (1 - number / 90)))
        )
    for fork in rng.sample(points[8:50], 3) if width > easel.unit / 700 else ():
        _add_bolt(easel, layer, fork, fork + (end - start).rotate(rng.uniform(-55, 55)) * 0.4, width * 0.45)


def storm(easel: Easel) -> None:
    easel.gas(0.7)
    eye, lit, seed = easel.at(-0.1, -0.2, 0.1), easel.lit, easel.seed()
    easel.sun = eye

    def clouds(points: Field) -> tuple[Field, Field]:
        place = (points - spot(eye)) / easel.unit / turn(easel.heading(-18))
        place += 0.35j * place.imag + 1e-4
        out = abs(place)
        at = place * np.exp(0.9j * np.log(out + 0.06)) * 170 / (out + 0.25) ** 0.5
        billows = grain(at, seed)
        banks = grain(at * 1.5, seed, SMOOTH)
        lean = (banks - grain(at * 1.38, seed, SMOOTH)) * 0.9 + (billows - grain(at * 0.96, seed)) * 0.4
        tone = np.exp(-out * 2.7) * np.clip(0.72 + lean * 0.7 - billows * 0.24, 0.08, 2) + np.exp(-out * 13) * 0.7
        colours = SPACE, dim(lit.far_gas, 0.5), lit.gas, lit.air, mix(lit.sun, WHITE, 0.5)
        return graded(tone, (0, 0.13, 0.36, 0.75, 1.3), colours), ramp(out - billows * 0.1, 1.1, 0.5)

    coat(easel.picture, easel.picture.get_rect(), clouds, 2)
    bolts = Surface(easel.picture.size, 0, 32)
    for x, y in ((-0.8, 0.7), (0.85, -0.6), (0.25, 0.5)):
        end = easel.at(x, y, 0.15)
        _add_bolt(easel, bolts, eye.lerp(end, 0.12), end, easel.unit / 260)
        easel.lamp("breathe", eye.lerp(end, 0.5), 0.25, lit.air)
    add_bloom(easel.picture, bolts, lit.air, 4)
    easel.flagship(eye, at=easel.at(0.6, 0.62), length=0.22)


def flare(easel: Easel) -> None:
    easel.flip = 1  # so bright a thing must keep away from the words
    easel.gas(0.8)
    centre, radius, lit, seed = (
        easel.at(-1.05, easel.rng.choice((-0.85, -0.5)), 0.08),
        easel.unit * 0.56,
        easel.lit,
        easel.seed(),
    )
    easel.sun, outward = centre, spot((easel.at(0.4, 0.3) - centre).normalize())
    colours = BLACK, dim(lit.gas, 0.8), dim(lit.air, 0.92), lit.sun, WHITE

    def fire(heat: Field) -> Field:
        return graded(heat, (0, 0.3, 0.65, 1, 1.5), colours)

    def corona(points: Field) -> Field:
        place = (points - spot(centre)) / radius / outward + 1e-4
        height = np.maximum(abs(place) - 1, 0)
        flames = grain(place / abs(place) * (300 + height * 60), seed)
        heat = np.exp(-height / (0.05 * np.exp(0.45 * flames))) * 0.8 + np.exp(-height * 3) * (0.3 + 0.03 * flames)
        bent = place + (swirled(place * 260, seed, 1) - place * 260) * 0.035
        for bearing, size, tall in ((-6, 0.24, 1.9), (-9, 0.14, 2), (26, 0.1, 1.1)):
            foot = (bent / turn(bearing) - 1) / size
            loop = np.hypot((foot.real - 0.45 * tall) / tall * 1.3, foot.imag) + 1e-4
            strands = 0.55 + 0.65 * np.abs(np.sin(2.5 * grain(loop * 90 + 14j * np.angle(0.6 - foot), seed + 2)))
            ragged = grain(bent * 330, seed + 3)
            heat += np.exp(-(((loop - 1 + ragged * 0.05) * 4) ** 2)) * strands**2 * (0.42 + np.tanh(ragged) * 0.1)
            heat += np.exp(-abs(loop - 1) * 2) * 0.08
        return fire(heat)

    def face(points: Field) -> tuple[Field, Field]:
        place = (points - spot(centre)) / radius
        depth = np.sqrt(np.clip(1 - abs(place) ** 2, 0, 1))
        ground = place / (1 + depth)
        cells, spots = abs(grain(ground * 1500, seed)), grain(swirled(ground * 420, seed, 7), seed + 1)
        heat = 0.66 - cells * 0.1 + spots * 0.11 - ramp(spots, -1.5, -2.3) * 0.25 + (1 - depth) ** 3 * 0.6
        return fire(heat), (1 - abs(place)) * radius / 3

    shine(easel.picture, around(easel.picture, centre, radius * 2.8), corona, 2)
    coat(easel.picture, around(easel.picture, centre, radius), face, 1.5)
    easel.lamp("embers", easel.at(0, 0), 0.4, lit.air)
    at = easel.at(0.5, 0.68, 0.05)
    easel.flagship(at + Vector2(1, 0).rotate(easel.heading(18)), at=at, length=0.26)


def rift(easel: Easel) -> None:
    easel.gas(0.7)
    centre, lit, seed = easel.at(-0.08, -0.05, 0.05), easel.lit, easel.seed()
    easel.sun, lie = centre, turn(easel.heading(-58, 14))

    def torn(points: Field) -> tuple[Field, Field]:
        """Each point in the tear's own frame, and how far it is outside the tear."""
        place = (points - spot(centre)) / easel.unit / lie
        aside = place.imag + grain(place.real * 260 + 0j, seed) * 0.02
        width = (
            0.075 * np.clip(1 - abs(place.real / 0.46) ** 1.3, 0, 1) ** 1.4 * (1 + 0.2 * grain(place * 420, seed + 1))
        )
        return place, np.hypot(aside, np.maximum(abs(place.real) - 0.46, 0)) - width

    def beyond(points: Field) -> tuple[Field, Field]:
        place, outside = torn(points)
        gas = np.clip(0.4 + 0.3 * grain(swirled(place * 500, seed, 20), seed + 4), 0, 2) ** 2
        stars = ramp(np.random.default_rng(seed).random(place.shape, "f"), 0.994, 1)
        return tinted(gas * 0.9, mix(lit.far_gas, (150, 40, 170), 0.6)) + tinted(stars, lit.sun), -outside * easel.unit

    def blaze(points: Field) -> Field:
        place, outside = torn(points)
        streams = np.clip(0.7 + 0.4 * grain(place / (abs(place) + 0.12) * 130, seed + 2), 0, 2)
        cracks = np.exp(-abs(grain(place * 300, seed + 3)) * 16) * ramp(outside, 0.17, 0) * (outside > 0)
        near = np.exp(-np.where(outside > 0, outside * 8, -outside * 70)) * streams * ramp(abs(place), 0.72, 0.3)
        edge = np.exp(-abs(outside) * 190) * 1.3 + np.exp(-abs(outside) * 45) * 0.4
        return tinted(near * 0.85, lit.air) + tinted(edge + cracks * 0.6, lit.sun)

    coat(easel.picture, around(easel.picture, centre, easel.unit * 0.46), beyond, 1.3)
    shine(easel.picture, around(easel.picture, centre, easel.unit * 0.72), blaze, 1.5)
    for x, y in ((-0.6, -0.3), (0.5, 0.1)):
        easel.rocks(easel.at(x, y), (0.12, 0.1), 40, 0.035)
    easel.lamp("motes", centre, 0.45, lit.air)
    easel.flagship(centre)
