"""Ships leaving the fight: the destroyed blow apart, and the broken turn and run."""

import cmath

import pygame

from game.motion.wreckage import SHARD_CENTRE
from game.ui.art.shards import shard_sprite
from game.ui.art.ship import draw_ship
from game.ui.effects.explosion import draw_explosion, draw_kill
from game.ui.effects.light import coarse, glow, streak
from game.ui.kit.easing import ease_out, ramp, stepped
from game.ui.kit.pixels import faded
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, SPACE, TEXT, Colour, dim, mix
from game.ui.preferences import settings
from game.ui.stage.map.scene import Scene

KILL_SECONDS, SHAKE_SECONDS = 1.3, 0.2
_MOST_ROUT_EFFECTS = 60
_SPECKS = 18
"""The wreckage of a hull shorter than this many pixels is drawn as specks."""


def view_shake(scene: Scene) -> complex:
    """Only the end of a large or huge hull shakes the view."""
    age = scene.time - scene.timeline.beats["apply"].end
    if (
        settings.shake
        and 0 <= age < SHAKE_SECONDS
        and any(scene.size_of(unit) in ("large", "huge") for unit in scene.timeline.removed["destroyed"])
    ):
        return cmath.rect(4 * (1 - age / SHAKE_SECONDS), age * 140)
    return 0


def _opacity(scene: Scene) -> float:
    start, end = scene.timeline.beats["apply"].end, scene.timeline.beats["move"].end
    return 1 - ramp(scene.time, start + (end - start) * 0.6, (end - start) * 0.4)


def draw_departing(scene: Scene) -> None:
    """Wreckage and fleeing ships, which lie beneath the fight."""
    if scene.time < scene.timeline.beats["apply"].end:
        return
    opacity = _opacity(scene)
    _draw_wreckage(scene, 1 if scene.timeline.after.outcome else opacity)
    fleeing = [unit for unit in scene.timeline.removed["broken"] if scene.in_view[scene.rows[unit]]] if opacity else []
    age = scene.time - scene.timeline.beats["apply"].end
    for count, unit in enumerate(fleeing):
        ship = scene.ship(unit)
        if count < _MOST_ROUT_EFFECTS:
            _draw_rout(scene, unit, age)
        draw_ship(scene.ui, ship, scene.ui.clock, opacity)


def _draw_rout(scene: Scene, unit: int, age: float) -> None:
    """A white distress ring where the crew broke, and the long wake of engines run flat out."""
    ship, ui = scene.ship(unit), scene.ui
    for pulse in (age / 0.7, (age - 0.35) / 0.7):
        if 0 < pulse < 1:
            radius = (ship.length * 0.4 + (ship.length * 0.5 + 10) * ease_out(pulse)) * ui.scale
            ring = pygame.draw.aacircle if ship.length > 20 else pygame.draw.circle
            ring(ui.surface, mix(TEXT, SPACE, pulse * 0.85), ship.at * ui.scale, radius, 1)
    if ship.throttle > 0.5:
        wake = min(200, 30 + ship.length * 1.5) * 100 / ship.length
        streak(
            ui,
            ship.point(-45 - wake, 0),
            ship.point(-40, 0),
            6 + ship.length / 7,
            mix(ship.model.colour, TEXT, 0.5),
            1.2,
        )


def _draw_wreckage(scene: Scene, opacity: float) -> None:
    first, ui, opacity = len(scene.leg.units), scene.ui, stepped(opacity, 5)
    points, seen = scene.points[first:].tolist(), scene.in_view[first:].tolist()
    specks = [_speck(dim(colour, 0.7 * opacity), ui.px(1.7)) for colour in ui.sides]
    small = []
    for index, (unit, piece, of) in enumerate(scene.leg.shards if opacity else ()):
        if not seen[index]:
            continue
        pixels, at, row = scene.length_of(unit) * ui.scale, (points[index].real, points[index].imag), first + index
        if pixels < _SPECKS:
            small.append((specks[scene.roster.side(unit)], (at[0] * ui.scale, at[1] * ui.scale)))
            continue
        turn = 2 if pixels > 100 else 30
        heading = round(scene.camera.degrees(scene.poses.heading[row]) / turn) * turn % 360
        length = round(pixels / 2) * 2 if pixels > 100 else coarse(round(pixels))
        image = shard_sprite(scene.model_of(unit), length, heading, piece, of, SHARD_CENTRE)
        ui.stamp(image if opacity == 1 else faded(image, opacity), at)
        if pixels > 60:
            glow(ui, at, pixels / ui.scale * 0.12, FIRE, 0.3 * opacity)
    ui.surface.fblits(small)


@sprite
def _speck(colour: Colour, pixels: int) -> pygame.Surface:
    speck = pygame.Surface((pixels, pixels), 0, 32)
    speck.fill(colour)
    return speck


def draw_kills(scene: Scene) -> None:
    """A ship erupts as the fatal Attack lands, fires on to the end of the step, and then comes apart."""
    timeline, destroyed = scene.timeline, scene.timeline.removed["destroyed"]
    start = timeline.beats["apply"].end - 0.2
    if not destroyed or not timeline.beats["apply"].start <= scene.time < start + KILL_SECONDS + 0.2:
        return
    for unit in destroyed:
        if scene.fight.in_view[scene.fight.rows[unit]]:
            ship, delay = scene.fight.ship(unit), (unit * 0.618 % 1) * 0.15
            struck = next(salvo.ends for salvo in timeline.salvos_at[unit] if not salvo.attack.hull)
            reach = ship.length + min(ship.length, 26)
            draw_explosion(scene.ui, ship.at, min(60, reach * 0.5), unit + 1, (scene.time - struck + 0.2) / 0.9)
            draw_kill(scene.ui, ship.at, reach, unit, (scene.time - start - delay) / KILL_SECONDS)
