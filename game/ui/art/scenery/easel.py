"""A scene being painted. A place on its stage runs from -1 to 1 each way, and a length is a share of its `unit`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.art.models import Model, plan_of
from game.ui.art.plates import both_sides
from game.ui.art.scenery.brush import add_glow, add_ray
from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.lamps import Lamp, Motion
from game.ui.art.scenery.lights import LIGHTING
from game.ui.art.scenery.rocks import add_rocks
from game.ui.art.scenery.sky import add_star, sky
from game.ui.art.scenery.solids import Solid
from game.ui.art.scenery.vessels import SOUND, Damage, add_ship
from game.ui.art.scenery.worlds import Kind, add_planet
from game.ui.art.ship import Ship
from game.ui.kit.canvas import Point
from game.ui.kit.theme import WHITE, Colour, dim, mix

DEPTH = 10
"""Of a solid subject, where the easel's unit is five of the camera's."""
_WORLDS: tuple[tuple[Kind, float, float, float], ...] = (
    ("gas", 0.78, -0.76, 0.36),
    ("gas", 0.75, 1.25, 0.62),
    ("gas", -0.9, 1.1, 0.42),
    ("ringed", 0.62, -0.64, 0.13),
    ("ringed", 0.85, -0.7, 0.24),
    ("living", 0.3, 1.9, 0.8),
    ("barren", 0.7, -0.66, 0.15),
)


class Party(NamedTuple):
    """The people on a landing ground."""

    afoot: int = 0
    down: int = 0
    leaving: bool = False


class Sitting(NamedTuple):
    """All that decides a picture."""

    subject: str
    light: str
    seed: int
    other: Model
    """The ship that is met, or one like those that are."""
    flagship: Model
    company: tuple[Model, ...] | None = None
    """All the other ships of a fleet, where they are known."""
    party: Party = Party()
    adrift: bool = False
    """Whether the other ships' engines are out."""


class Easel:
    """The seed may mirror the scene, so every place and heading goes through `at` and `heading`."""

    def __init__(self, sitting: Sitting, size: tuple[int, int], stage: FRect) -> None:
        self.light, self.lit = sitting.light, LIGHTING[sitting.light]
        self.other, self.own, self.company = sitting.other, sitting.flagship, sitting.company
        self.party, self.burn = sitting.party, 0 if sitting.adrift else 1
        self.rng, self.stage = Random(f"{sitting.subject} {sitting.seed}"), stage
        self.unit, self.flip = min(stage.width * 1.08, stage.height * 1.2), self.rng.choice((1, -1))
        self.camera = Camera(Vector2(stage.center), self.unit * 2)
        self.sun = self.at(-0.7, -0.72, 0.1)
        self.picture, self.lamps = Surface(size, 0, 32), list[Lamp]()

    def seed(self) -> int:
        return self.rng.randrange(9973)

    def at(self, x: float, y: float, give: float = 0) -> Vector2:
        x, y = (each + self.rng.uniform(-give, give) for each in (x, y))
        return self.stage.center + Vector2(x * self.flip * self.stage.width, y * self.stage.height) / 2

    def heading(self, degrees: float, give: float = 0) -> float:
        degrees += self.rng.uniform(-give, give)
        return degrees if self.flip > 0 else 180 - degrees

    def lamp(self, motion: Motion, at: Point, radius: float, colour: Colour) -> None:
        height = self.picture.height
        self.lamps.append(Lamp(motion, Vector2(at) / height, radius * self.unit / height, colour))

    def glow(self, at: Point, radius: float, colour: Colour, strength: float = 1) -> None:
        add_glow(self.picture, at, radius * self.unit, colour, strength)

    def spark(self, at: Point, radius: float, colour: Colour) -> None:
        """A glow with a white heart."""
        self.glow(at, radius, colour, 0.9)
        self.glow(at, radius * 0.28, WHITE, 1.4)

    def gas(self, strength: float = 1) -> None:
        self.picture = sky(self.picture.size, self.light, self.seed(), self.at(-0.2, -0.1, 0.25), strength)

    def star(self, radius: float = 0.013) -> None:
        add_star(self.picture, self.sun, radius * self.unit, self.light)

    def planet(self, at: Point, radius: float, kind: Kind, day: float = 1) -> None:
        add_planet(self.picture, at, radius * self.unit, self.light, self.sun, self.seed(), kind, day)

    def space(self, world: bool = True) -> None:
        """Gas, the sun and, in one of a few places, a world."""
        self.gas()
        self.star()
        if self.rng.random() < 0.6:
            self.planet(self.at(self.rng.choice((-0.88, 0.86)), 0.1, 0.08), self.rng.uniform(0.014, 0.035), "barren")
        if world:
            kind, x, y, radius = self.rng.choice(_WORLDS)
            self.planet(self.at(x, y, 0.08), radius, kind, 0.45)

    def rocks(self, at: Point, spread: Point, count: int, largest: float, degrees: float = -22) -> None:
        reach, slant = Vector2(spread) * self.unit, self.heading(degrees, 8)
        add_rocks(self.picture, at, reach, count, largest * self.unit, self.light, self.sun, self.seed(), slant)

    def ship(
        self,
        model: Model,
        at: Point,
        heading: float,
        length: float,
        throttle: float = 0,
        haze: float = 0,
        damage: Damage = SOUND,
    ) -> Ship:
        ship = Ship(model, Vector2(at), heading, max(8, length * self.unit), throttle)
        add_ship(self.picture, ship, self.light, self.sun, haze, damage)
        for x, y, width in both_sides(plan_of(model).engines) if throttle and not haze else ():
            self.lamp("breathe", ship.point(x - 2, y), width * length / 30, model.colour)
        return ship

    def wake(self, model: Model, at: Vector2, heading: float, length: float, reach: float) -> None:
        """The light that a ship leaves behind it, for `reach` of its lengths."""
        wide = length * self.unit
        end = at - Vector2(wide * reach, 0).rotate(heading)
        add_ray(self.picture, at, end, (wide / 8, wide / 14), dim(model.colour, 0.4), 2)

    def shoot(self, layers: Sequence[Sequence[Solid]], *bulbs: Bulb) -> None:
        """Solids in the light of the sun, and of any bulbs."""
        lit, (x, y) = self.lit, (self.sun - self.stage.center).normalize() * 100
        key, back = Bulb((x, y, -45), mix(lit.sun, lit.tint, 0.5), 1.15), Bulb((-x, -y * 0.3, 40), lit.air, 0.3)
        ambient = mix(dim(lit.far_gas, 0.5), (36, 38, 46), 0.5)
        self.camera.shoot(self.picture, layers, Air([key, back, *bulbs], ambient, dim(lit.gas, 0.36), DEPTH + 2, 75))

    def flagship(self, towards: Point, searching: bool = False, at: Point | None = None, length: float = 0.18) -> Ship:
        """It comes in from a lower corner."""
        place = Vector2(at or self.at(0.66, 0.68, 0.04))
        way = Vector2(towards) - place
        if searching:
            nose, colour = place + way.normalize() * length * self.unit * 0.44, mix(self.own.colour, WHITE, 0.6)
            add_ray(self.picture, nose, place + way * 1.15, (self.unit / 300, self.unit / 11), dim(colour, 0.75), 1.3)
        return self.ship(self.own, place, way.as_polar()[1], length, 0.6)
