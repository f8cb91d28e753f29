"""Hulls and their engines."""

import math

import numpy as np

from game.rules.terms import SIZES
from game.ui.art.hulls import PLANS, faded, hull_sprite, small_ship_sprite
from game.ui.art.plates import both_sides
from game.ui.easing import clamp, stepped
from game.ui.effects.explosion import fireball, scatter, smoke
from game.ui.effects.light import coarse, glow, streak
from game.ui.map.scene import Scene, Ship
from game.ui.painter import Painter
from game.ui.theme import FIRE, SIDES

DETAILED = 64
"""The length in pixels from which a ship gets live engines and fires."""
_HEADINGS = 48


def draw_ship(paint: Painter, ship: Ship, clock: float = 0, opacity: float = 1) -> None:
    accent, pixels = SIDES[ship.side], ship.length * paint.scale
    if pixels < DETAILED:
        heading = round(ship.heading * _HEADINGS / 360) % _HEADINGS * 360 / _HEADINGS
        image = small_ship_sprite(ship.side, ship.size, coarse(pixels), heading, ship.throttle > 0.3)
        paint.stamp(image if opacity == 1 else faded(image, stepped(opacity, 5)), ship.at)
        return
    nozzles = both_sides(PLANS[ship.side][ship.size].engines) if opacity > 0.3 else []
    for x, y, width in nozzles:
        burn = 0.85 + 1.3 * stepped(clamp(ship.throttle, -0.3, 1), 4) + 0.07 * round(math.sin(clock * 17 + y))
        streak(
            paint, ship.point(x - width * 5.5 * burn, y), ship.point(x + 2, y), width * ship.length / 36, accent, 1.5
        )
    turn = 1 if pixels > 160 else 3
    image = hull_sprite(ship.side, ship.size, round(pixels / 2) * 2, round(ship.heading / turn) * turn % 360)
    paint.stamp(image if opacity == 1 else faded(image, stepped(opacity, 5)), ship.at)
    for x, y, width in nozzles:
        glow(paint, ship.point(x - 1, y), width * ship.length / 48, accent, 0.8)
    for y in (-9, 9) if ship.throttle < -0.25 else ():  # braking, or backing away
        streak(paint, ship.point(66, y * 1.7), ship.point(42, y), ship.length / 16, accent, 1.5)


def _draw_fires(scene: Scene, unit: int) -> None:
    """A hull that is badly hurt burns."""
    ship, full, clock = scene.ship(unit), scene.roster.force(unit).full_hull, scene.ui.clock
    fires = int((1 - scene.timeline.hull(unit, scene.time) / full) * 5 - 0.6) if full else 0
    for index, spot in enumerate(scatter(unit % 16, 4)[: max(0, fires)]):
        at, life = ship.point(spot.x * 30 - 6, spot.y * 11), (clock * 0.45 + index * 0.37) % 1
        smoke(scene.ui, at, ship.length * 0.07, index, 6)
        smoke(
            scene.ui,
            ship.point(spot.x * 30 - 6 - life * 22, spot.y * 11),
            ship.length * (0.03 + life * 0.06),
            index,
            70,
            1 - life,
        )
        glow(scene.ui, at, ship.length * 0.1, FIRE, 0.5 + 0.15 * math.sin(clock * 5 + index))
        fireball(scene.ui, at, ship.length * 0.028, int(clock * 7) + index, 0.15)


def draw_ships(scene: Scene) -> None:
    """Every ship that is still in the fight. Distant ones go to the screen in one batch."""
    units, ui, board = scene.leg.units, scene.ui, scene.timeline.before
    firsts = [force.units.start for force in board.forces]
    pixels = np.array([scene.length_of(unit) * ui.scale for unit in firsts])
    squadrons = scene.reel.flight.squadron[units]
    shown = scene.in_view[: len(units)].copy()
    if scene.time >= scene.timeline.beats["apply"].end:
        fled = scene.rows[scene.timeline.removed["broken"]]
        shown[fled[fled >= 0]] = False
    distant = np.flatnonzero(shown & (pixels[squadrons] < DETAILED))
    if len(distant):
        degrees = scene.camera.degrees(0) - np.degrees(scene.poses.heading[distant])
        headings = np.rint(degrees * _HEADINGS / 360).astype(int) % _HEADINGS
        codes, which = np.unique(
            (squadrons[distant] * _HEADINGS + headings) * 2 + (scene.poses.throttle[distant] > 0.3), return_inverse=True
        )
        images = []
        for code in codes.tolist():
            squadron, heading = divmod(code // 2, _HEADINGS)
            side, size = board.squadrons[squadron].side, board.forces[squadron].design.size or SIZES[0]
            images.append(
                small_ship_sprite(side, size, coarse(pixels[squadron]), heading * 360 / _HEADINGS, bool(code % 2))
            )
        corners = scene.points[distant] * ui.scale - np.array([complex(*image.size) / 2 for image in images])[which]
        places = zip(np.rint(corners.real).tolist(), np.rint(corners.imag).tolist(), strict=True)
        ui.surface.fblits(zip([images[index] for index in which.tolist()], places, strict=True))
    for unit in units[shown & (pixels[squadrons] >= DETAILED)].tolist():
        draw_ship(ui, scene.ship(unit), ui.clock)
        _draw_fires(scene, unit)
