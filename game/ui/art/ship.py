"""One ship on the screen: its hull and its engines' light."""

import math
from typing import NamedTuple

from pygame import Vector2
from pygame.transform import scale_by

from game.ui.art.hulls import hull_sprite, small_ship_sprite
from game.ui.art.models import Model, plan_of
from game.ui.art.plates import both_sides
from game.ui.art.scars import DYING, UNHARMED, Harm, scarred
from game.ui.effects.light import coarse, glow, streak
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import faded

DETAILED = 64
"""The length in pixels from which a ship gets live engines and fires."""
HEADINGS = 48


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


def draw_ship(
    paint: Painter,
    ship: Ship,
    clock: float = 0,
    opacity: float = 1,
    zooming: bool = False,
    harm: Harm = UNHARMED,
) -> None:
    """While the camera is `zooming`, a hull of nearly the right length is stretched, to spare making a new one."""
    accent, pixels = ship.model.colour, ship.length * paint.scale
    if pixels < DETAILED:
        heading = round(ship.heading * HEADINGS / 360) % HEADINGS * 360 / HEADINGS
        image = small_ship_sprite(ship.model, coarse(round(pixels)), heading, ship.throttle > 0.3)
        paint.stamp(image if opacity == 1 else faded(image, stepped(opacity, 5)), ship.at)
        return
    nozzles = both_sides(plan_of(ship.model).engines) if opacity > 0.3 else []
    nozzles = nozzles[harm.pattern % 2 if len(nozzles) > 1 else 0 :: 2] if harm.level >= DYING else nozzles
    for x, y, width in nozzles:
        burn = 0.85 + 1.3 * stepped(clamp(ship.throttle, -0.3, 1), 4) + 0.07 * round(math.sin(clock * 17 + y))
        streak(
            paint, ship.point(x - width * 5.5 * burn, y), ship.point(x + 2, y), width * ship.length / 36, accent, 1.5
        )
    turn = 1 if pixels > 160 else 3
    length = coarse(round(pixels)) if zooming else round(pixels / 2) * 2
    heading = round(ship.heading / turn) * turn % 360
    image = scarred(hull_sprite(ship.model, length, heading), ship.model, length, heading, harm)
    image = image if opacity == 1 else faded(image, stepped(opacity, 5))
    paint.stamp(scale_by(image, pixels / length) if zooming else image, ship.at)
    for x, y, width in nozzles:
        glow(paint, ship.point(x - 1, y), width * ship.length / 48, accent, 0.8)
    for y in (-9, 9) if ship.throttle < -0.25 and nozzles else ():  # braking, or backing away
        streak(paint, ship.point(66, y * 1.7), ship.point(42, y), ship.length / 16, accent, 1.5)
