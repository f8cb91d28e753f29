"""One ship on the screen: its hull and its engines' light."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, Vector2
from pygame.transform import scale_by

from game.ui.art.hulls import seen_from_afar, small_ship_sprite, turned_hull
from game.ui.art.models import Model, plan_of
from game.ui.art.plates import both_sides
from game.ui.art.scars import DYING, UNHARMED, Harm, scarred
from game.ui.effects.light import Light, coarse, glow, streak
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import faded, packed, trimmed
from game.ui.kit.sprites import sprite
from game.ui.preferences import settings

DETAILED = 64
"""The length in pixels from which a ship gets live engines and fires."""
HEADINGS = 48
FLICKERS, FLICKER_RATE = 4, 11
"""An engine has so many pictures, and shows so many in a second."""


class Ship(NamedTuple):
    """A hull on the screen. Its heading is degrees clockwise from east."""

    model: Model
    at: Vector2
    heading: float
    length: float
    throttle: float = 0

    def point(self, x: float, y: float) -> Vector2:
        """Where a point given in hull units is."""
        return self.at + Vector2(x, y).rotate(self.heading) * (self.length / 100)


_Pose = tuple[Model, float, float, float]
"""A ship but for where it is."""


@sprite
def _hull(model: Model, length: int, heading: float, harm: Harm, only_blitted: bool) -> Surface:
    hull = scarred(trimmed(turned_hull(model, length, heading)), model, length, heading, harm)
    return packed(hull) if only_blitted else hull


@lru_cache(maxsize=256)
def _engine_lights(pose: _Pose, lit: tuple[int, int], flicker: int, scale: float, flashes: bool) -> tuple[Light, Light]:
    """Under a hull at the origin, and over it. Every so many nozzles are `lit`, from the first that is given."""
    ship = Ship(pose[0], Vector2(), *pose[1:])
    under, over, accent = Light(scale), Light(scale), ship.model.colour
    for x, y, width in both_sides(plan_of(ship.model).engines)[lit[0] :: lit[1]]:
        burn = 0.85 + 1.3 * ship.throttle + 0.07 * round(math.sin(flicker * math.tau / FLICKERS + y))
        streak(
            under, ship.point(x - width * 5.5 * burn, y), ship.point(x + 2, y), width * ship.length / 36, accent, 1.5
        )
        glow(over, ship.point(x - 1, y), width * ship.length / 48, accent, 0.8)
    return under, over


def draw_ship(
    paint: Painter,
    ship: Ship,
    clock: float = 0,
    opacity: float = 1,
    zooming: bool = False,
    harm: Harm = UNHARMED,
) -> None:
    """While the camera is `zooming`, a hull of nearly the right length is stretched, to spare making a new one."""
    if (pixels := ship.length * paint.scale) < DETAILED:
        length, heading = coarse(round(pixels)), round(ship.heading * HEADINGS / 360) % HEADINGS * 360 / HEADINGS
        image = small_ship_sprite(seen_from_afar(ship.model, length), length, heading, ship.throttle > 0.3)
        paint.stamp(image if opacity == 1 else faded(image, stepped(opacity, 5)), ship.at)
    elif opacity > 0.3:
        nozzles = len(both_sides(plan_of(ship.model).engines))
        lit = (harm.pattern % min(2, nozzles), 2) if harm.level >= DYING and nozzles else (0, 1)
        pose = ship.model, ship.heading, ship.length, stepped(clamp(ship.throttle, -0.3, 1), 4)
        under, over = _engine_lights(pose, lit, int(clock * FLICKER_RATE) % FLICKERS, paint.scale, settings.flashes)
        under.shine(paint, ship.at)
        _draw_hull(paint, ship, opacity, zooming, harm)
        over.shine(paint, ship.at)
        for y in (-9, 9) if ship.throttle < -0.25 and nozzles else ():  # braking, or backing away
            streak(paint, ship.point(66, y * 1.7), ship.point(42, y), ship.length / 16, ship.model.colour, 1.5)
    else:
        _draw_hull(paint, ship, opacity, zooming, harm)


def _draw_hull(paint: Painter, ship: Ship, opacity: float, zooming: bool, harm: Harm) -> None:
    pixels = ship.length * paint.scale
    turn = 1 if pixels > 160 else 3
    length = coarse(round(pixels)) if zooming else round(pixels / 2) * 2
    image = _hull(ship.model, length, round(ship.heading / turn) * turn % 360, harm, opacity == 1 and not zooming)
    image = image if opacity == 1 else faded(image, stepped(opacity, 5))
    paint.stamp(scale_by(image, pixels / length) if zooming else image, ship.at)
