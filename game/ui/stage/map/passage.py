"""Squadrons coming and going, shots that a moon stops, and storms: what the ground does to a fight."""

import math

from pygame import Vector2

from game.rules import events as ev
from game.rules.looks import terrain_look
from game.ui.art.ship import draw_ship
from game.ui.art.zones import ZONE_COLOURS
from game.ui.effects.jump import draw_jump, draw_lightning, jump_offset
from game.ui.effects.light import glow
from game.ui.kit.easing import clamp, ramp
from game.ui.kit.icons import icon
from game.ui.kit.theme import CASUALTY, PANEL, SPACE, mix
from game.ui.stage.map.scene import Scene
from game.ui.stage.timeline import JUMP, STAGGER, STORM

MOST_EFFECTS = 60


def _jumped(scene: Scene, unit: int) -> float:
    return ramp(scene.time, scene.timeline.beats["news"].start + (unit * 0.618 % 1) * STAGGER, JUMP)


def draw_jumps(scene: Scene) -> None:
    """Those that arrive streak in from astern, and those that withdraw streak away."""
    timeline = scene.timeline
    if not timeline.jumping(scene.time):
        return
    leaving = [unit.id for number in timeline.withdrawn for unit in timeline.after.squadrons[number].withdrawn]
    jumps = [(scene.moved.ship(unit), _jumped(scene, unit)) for unit in leaving]
    jumps += [(scene.ship(unit), _jumped(scene, unit) - 1) for unit in timeline.arriving]
    for count, (ship, away) in enumerate(jumps):
        if count % (1 + len(jumps) // MOST_EFFECTS) == 0:
            draw_jump(scene.ui, ship.at, ship.length, ship.heading, ship.model.colour, away)
        if abs(away) < 1:
            at = ship.at + jump_offset(ship.length, ship.heading, away)
            draw_ship(scene.ui, ship._replace(at=at, throttle=1), scene.ui.clock, clamp(2.5 * (1 - abs(away))))


def draw_storms(scene: Scene) -> None:
    timeline = scene.timeline
    share = (scene.time - timeline.settles) / STORM + 0.75
    if not 0 < share < 1 or not (struck := timeline.all(ev.ZoneShook)):
        return
    units = [(unit.id, each.kind) for each in struck for unit in timeline.before.squadrons[each.squadron].units]
    for unit, kind in units[:: 1 + len(units) // MOST_EFFECTS]:
        ship, colour = scene.fight.ship(unit), ZONE_COLOURS[terrain_look(timeline.before.rules, kind)]
        draw_lightning(scene.ui, ship.at, ship.length, colour, unit + timeline.number, share)


def draw_blocked(scene: Scene) -> None:
    """A squadron's line of fire runs out as far as what stops it."""
    timeline, ui, board = scene.timeline, scene.ui, scene.timeline.before
    if not timeline.beats["apply"].holds(scene.time):
        return
    for squadron, target in timeline.blocked.items():
        start, end = (board.squadrons[number].station for number in (squadron, target))
        way = complex(*end) - complex(*start)
        reaches = []
        for zone in (zone for zone in board.arena.solids if zone.touches(start, end)):
            centre = (complex(*zone.at) - complex(*start)) / way * abs(way)
            reaches.append(centre.real - math.sqrt(max(0, zone.radius**2 - centre.imag**2)))
        if not reaches:
            continue
        (middle, radius), stop = (
            scene.disc_of(squadron),
            scene.camera.point(complex(*start) + way / abs(way) * min(reaches)),
        )
        muzzle, grown = middle.move_towards(stop, radius * 0.8), ramp(scene.time, timeline.beats["apply"].start, 0.25)
        ui.dashed(muzzle, muzzle.lerp(stop, grown), mix(PANEL, CASUALTY, 0.85), 2)
        if grown == 1:
            _draw_bar(scene, stop)


def _draw_bar(scene: Scene, at: Vector2) -> None:
    glow(scene.ui, at, 34, CASUALTY, 0.6)
    scene.ui.circle(at, 12, SPACE)
    scene.ui.circle(at, 11, CASUALTY, 1.8)
    icon(scene.ui, "cross", at, CASUALTY, 5.5)
