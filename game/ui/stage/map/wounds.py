"""What damage does to a hull that still fights: it scorches, is breached and vents, and at last burns."""

import numpy as np
import pygame
from pygame import Vector2

from game.motion.handling import Indices
from game.ui.art import chips
from game.ui.art.scars import BREACHED, DEPTHS, DYING, SCORCH, UNHARMED, WORST, Harm, is_crystal, marks_of
from game.ui.art.ship import Ship
from game.ui.effects.burning import draw_flame, draw_leak, draw_plume, draw_vent
from game.ui.effects.light import glow_sprite
from game.ui.kit.painter import Painter
from game.ui.kit.theme import dim
from game.ui.stage.map.scene import Scene

SMOKING = 120
"""The length in pixels from which a breach has more than its flame."""
_BITS = 3


def harm_of(scene: Scene, unit: int) -> Harm:
    effects, full = scene.staged.effects, scene.roster.stats(unit).full_hull
    if not full or effects is None or effects.hull_after[unit] == 1:
        return UNHARMED
    return Harm.of(unit, scene.timeline.hull(unit, scene.time) / full)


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


def draw_embers(scene: Scene, rows: Indices) -> None:
    """A distant ship that is breached shows one ember. `rows` are of `scene.points`."""
    if (effects := scene.staged.effects) is None:
        return
    units = scene.leg.units[rows]
    left = np.where(effects.last_hit[units] <= scene.time, effects.hull_after[units], effects.hull_before[units])
    hurt, ui = np.flatnonzero(left < 1 - (BREACHED - 1) / WORST), scene.ui
    squadrons, lights = scene.staged.flight.squadron[units[hurt]], []
    points, radii = scene.points[rows[hurt]] * ui.scale, (scene.pixels[squadrons] // 10 * 2 + 4).astype(int)
    for at, radius, stuff in zip(points.tolist(), radii.tolist(), effects.stuff[squadrons].tolist(), strict=True):
        lights.append((glow_sprite(radius, dim(effects.stuffs[stuff][1], 1.2)), (at.real - radius, at.imag - radius)))
    ui.surface.fblits(lights, pygame.BLEND_RGB_ADD)
