"""What damage does to a hull that still fights: it scorches, is breached and vents, and at last burns."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.motion.handling import Indices
from game.ui.art import chips
from game.ui.art.scars import BREACHED, DEPTHS, DYING, SCORCH, UNHARMED, Harm, is_crystal, marks_of
from game.ui.art.ship import DETAILED, Ship
from game.ui.effects.burning import draw_flame, draw_leak, draw_plume, draw_vent
from game.ui.effects.light import glow_sprite
from game.ui.effects.sheet import Sheet
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Colour, dim
from game.ui.stage.map.scene import Scene

SMOKING = 120
"""The length in pixels from which a breach has more than its flame."""
_BITS = 3


def harm_of(scene: Scene, unit: int) -> Harm:
    effects, timeline = scene.staged.effects, scene.timeline
    if effects and (unit not in timeline.salvos_at or scene.time >= timeline.settles):
        return effects.harm.get(unit, UNHARMED)
    full = scene.roster.stats(unit).full_hull
    return Harm.of(unit, timeline.hull(unit, scene.time) / full) if full else UNHARMED


def draw_wounds(paint: Painter, ship: Ship, harm: Harm, clock: float) -> None:
    """Over the hull, whose scars `draw_ship` has drawn. Its breaches burn and vent by turns."""
    if harm.level < BREACHED:
        return
    model, near, crystal = ship.model, ship.length * paint.scale >= SMOKING, is_crystal(ship.model)
    for number, (mark, depth) in enumerate(zip(marks_of(model, harm.pattern), DEPTHS[harm.level], strict=False)):
        if depth == SCORCH or number > 3 or (number % 2 and not near):
            continue
        at, radius, seed = ship.point(mark.x, mark.y), mark.radius * ship.length / 100, harm.pattern + number
        outward = ship.heading + (105 if mark.y > 0 else -105)
        if number % 2 and crystal:
            draw_vent(paint, at, radius * 3.4, outward, seed, clock, model.colour)
        elif number % 2:
            draw_vent(paint, at, radius * 4.2, outward, seed, clock)
        elif crystal:
            draw_leak(paint, at, radius, model.colour, seed, clock)
        else:
            size, astern = radius * (0.95 if harm.level >= DYING else 0.7), ship.heading + 180 - mark.y / 2
            if near:
                draw_plume(paint, at, size, astern, seed, clock)
            draw_flame(paint, at, size, astern, seed, clock)
        if near and harm.level >= DYING and number % 3 == 0:
            _draw_bits(paint, ship, at, outward, seed, clock)


def _draw_bits(paint: Painter, ship: Ship, at: Vector2, way: float, seed: int, clock: float) -> None:
    """Plates that drift off a hole, and dwindle."""
    metal, ember = chips.metal_of(ship.model), chips.ember_of(ship.model)
    for bit in range(_BITS):
        life = (clock * 0.22 + bit / _BITS + seed * 0.31) % 1
        if radius := round(min(7, ship.length * paint.scale / 45) * min(1, life * 8, 3 - 3 * life)):
            image = chips.chip_sprite(metal, ember, radius, bit, int(life * 12) % chips.TURNS)
            paint.stamp(image, at + Vector2(ship.length * 0.26 * life, 0).rotate(way + bit * 38 - 38))


@lru_cache(maxsize=2)
def _embers(colours: tuple[Colour, ...]) -> Sheet:
    return Sheet(lambda stuff, size: glow_sprite(size * 2 + 4, dim(colours[stuff], 1.2)), len(colours), DETAILED // 10)


def draw_embers(scene: Scene, rows: Indices) -> None:
    """A distant ship that is breached shows one ember. `rows` are of `scene.points`."""
    if (effects := scene.staged.effects) is None or not len(rows):
        return
    distant, units = np.zeros(len(scene.points) + 1, bool), effects.breached[effects.breached_from <= scene.time]
    distant[rows] = True
    units = units[distant[scene.rows[units]]]
    squadrons, points = scene.staged.flight.squadron[units], scene.points[scene.rows[units]] * scene.ui.scale
    look = effects.stuff[squadrons], (scene.pixels[squadrons] / 10).astype(np.intp)
    _embers(tuple(ember for _, ember in effects.stuffs)).draw(
        scene.ui.surface, points, *look, flags=pygame.BLEND_RGB_ADD
    )
