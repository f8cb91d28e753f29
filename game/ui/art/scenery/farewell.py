"""The last picture of a run: the flagship among friends, adrift in pieces, or in the pursuit's searchlights."""

from typing import NamedTuple

from pygame import BLEND_RGB_MAX, FRect, Surface, Vector2

from game.rules.looks import SIZES
from game.ui.art.models import Model
from game.ui.art.scenery.artefacts import add_gate
from game.ui.art.scenery.brush import add_ray, add_veil
from game.ui.art.scenery.camera import Camera
from game.ui.art.scenery.easel import DEPTH, Easel, Sitting
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.sky import sky
from game.ui.art.scenery.vessels import Damage
from game.ui.kit.theme import FIRE, WHITE, dim, mix

LIGHTS = {"won": "gold", "destroyed": "ice", "taken": "red"}
_ESCORTS = (-0.5, -0.27), (-0.44, 0.3), (0.42, 0.3), (0.36, -0.3)
_RING = (
    (-1.25, -0.3, 0.5),
    (1.3, -0.24, 0.62),
    (-1.0, 0.36, 0.3),
    (0.95, 0.38, 0.34),
    (0.6, -0.46, 0.2),
    (-0.6, -0.48, 0.2),
)
"""Where each of the captors is, from the flagship, and its length."""


class Farewell(NamedTuple):
    """All that decides the picture."""

    ending: str
    seed: int
    flagship: Model
    wounds: int
    escorts: tuple[Model, ...]
    pursuer: Model


def _home(easel: Easel, scene: Farewell, at: Vector2) -> None:
    rng, unit = easel.rng, easel.unit
    easel.sun = at + Vector2(0.95, -0.2) * unit
    easel.picture = sky(easel.picture.size, easel.light, easel.seed(), easel.sun - (unit / 2, 0), 1.25)
    easel.star(0.055)
    easel.planet(at + Vector2(1.75, 0.85) * unit, 1, "living", 0.9)
    add_gate(easel, at + Vector2(-1.3, 0.08) * unit, DEPTH * 1.05)
    for count, length, haze in ((46, 0.05, 0.65), (12, 0.11, 0.4), (3, 0.24, 0.2)):
        for number in range(count):
            spot = at + Vector2(0.75 + 1.05 * (number + rng.random()) / count, rng.uniform(-0.5, 0.42)) * unit
            model = scene.flagship.plain._replace(shape=rng.choice(SIZES[2:]))
            if spot.distance_to(easel.sun) > unit * length * 1.2:
                easel.ship(model, spot, 178, length * rng.uniform(0.8, 1.2), 0.5, haze)
    fleet = [(each, at + Vector2(spot) * unit, 0.19, 0) for each, spot in zip(scene.escorts, _ESCORTS, strict=False)]
    for model, spot, length, wounds in (*fleet, (scene.flagship, at - (unit * 0.05, 0), 0.66, scene.wounds)):
        easel.wake(model, spot, -5, length, 2.4)
        easel.ship(model, spot, -5, length, 0.8, damage=Damage(wounds))


def _adrift(easel: Easel, scene: Farewell, at: Vector2) -> None:
    unit = easel.unit
    easel.sun = at + Vector2(-1.1, -0.3) * unit
    easel.picture = sky(easel.picture.size, easel.light, easel.seed(), at, 0.85)
    easel.star(0.014)
    easel.planet(at + Vector2(1.45, 0.55) * unit, 0.8, "barren", 0.5)
    easel.rocks(at, (1.2, 0.14), 200, 0.012, -8)
    for way in (-7, 4, 15):
        end = easel.sun + (at - easel.sun).rotate(way) * 2.4
        add_ray(easel.picture, easel.sun, end, (unit / 90, unit / 8), dim(easel.lit.air, 0.18))
    stern = easel.ship(scene.flagship, at + Vector2(-0.1, 0.04) * unit, -24, 0.86, damage=Damage(4, (-99, 3), 1, 0.5))
    easel.ship(scene.flagship, at + Vector2(0.12, -0.04) * unit, 12, 0.86, damage=Damage(2, (3, 99), 2, 0.3))
    easel.rocks(stern.point(14, 0), (0.16, 0.05), 70, 0.016, 72)
    easel.glow(stern.point(3, 0), 0.2, FIRE, 0.35)
    easel.lamp("embers", stern.point(5, 0), 0.3, FIRE)
    easel.spark(stern.point(-24, 0), 0.05, scene.flagship.colour)
    easel.lamp("signal", stern.point(-24, 0), 0.2, scene.flagship.colour)


def _taken(easel: Easel, scene: Farewell, at: Vector2) -> None:
    unit, rng = easel.unit, easel.rng
    easel.sun = at + Vector2(-0.75, -0.2) * unit
    easel.picture = sky(easel.picture.size, easel.light, easel.seed(), at)
    easel.star(0.016)
    for _ in range(60):
        spot = at + Vector2(rng.choice((-1, 1)) * rng.uniform(0.5, 2), rng.uniform(-0.55, 0.5)) * unit
        model = scene.pursuer._replace(shape=rng.choice(SIZES[1:]))
        easel.ship(model, spot, (at - spot).as_polar()[1], rng.uniform(0.04, 0.09), 0.6, 0.65)
    easel.ship(scene.flagship, at, 14, 0.56, damage=Damage(scene.wounds))
    for x, y, length in _RING:
        spot, light = at + Vector2(x, y) * unit, dim(mix(scene.pursuer.colour, WHITE, 0.6), 0.42)
        add_ray(easel.picture, spot, at + (at - spot) * 0.3, (unit / 120, unit / 6), light, 0.7)
        model = scene.pursuer._replace(shape=SIZES[-1 if length > 0.4 else 2])
        easel.ship(model, spot, (at - spot).as_polar()[1], length, 0.4, 0.05)


def paint_farewell(scene: Farewell, top: float, words: float, size: tuple[int, int]) -> Painting:
    """The ships keep between `top` and `words`, which are shares of its height. It is dark beneath them."""
    width, height = size
    stage = FRect(0, top * height, width, (words - top) * height)
    easel = Easel(Sitting("farewell", LIGHTS[scene.ending], scene.seed, scene.pursuer, scene.flagship), size, stage)
    easel.flip, easel.unit = 1, min(stage.height * 1.1, width / 3.5)
    easel.camera = Camera(Vector2(stage.center), easel.unit * 1.7)
    {"won": _home, "destroyed": _adrift, "taken": _taken}[scene.ending](easel, scene, Vector2(stage.center))
    add_veil(easel.picture, (0, stage.bottom - stage.height * 0.14), (0, stage.bottom + stage.height * 0.2), 0.86)
    add_veil(easel.picture, (0, stage.top * 1.2), (0, 0), 0.55)
    return Painting(easel.picture, tuple(easel.lamps))


def paint_skies(lights: tuple[str, ...], seed: int, words: float, size: tuple[int, int]) -> Surface:
    """Each sector's gas, side by side."""
    width, height = size
    picture = Surface(size, 0, 32)
    for number, light in enumerate(lights):
        heart = (number + 0.5) * width / len(lights)
        layer, reach = sky(size, light, seed + number, (heart, height * words / 2), 0.75), width / len(lights)
        for way in (-1, 1):
            if 0 <= number + way < len(lights):
                add_veil(layer, (heart + way * reach * 0.15, 0), (heart + way * reach * 0.85, 0), 1)
        picture.blit(layer, special_flags=BLEND_RGB_MAX)
    add_veil(picture, (0, (words - 0.12) * height), (0, (words + 0.06) * height), 0.86)
    return picture
