"""The pictures of terrain and of the gate, worked out from noise. Slow: see `bake`.

Each is square, and the zone's edge is `1 / SPREAD` of the way from its centre to its side.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.civil import GATE, PYLONS
from game.ui.art.relief import Relief
from game.ui.art.zones import SPREAD
from game.ui.effects.light import glow_sprite
from game.ui.kit.canvas import polar
from game.ui.kit.pixels import Field, tinted, unit_grid, with_alpha
from game.ui.kit.theme import RIGHT, WHITE, Colour, dim

_SUN = (-0.52, -0.66, 0.54)


def _fractal(side: int, seed: int, slope: float, lowest: float = 2) -> Field:
    """Seamless noise of unit spread. A steeper slope is smoother, and `lowest` drops the widest swells."""
    waves = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)[None, :]) * side
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal((side, side)))
    field = np.fft.irfft2(spectrum * (waves**2 + lowest**2) ** (-slope / 2) * (waves > 0))
    return np.asarray(field / field.std(), "f")


def _sampled(field: Field, x: Field, y: Field) -> Field:
    """A seamless field, read between its pixels."""
    left, top, side = np.floor(x).astype(int), np.floor(y).astype(int), len(field)
    u, v = x - left, y - top
    rows = [
        field[left % side, row % side] * (1 - u) + field[(left + 1) % side, row % side] * u for row in (top, top + 1)
    ]
    return np.asarray(rows[0] * (1 - v) + rows[1] * v)


def _eased(value: Field, low: float, high: float) -> Field:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _graded(value: Field, stops: Sequence[float], colours: Sequence[Colour]) -> Field:
    return np.dstack([np.interp(value, stops, channel) for channel in zip(*colours, strict=True)])


def _disc(side: int) -> tuple[Field, Field, Field]:
    """Across, down and outward, in radii of the zone."""
    x, y = np.broadcast_arrays(*(axis * SPREAD for axis in unit_grid(side, side)))
    return x, y, np.hypot(x, y)


def _shining(light: Field, darkness: Field | float = 0) -> Surface:
    """Light on black as a see-through picture, which also hides this much of the sky."""
    opacity = np.maximum(np.clip(light.max(2) / 255, 0, 1), darkness)
    return with_alpha(light / np.maximum(opacity, 1e-3)[..., None], opacity)


def _sunlit(height: Field) -> Field:
    across, down = np.gradient(height)
    return np.asarray(np.clip((_SUN[2] - across * _SUN[0] - down * _SUN[1]) / np.sqrt(1 + across**2 + down**2), 0, 1))


def _craters(x: Field, y: Field, count: int, largest: float, rng: Random) -> Field:
    height: Field = np.zeros(np.broadcast_shapes(x.shape, y.shape), "f")
    for _ in range(count):
        radius = largest * (0.1 + 0.9 * rng.random() ** 4)
        distance = np.hypot(x - rng.uniform(-1.3, 1.3), y - rng.uniform(-1.3, 1.3)) / radius
        height += radius * (0.07 * np.exp(-(((distance - 1) * 5) ** 2)) - 0.2 * _eased(distance, 1, 0.5))
    return height


def moon(side: int = 1024) -> Surface:
    (x, y, out), radius = _disc(side), side / 2 / SPREAD
    dome, wrap = np.sqrt(np.clip(1 - out**2, 0, 1)), np.arcsin(out.clip(0, 1)) / out.clip(1e-4)
    relief = _craters(x * wrap, y * wrap, 260, 0.24, Random(5)) + _fractal(side, 5, 1.75) * 0.007
    facing = _sunlit((dome + relief * dome**0.5) * radius)
    ground = _graded(_fractal(side, 6, 1.7), (-1, -0.2, 1.5), ((104, 112, 130), (150, 156, 168), (186, 186, 188)))
    rgb = ground * facing[..., None] ** 1.15 + (9, 14, 24) + tinted((1 - dome) ** 4, (14, 36, 52))
    solid = np.clip((1 - out) * radius, 0, 1)
    halo = _eased(out, SPREAD, 0.9) ** 2 * (0.26 - 0.14 * (x + y))
    return with_alpha(rgb * solid[..., None] + tinted(1 - solid, (110, 146, 200)), np.maximum(solid, halo))


def _rock(seed: int, side: int = 160) -> Surface:
    (x, y), rng = unit_grid(side, side), Random(seed)
    height = np.sqrt(np.clip(0.9 - x**2 - y**2, 0, 1))
    for face in range(11):  # flat, as if split off by a chisel
        way = Vector2(1, 0).rotate(face * 33 + rng.uniform(0, 26))
        height = np.minimum(height, (rng.uniform(0.6, 0.95) - x * way.x - y * way.y) * rng.uniform(1, 2.4))
    rough = height + _fractal(side, seed, 1.7) * 0.035 + _craters(x, y, 12, 0.36, rng)
    stone = rng.choice([(158, 146, 130), (134, 130, 128), (150, 128, 108)])
    return with_alpha(tinted(_sunlit(rough * side / 2) ** 1.2, stone) + np.array((13, 17, 25)), height * 40)


def asteroids(side: int = 1024) -> Surface:
    """Many small rocks and a few big ones. The big ones leave the middle to the ships."""
    rng, centre, radius = Random(2), Vector2(side, side) / 2, side / 2 / SPREAD
    haze = _eased(_disc(side)[2], 1.15, 0.3) * 0.2
    field, rocks = with_alpha(tinted(np.ones_like(haze), (104, 96, 84)), haze), [_rock(seed) for seed in range(18)]
    for _ in range(520):
        at = polar(centre, radius * 0.97 * rng.random() ** 0.5, rng.uniform(0, 360))
        pygame.draw.aacircle(field, dim((196, 188, 170), rng.uniform(0.25, 0.6)), at, rng.uniform(1, 3.6))
    placed: list[tuple[Vector2, float]] = []
    for share in [0.2, 0.17, 0.15, 0.135] + [0.1] * 7 + [0.07] * 20 + [0.04] * 70:
        size, inner = share * radius, min(0.6, share * 4) ** 2
        spots = (polar(centre, (radius - size) * rng.uniform(inner, 1) ** 0.5, rng.uniform(0, 360)) for _ in range(60))
        clear = (at for at in spots if all(at.distance_to(other) > (size + room) * 0.92 for other, room in placed))
        if spot := next(clear, None):
            placed.append((spot, size))
            rock = pygame.transform.smoothscale(rng.choice(rocks), (size * 2, size * 2))
            field.blit(rock, rock.get_rect(center=spot))
    return field


def dust(side: int = 640) -> Surface:
    out, (x, y) = _disc(side)[2], np.indices((side, side), "f")
    push_x, push_y = (_fractal(side, seed, 2.6, 4) * 0.022 * side for seed in (57, 97))
    billows = _sampled(_fractal(side, 7, 1.85, 4), x + push_x, y + push_y)
    thick = _eased(out - billows * 0.09, 1.1, 0.55) * _eased(out, SPREAD, 1) * np.clip(0.7 + billows * 0.2, 0, 1)
    sunward = billows - np.roll(billows, (side // 65, side // 50), (0, 1))
    tone = 0.42 + sunward * 0.22 + billows * 0.1
    return with_alpha(_graded(tone, (0, 0.45, 1), ((44, 22, 44), (116, 60, 78), (206, 140, 122))), thick)


def _whirled(side: int, seed: int, twist: Field, x: Field, y: Field) -> Field:
    angle, reach = np.arctan2(y, x) + twist, np.hypot(x, y) * side / 2 / SPREAD
    return _sampled(_fractal(side, seed, 1.7, 4), reach * np.cos(angle), reach * np.sin(angle))


def ion_storm(side: int = 640) -> Surface:
    """A whirl of blue gas, with lightning along its folds."""
    x, y, out = _disc(side)
    gas = _whirled(side, 11, 2.4 * (1 - out), x, y)
    fold, charge = abs(_fractal(side, 12, 1.95, 3)), _eased(_fractal(side, 13, 3, 3), -0.2, 1)
    light = tinted(np.clip(0.6 + gas * 0.3, 0, 2) ** 1.6, (28, 48, 140))
    light += tinted(np.exp(-fold * 22) * charge, (190, 210, 255)) + tinted(np.exp(-fold * 4) * charge, (26, 44, 90))
    fade = _eased(out, 1.14, 0.76)
    return _shining(light * fade[..., None], fade * 0.5)


def gravity_well(side: int = 768) -> Surface:
    """A black core in a ring of bent light, at the foot of a funnel of contours."""
    x, y, out = _disc(side)
    depth, core = np.log(out.clip(1e-3)), 0.17
    gas = np.clip(0.6 + 0.28 * _whirled(side, 21, -3.4 * depth, x, y), 0.05, 2)
    contours = np.exp(-((np.sin(depth * 15) * out * 9) ** 2))
    spokes = np.exp(-((np.sin((np.arctan2(y, x) - depth * 0.7) * 9) * out * 17) ** 2))
    light = tinted(np.maximum(contours, spokes * 0.6) * (0.5 - 0.26 * out), (170, 110, 200))
    light += tinted(gas * np.exp(-(out - core) * 3.4), (128, 44, 136))
    light += tinted(gas * np.exp(-abs(out - core) * 13) * (1 - 1.6 * (x + y)), (220, 170, 150))
    light *= (_eased(out, core - 0.012, core) * _eased(out, 1.03, 0.85))[..., None]
    light += tinted(np.exp(-(((out - core) * 110) ** 2)), (255, 236, 250))
    return _shining(light, _eased(out, 1.1, core))


def gate() -> Surface:
    """Here the pylons' tips are the edge."""
    ring = Relief(GATE, "civil", 560).lit(-115)
    side = round(560 * 1.04 * SPREAD)
    (x, y, out), centre = _disc(side), Vector2(side, side) / 2
    pool = out / 0.66
    angle = np.arctan2(y, x) + 5 * pool
    arms = _sampled(_fractal(256, 2, 1.6, 4), np.cos(angle) * (50 + pool * 30), np.sin(angle) * 60)
    light = tinted(np.clip(0.42 + arms * 0.2, 0.05, 2) * (0.6 + pool.clip(0, 1) ** 3), (50, 220, 170))
    light = (light + tinted(np.exp(-pool * 5), (260, 280, 260))) * (pool < 1)[..., None]
    picture = _shining(light + tinted(_eased(out, SPREAD, 0.2), (14, 70, 54)), (pool < 1) * 0.9)
    picture.blit(ring, ring.get_rect(center=centre))
    for degrees in (side * turn for turn in PYLONS for side in (1, -1)):
        for radius, colour in ((44, RIGHT), (20, WHITE)):
            lamp = glow_sprite(radius, colour)
            picture.blit(lamp, lamp.get_rect(center=polar(centre, 157, degrees)), special_flags=pygame.BLEND_RGB_ADD)
    return picture


MASTERS: dict[str, Callable[[], Surface]] = {
    each.__name__: each for each in (dust, asteroids, gravity_well, ion_storm, moon, gate)
}
