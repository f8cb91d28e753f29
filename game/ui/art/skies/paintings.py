"""The skies. Each has one light, a dark middle, and little at the bottom left, where the caption goes."""

from collections.abc import Callable

import numpy as np

from game.ui.art.skies.bodies import BODIES
from game.ui.art.skies.brushes import blended, cloud, curled, fractal, glare, graded, patch, points, ramp, stars, wisps
from game.ui.art.skies.globe import Globe, belts, paint_moon
from game.ui.kit.pixels import Field, tinted

_VOID = np.array((4, 6, 14), np.float32)


def dawn() -> Field:
    """An ocean world at sunrise, with towns alight on its night side."""
    world, moon = BODIES["dawn"]
    sun = world.at + (world.radius + 2) * complex(np.exp(-1j * np.radians(64.5)))
    sky = _VOID + stars(1, patch(700 + 250j, 900, 260, -12))
    sky += cloud(patch(200 + 330j, 620, 380, -20), 11, (10, 30, 78), (6, 22, 30))
    sky += cloud(patch(1740 + 520j, 560, 400, -30), 14, (66, 18, 30), (34, 16, 6))
    sky += cloud(patch(1000 + 330j, 560, 330), 17, (20, 10, 38), (6, 2, 10))
    paint_moon(sky, moon, sun, 0.55, (170, 130, 120))
    globe = Globe(world, sun, 0.5)
    at, from_sun = globe.ground * 1750, abs(points() - sun)
    land, clouds = wisps(at, 3, 1.6, 8, 5), curled(at * 1.1, 4, 13, 7)
    cover, shadow = (ramp(fractal(clouds + step, 4, 1.45, 7), 0, 1.8) for step in (0, globe.towards * 3))
    ground = graded(
        land, (-2, 0.5, 0.66, 1.2, 2.2), ((5, 26, 74), (12, 76, 126), (36, 72, 58), (84, 84, 58), (120, 98, 72))
    )
    ground = blended(ground * (1 - 0.55 * shadow[..., None]), (200, 214, 234), cover * 0.92)
    day = ramp(globe.depth, 0.6, 0.05) * (0.48 + 0.56 * np.exp(-from_sun[globe.within] / 760))
    warmth = np.exp(-from_sun / 270)
    ground *= 0.05 + day[..., None] * (0.9 + tinted(warmth[globe.within], (0.7, 0.12, -0.35)))
    towns = ramp(fractal(at * 1.3, 5, 0.75, 20), 1.5, 3) * ramp(land, 0.4, 0.7) * ramp(day, 0.24, 0.06)
    globe.paint(sky, ground + tinted(towns * (1 - cover), (170, 110, 44)))
    air = globe.air(16) * (0.42 + 0.62 * np.exp(-from_sun / 620))
    sky += tinted(air * (1 - warmth), (46, 124, 255)) + tinted(air * warmth, (320, 170, 70))
    return sky + glare(sun, 37, (150, 68, 28), (230, 180, 116), 25.5)


def _ring_depth(orbit: Field) -> Field:
    grooves = np.clip(0.62 + 0.2 * fractal(orbit * 330 + 0j, 8, 1.15, 4), 0.1, 1)
    body = np.interp(
        orbit, (1.24, 1.27, 1.5, 1.54, 1.92, 1.94, 2, 2.02, 2.3, 2.32), (0, 0.2, 0.35, 0.9, 1, 0.06, 0.06, 0.7, 0.5, 0)
    )
    return np.asarray(grooves * body, np.float32)


def rings() -> Field:
    """A gas giant, its rings and its moons. Each of the first two throws its shadow on the other."""
    giant, *moons = BODIES["rings"]
    sun, tilt, opening = 215 + 215j, -21, 0.27
    sky = _VOID + stars(2, patch(900 + 300j, 1100, 220, 8))
    sky += cloud(patch(260 + 260j, 700, 330, 14), 21, (16, 30, 64), (16, 20, 22))
    sky += cloud(patch(1650 + 300j, 640, 300, 24), 24, (34, 16, 54), (22, 8, 14))
    for moon in moons:
        paint_moon(sky, moon, sun, 0.15, (128, 124, 130))
    globe, level = Globe(giant, sun, 0.02), complex(np.exp(-1j * np.radians(tilt)))
    flat, light, upright = globe.around * level, globe.towards * level, (1 - opening**2) ** 0.5
    face = flat[globe.within]
    to_ring = -(face.imag * upright - globe.depth * opening) / (light.imag * upright)
    crossing = np.hypot(abs(face + light * to_ring), globe.depth)
    day = globe.day() * (1 - 0.8 * _ring_depth(crossing) * (to_ring > 0))
    clouds = belts(globe, tilt, 31, [(44, 36, 58), (94, 62, 72), (110, 98, 106), (140, 130, 130), (66, 84, 118)])
    globe.paint(sky, clouds * (0.035 + 0.86 * day[..., None]) + _VOID * 0.7)
    sky += globe.lit_air(7, (70, 84, 120))
    near = flat.imag / opening * upright
    orbit, sunward = np.hypot(abs(flat), near), (flat / light).real
    shadow = ramp(np.sqrt(np.maximum(orbit**2 - sunward**2, 0)), 1.02, 0.97) * (sunward < 0)
    ice = graded(orbit, (1.25, 1.6, 1.9, 2.3), ((70, 68, 88), (126, 110, 106), (132, 128, 134), (84, 98, 130)))
    seen = np.where(near > 0, 1, np.clip(globe.altitude + 0.5, 0, 1))
    sky = blended(sky, ice * (0.8 - 0.74 * shadow[..., None]), _ring_depth(orbit) * seen)
    return sky + glare(sun, 13, (50, 58, 84), (200, 200, 210), -8)


def ember() -> Field:
    """A swollen red sun over a world of lava."""
    red_sun, world, moon = BODIES["ember"]
    sky = _VOID + stars(3, patch(1500 + 250j, 700, 300), 3600)
    sky += cloud(patch(260 + 240j, 800, 430, 20), 31, (58, 10, 14), (30, 8, 2))
    sky += cloud(patch(1760 + 380j, 520, 380, -40), 34, (24, 9, 24), (16, 4, 4))
    star = Globe(red_sun, 0, 0)
    height, bearing = np.maximum(star.altitude, 0), np.exp(1j * np.angle(star.around))
    flames = wisps(bearing * (330 + height * 0.35), 35, 1.6, 5, 12)
    sky += tinted(np.exp(-height / (20 * np.exp(0.5 * flames))), (170, 40, 12))
    sky += tinted(np.exp(-height / 150), (74, 10, 8))
    heat = 0.36 * fractal(star.ground * 620, 36, 1.5, 50) + 0.34 * wisps(star.ground * 420, 37, 1.8, 9, 6)
    fire = graded(
        heat + 1.9 * (1 - star.depth) ** 2,
        (-1.6, -0.5, 0.6, 2),
        ((36, 3, 6), (84, 10, 10), (128, 24, 12), (214, 78, 30)),
    )
    star.paint(sky, fire)
    paint_moon(sky, moon, red_sun.at, 0.3, (150, 56, 44))
    globe = Globe(world, red_sun.at, 0.62)
    at = curled(globe.ground * 900, 38, 5, 12)
    rough, unrest = globe.relief(1000, 39), ramp(fractal(at, 40, 2.2, 6), -0.9, 1.3)
    rock = tinted((0.09 + globe.day(0.3)) * np.clip(1 + 0.3 * rough, 0.2, 2), (78, 38, 38))
    rift = abs(fractal(at, 41, 1.95, 9))
    lava = np.exp(-rift * 15) + 0.24 * np.exp(-rift * 3) + 0.4 * np.exp(-abs(fractal(at, 42, 1.8, 26)) * 12) * unrest
    lava *= unrest * ramp(globe.depth, 0, 0.3)
    globe.paint(sky, rock + graded(lava, (0, 0.3, 0.8, 1.5), ((0, 0, 0), (62, 8, 2), (176, 44, 8), (240, 130, 40))))
    return sky + globe.lit_air(13, (190, 56, 30))


def ice() -> Field:
    """A cracked moon of ice, under the blue giant that kneads it."""
    moon, parent, far = BODIES["ice"]
    sun = 300 + 225j
    sky = _VOID + stars(4, patch(700 + 400j, 1000, 200, 18), 7000)
    sky += cloud(patch(420 + 330j, 820, 260, 18), 41, (14, 24, 54), (14, 20, 26))
    sky += cloud(patch(1700 + 760j, 560, 260, -20), 44, (14, 14, 46), (8, 6, 16))
    paint_moon(sky, far, sun, 0.3, (130, 140, 160))
    giant = Globe(parent, sun + 380j, 0.3)
    clouds = belts(giant, 24, 45, [(18, 34, 104), (34, 66, 150), (52, 100, 176), (84, 130, 190), (164, 190, 220)])
    giant.paint(sky, clouds * (0.04 + 0.92 * giant.day(0.14)[..., None]) + _VOID * 0.7)
    sky += giant.lit_air(9, (50, 96, 190))
    globe = Globe(moon, sun + 520, 0.72)
    at, rng = globe.ground * 1300, np.random.default_rng(46)
    ground = graded(wisps(at, 47, 1.55, 5, 6), (-2, 0, 2), ((84, 116, 156), (150, 178, 206), (206, 218, 232)))
    bent = curled(at, 48, 2.2, 26)
    for _ in range(150):
        through, radius = rng.choice(at), rng.uniform(300, 1800)
        width = 0.5 + 3.4 * rng.random() ** 6
        centre = through + radius * np.exp(2j * np.pi * rng.random())
        across, length = (abs(bent - centre) - radius) / width, np.exp(-((abs(at - through) / (130 * width + 60)) ** 2))
        ground = blended(ground, (226, 236, 248), np.exp(-((across - 1.7) ** 2)) * length * 0.55)
        ground = blended(ground, (70, 44, 48) if width > 1.3 else (26, 60, 104), np.exp(-(across**2)) * length * 0.85)
    light = (0.045 + 0.95 * globe.day(0.02) ** 1.2) * np.clip(1 + 0.11 * globe.relief(1300, 49), 0.3, 2)
    globe.paint(sky, ground * light[..., None] * (0.84, 0.93, 1))
    sky += globe.lit_air(6, (50, 84, 130))
    return sky + glare(sun, 11, (44, 60, 96), (190, 206, 230), 12)


def eclipse() -> Field:
    """A black disc and its corona, over a world in its shadow."""
    disc, world, moon = BODIES["eclipse"]
    sky = _VOID + stars(5, patch(500 + 400j, 900, 240, -24), 6400)
    sky += cloud(patch(330 + 470j, 720, 280, -24), 51, (18, 13, 42), (10, 6, 12))
    paint_moon(sky, moon, disc.at, 0.5, (120, 110, 130))
    globe = Globe(disc, disc.at - 1 + 0.8j, 1)
    height, angle = np.maximum(globe.altitude, 0), np.angle(globe.around)
    angle = angle + 0.2 * np.sin(2 * angle + 0.7) * -np.log1p(height / disc.radius)
    bearing = np.exp(1j * angle)
    reach = np.exp(0.24 * fractal(bearing * 60, 52, 2.3, 6) + 0.36 * np.cos(2 * angle + 0.7))
    threads = 1 + 0.17 * fractal(bearing * (210 + height * 0.05), 53, 1.45, 14) * ramp(height, -10, 60)
    sky += tinted(np.exp(-height / (112 * reach)) * threads, (40, 38, 68))
    sky += tinted(np.exp(-height / (36 * reach)) * threads, (112, 102, 96)) + tinted(
        np.exp(-height / 5), (120, 110, 104)
    )
    tongues = ramp(wisps(globe.around * 200, 54, 1.8, 4, 20) - height / 7, 0.5, 1.5)
    sky = blended(sky, (250, 96, 110), tongues * 0.85)
    globe.paint(sky, tinted(1 + 0.13 * fractal(globe.ground * 300, 55), (5, 5, 10)))
    below = Globe(world, disc.at, 0.9)
    cover = ramp(wisps(below.ground * 1800, 56, 1.5, 12, 7), -0.6, 1.8)
    below.paint(sky, _VOID * 0.7 + tinted((0.25 + cover) * ramp(below.depth, 0.55, 0), (44, 36, 62)))
    sky += below.lit_air(18, (54, 34, 96)) + below.lit_air(4, (130, 60, 20))
    return sky + glare(disc.at + globe.towards * (disc.radius + 1), 14, (66, 56, 70), (230, 214, 196), -20)


def veil() -> Field:
    """Green gas round a young star, and the crescents of its worlds."""
    world, far, moon = BODIES["veil"]
    sun = 1530 + 235j
    sky = _VOID + stars(6, patch(1300 + 250j, 900, 300), 6400)
    sky += cloud(patch(1500 + 230j, 640, 250, 14), 61, (6, 54, 56), (14, 26, 16))
    sky += cloud(patch(190 + 520j, 520, 300, -58), 64, (4, 42, 46), (6, 30, 16))
    sky += cloud(patch(1050 + 1010j, 760, 200, -8), 67, (6, 28, 52), (4, 22, 20))
    at = curled(points() * 0.42, 68, 13)
    shell = abs((points() - (930 + 590j)).real / 1.62 + 1j * (points().imag - 590)) / 500 + 0.085 * fractal(at, 69, 1.9)
    sheets = sum(
        np.exp(-np.where(shell > edge, (shell - edge) * 13, (edge - shell) * 90)) for edge in (0.95, 1.06, 1.2)
    )
    sky += tinted(sheets * ramp(fractal(at, 70, 1.9), -0.7, 1.8), (12, 52, 46))
    for body in (far, moon):
        paint_moon(sky, body, sun, 0.66, (150, 200, 190))
    globe = Globe(world, sun - 700, 0.74)
    clouds = belts(globe, -32, 71, [(30, 76, 84), (70, 130, 124), (130, 176, 156), (186, 206, 180)])
    globe.paint(sky, clouds * (0.03 + globe.day(0.12)[..., None]) + _VOID * 0.7)
    sky += globe.lit_air(9, (50, 140, 130))
    return sky + glare(sun, 14, (30, 76, 68), (180, 220, 200), 14)


PAINTINGS: dict[str, Callable[[], Field]] = {each.__name__: each for each in (dawn, rings, ember, ice, eclipse, veil)}
