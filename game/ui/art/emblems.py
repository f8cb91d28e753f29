"""A small scene for each lesson, within a circle."""

import math
from collections.abc import Callable
from zlib import crc32

from pygame import Vector2

from game.rules.scenario import Scenario
from game.ui.art.bridge_figures import chair_sprite, console_sprite, looks_of, seated_sprite
from game.ui.art.dice import draw_blank_die
from game.ui.art.likeness import draw_likeness, ship_shown, showing
from game.ui.art.models import usual_model
from game.ui.art.scars import DYING, UNHARMED, Harm
from game.ui.art.ship import Ship, draw_ship
from game.ui.art.waymarks import draw_arc, draw_chevron
from game.ui.art.zones import draw_edge, draw_zone
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion
from game.ui.effects.light import glow
from game.ui.effects.mass_driver import draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.effects.shield import crossing, draw_shield
from game.ui.kit.canvas import Point, polar
from game.ui.kit.icons import icon
from game.ui.kit.painter import Painter
from game.ui.kit.theme import ENEMY, GOLD, LEADERSHIP, MUTED, PLAYER, RIGHT, SPACE, Colour, mix
from game.ui.kit.widgets import arrow

FAULT, NEW = "a fault", "a new lesson"


class _Easel:
    """Its circle is 50 units in radius. At a `clock` of 0, everything is at its best."""

    def __init__(self, paint: Painter, centre: Point, radius: float, clock: float) -> None:
        self.paint, self.centre, self.unit, self.clock = paint, Vector2(centre), radius / 50, clock

    def at(self, x: float, y: float) -> Vector2:
        return self.centre + Vector2(x, y) * self.unit

    def loop(self, start: float, seconds: float = 2.4, end: float = 1.3) -> float:
        return (start + self.clock / seconds) % end

    def ship(
        self, side: int, size: str, at: Point, heading: float, length: float, throttle: float = 0, harm: Harm = UNHARMED
    ) -> Ship:
        drift = Vector2(0, 0.8 * self.unit * math.sin(self.clock * 0.9) * (1 - 2 * side))
        ship = Ship(usual_model(side, size), self.at(*at) + drift, heading, length * self.unit, throttle)
        draw_ship(self.paint, ship, self.clock, harm=harm)
        return ship

    def beam(self, start: Vector2, end: Vector2, width: float = 5, colour: Colour = PLAYER) -> None:
        draw_beam(self.paint, start, end, colour, width * self.unit, 1, age=self.clock)

    def blast(self, at: Vector2, radius: float, seed: int = 1) -> None:
        draw_explosion(self.paint, at, radius * self.unit, seed, self.loop(0.22, 1.8, 1))

    def missile(self, start: Vector2, end: Vector2, flown: float, launch: int, colour: Colour = ENEMY) -> None:
        draw_missile(self.paint, start, end, self.loop(flown), colour, launch, 0.5 * self.unit)

    def die(self, x: float, y: float, size: float, face: str, success: bool, colour: Colour = PLAYER) -> None:
        at = self.at(x, y + math.sin(self.clock * 1.3 + x) * (self.clock > 0))
        draw_blank_die(self.paint, 10, at, size * self.unit, colour, success, False)
        self.paint.text(face, at, size * self.unit * 0.85, SPACE if success else MUTED, "heading", "centre")


def _first_battle(easel: _Easel) -> None:
    enemy, own = easel.ship(1, "small", (23, -23), 135, 32), easel.ship(0, "medium", (-13, 13), -45, 54)
    easel.beam(own.point(42, 0), enemy.point(20, 0))
    easel.blast(enemy.point(20, 0), 8)


def _cadet(easel: _Easel) -> None:
    enemy = easel.ship(1, "medium", (9, -9), 135, 60)
    for flank in (-1, 1):
        easel.missile(enemy.point(10, 26 * flank), easel.at(-30, 30), 0.62 + flank * 0.1, 30 * flank)


def _range_bands(easel: _Easel) -> None:
    for radius, sweep, colour in ((27, 84, PLAYER), (44, 66, RIGHT), (61, 44, ENEMY)):
        draw_arc(easel.paint, easel.at(-24, 0), radius * easel.unit, -sweep, sweep, mix(SPACE, colour, 0.8), 2)
    easel.ship(0, "medium", (-22, 0), 0, 40)
    easel.ship(1, "small", (26, -14), 164, 26)


def _best_range(easel: _Easel) -> None:
    own, ends = easel.ship(0, "medium", (-25, 0), 0, 38), ((6, -29, 128), (20, 26, 215), (35, -4, 178))
    near, middle, far = (easel.ship(1, "tiny", (x, y), heading, 17).at for x, y, heading in ends)
    easel.beam(own.point(20, -14), near, 4)
    draw_slugs(easel.paint, own.point(20, 14), middle, easel.loop(0.9, 1.2, 1.6), 0.6 * easel.unit, PLAYER)
    easel.missile(own.point(50, 0), far, 0.75, -14, PLAYER)


def _closing(easel: _Easel) -> None:
    enemy = easel.ship(1, "small", (28, -20), -35, 26, 1)
    easel.ship(0, "medium", (-13, 10), -35, 44, 1)
    for flank in (-1, 1):
        easel.missile(enemy.at, easel.at(-6 + flank * 10, 5 + flank * 16), 0.72, -44 * flank)


def _way_in(easel: _Easel) -> None:
    draw_edge(easel.paint, easel.at(-14, 13), 28 * easel.unit, PLAYER, width=1.6)
    easel.ship(1, "medium", (26, -23), 138, 30)
    for step in range(3):
        draw_chevron(easel.paint, easel.at(-3 + step * 5, 3 - step * 4.5), -42, PLAYER)
    easel.ship(0, "small", (-16, 15), -42, 30, 0.6)


def _cover(easel: _Easel) -> None:
    draw_zone(easel.paint, "moon", easel.at(-1, 7), 18 * easel.unit, solid=True)
    enemy = easel.ship(1, "medium", (29, 12), 186, 28)
    easel.ship(0, "small", (-33, 7), 0, 21)
    easel.beam(easel.ship(0, "small", (4, -32), 58, 26).point(45, 0), enemy.at, 4)
    easel.blast(enemy.at, 6)


def _dice(easel: _Easel) -> None:
    for x, y, face in ((-27, -13, "3"), (0, -29, "8"), (27, -13, "6"), (-18, 25, "1"), (19, 25, "9")):
        easel.die(x, y, 12, face, face in "89")
    easel.die(0, 1, 16, "10", True, GOLD)


def _counters(easel: _Easel) -> None:
    for turn, action, colour in ((-90, "attack", ENEMY), (30, "maneuver", RIGHT), (150, "evade", PLAYER)):
        at, reach = polar(easel.at(0, 2), 27 * easel.unit, turn), 27 * easel.unit
        draw_arc(easel.paint, easel.at(0, 2), reach, turn + 38, turn + 78, MUTED, 1.6 * easel.unit)
        arrow(easel.paint, polar(easel.at(0, 2), reach, turn + 87), turn + 168, MUTED, 7 * easel.unit)
        glow(easel.paint, at, 26 * easel.unit, colour, 0.5)
        easel.paint.circle(at, 14.5 * easel.unit, mix(SPACE, colour, 0.2))
        easel.paint.circle(at, 14.5 * easel.unit, colour, 1.4)
        icon(easel.paint, action, at, colour, 8 * easel.unit)


def _seat(easel: _Easel, at: Vector2, size: float, name: str, wrecked: bool = False) -> None:
    paint, scale = easel.paint, easel.paint.scale * easel.unit * size
    glow(paint, at, 50 * size * easel.unit, ENEMY if wrecked else PLAYER, 0.45)
    paint.stamp(chair_sprite(0, -90, scale), at)
    paint.stamp(console_sprite(0, -90, wrecked, scale), at)
    paint.stamp(seated_sprite(0, -90, looks_of(name), 1 - int(easel.clock * 2) % 2 * 2, scale), at)


def _extra_dice(easel: _Easel) -> None:
    _seat(easel, easel.at(0, 26), 0.9, "Hale")
    for x, y, face in ((-26, -16, "8"), (0, -27, "10"), (26, -16, "9")):
        easel.die(x, y, 12.5, face, True, LEADERSHIP)


def _consoles(easel: _Easel) -> None:
    _seat(easel, easel.at(0, 16), 1.3, "Reyes", wrecked=True)
    easel.blast(easel.at(8, -18), 19, 2)


def _size_factor(easel: _Easel) -> None:
    for size, x, y, length in (("tiny", -33, 10, 18), ("medium", -14, 6, 40), ("huge", 17, 0, 76)):
        easel.ship(0, size, (x, y), -90, length)


def _defences(easel: _Easel) -> None:
    own = easel.ship(0, "large", (-6, 6), -40, 52)
    starts = easel.at(22, -42), easel.at(43, -20)
    stops = [crossing(own.at, own.length, own.heading, start, own.at) for start in starts]
    for start, stop in zip(starts, stops, strict=True):
        easel.beam(start, stop, 5, ENEMY)
    draw_shield(easel.paint, own.at, own.length, own.heading, [(stop, 1) for stop in stops])


def _why_split(easel: _Easel) -> None:
    one, many = easel.ship(0, "small", (-24, -19), 0, 28), easel.ship(0, "large", (-19, 17), 0, 42)
    easel.beam(one.point(48, 0), easel.at(32, -19), 11)
    easel.blast(easel.at(32, -19), 8)
    for shot in range(-2, 3):
        easel.beam(many.point(46, shot * 5), easel.at(38 - abs(shot + 1) * 3, 15 + shot * 7), 2.5)


def _one_target(easel: _Easel) -> None:
    own = easel.ship(0, "huge", (-7, 5), -35, 58)
    swarm = [easel.ship(1, "tiny", polar((0, 0), 37, turn), turn + 180, 15) for turn in (-150, -112, -74, 8, 46, 84)]
    easel.beam(own.point(30, 0), swarm[3].at, 4)
    easel.blast(swarm[3].at, 9)


def _wreck(easel: _Easel) -> None:
    easel.ship(0, "large", (0, 0), 24, 70, harm=Harm(DYING, 1))


def _new(easel: _Easel) -> None:
    draw_edge(easel.paint, easel.centre, 42 * easel.unit, mix(SPACE, PLAYER, 0.5))
    easel.ship(0, "large", (-6, -6), -40, 58)
    glow(easel.paint, easel.at(21, 21), 30 * easel.unit, PLAYER, 0.5)
    easel.paint.circle(easel.at(21, 21), 14 * easel.unit, PLAYER)
    icon(easel.paint, "plus", easel.at(21, 21), SPACE, 10 * easel.unit)


_SCENES: dict[str, Callable[[_Easel], None]] = {
    "first-battle": _first_battle,
    "cadet": _cadet,
    "range-bands": _range_bands,
    "best-range": _best_range,
    "closing": _closing,
    "the-way-in": _way_in,
    "cover-and-flanks": _cover,
    "dice": _dice,
    "counters": _counters,
    "extra-dice": _extra_dice,
    "consoles": _consoles,
    "size-factor": _size_factor,
    "defences": _defences,
    "why-split": _why_split,
    "one-target": _one_target,
    FAULT: _wreck,
    NEW: _new,
}
_FOR_ANY = (_dice, _counters, _range_bands, _first_battle, _extra_dice, _size_factor, _defences, _closing)


def _sides(easel: _Easel, scenario: Scenario) -> None:
    with showing(easel.paint, scenario.sides):
        for side, each in enumerate(scenario.sides):
            design, at = each.squadrons[0].design, easel.at(side * 30 - 15, 17 - side * 34)
            if design.size:
                draw_ship(easel.paint, ship_shown(easel.paint, scenario.rules, side, design, at, 46 * easel.unit))
            else:
                draw_likeness(easel.paint, scenario.rules, side, design, at, easel.unit)


def draw_emblem(paint: Painter, subject: str | Scenario, centre: Point, radius: float, clock: float = 0) -> None:
    """A scenario shows its two sides. A name with no scene of its own picks one."""
    easel = _Easel(paint, centre, radius, clock)
    if isinstance(subject, str):
        _SCENES.get(subject, _FOR_ANY[crc32(subject.encode(errors="replace")) % len(_FOR_ANY)])(easel)
    else:
        _sides(easel, subject)
