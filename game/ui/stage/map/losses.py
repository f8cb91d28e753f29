"""Ships leaving the fight: the destroyed blow apart, and the broken turn and run."""

import cmath
import math

import numpy as np
import pygame
from pygame import Vector2

from game.ui.art import chips
from game.ui.art.shards import CAPITAL
from game.ui.art.ship import draw_ship
from game.ui.effects import breakup
from game.ui.effects.bursts import draw_bursts
from game.ui.effects.explosion import draw_kill
from game.ui.effects.light import streak
from game.ui.effects.sheet import chance
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.theme import FIRE, SPACE, TEXT, mix
from game.ui.preferences import settings
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.wounds import harm_of
from game.ui.stage.map.wrecks import breakup_age, seconds_left
from game.ui.stage.turn_effects import TurnEffects

KILL_SECONDS, SHAKE_SECONDS, THROES = 1.3, 0.2, 0.6
"""The last is how long each of the blasts lasts that run along a hull before its end."""
_MOST_ROUT_EFFECTS, _MOST_IN_FULL = 10, 3
_IN_FULL, _LEAST_THROWING = 90, 44
"""Lengths in pixels: of a hull whose end may be drawn in full, and of one whose shards show."""


def view_shake(scene: Scene) -> complex:
    """Only the end of a large or huge hull shakes the view."""
    age = scene.time - scene.timeline.beats["apply"].end
    if (
        settings.shake
        and 0 <= age < SHAKE_SECONDS
        and any(scene.size_of(unit) in CAPITAL for unit in scene.timeline.removed["destroyed"])
    ):
        return cmath.rect(4 * (1 - age / SHAKE_SECONDS), age * 140)
    return 0


def fleeing_opacity(scene: Scene) -> float:
    start, end = scene.timeline.beats["apply"].end, scene.timeline.beats["move"].end
    return 1 - ramp(scene.time, start + (end - start) * 0.6, (end - start) * 0.4)


def draw_fleeing(scene: Scene) -> None:
    """They lie beneath the fight. The hulls of distant ones are drawn with the other distant ships."""
    age, opacity = scene.time - scene.timeline.beats["apply"].end, fleeing_opacity(scene)
    if age < 0 or not opacity:
        return
    broken = np.array(scene.timeline.removed["broken"], np.intp)
    stride, fleeing = len(broken) // _MOST_ROUT_EFFECTS + 1, broken[scene.in_view[scene.rows[broken]]]
    for unit, distant in zip(fleeing.tolist(), scene.distant(fleeing).tolist(), strict=True):
        if (unit % stride == 0 or scene.size_of(unit) in CAPITAL) and (opacity == 1 or not distant):
            _draw_rout(scene, unit, age)
        if not distant:
            draw_ship(scene.ui, scene.ship(unit), scene.ui.clock, opacity, harm=harm_of(scene, unit))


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


def draw_kills(scene: Scene) -> None:
    """A ship erupts as the fatal Attack lands, fires on to the end of the step, and then comes apart."""
    effects, beat = scene.staged.effects, scene.timeline.beats["apply"]
    if effects is None or not scene.timeline.removed["destroyed"] or scene.time < beat.start:
        return
    age, units = scene.time - beat.end, effects.destroyed
    if age >= 0:
        _draw_shards(scene, effects, age)
    since_struck = scene.time - effects.last_hit[units] + 0.2
    if age >= seconds_left(scene, breakup.SECONDS) or (age < -0.9 and since_struck.max() < 0):
        return
    fight, ui = scene.fight, scene.ui
    rows, squadrons = fight.rows[units], scene.staged.flight.squadron[units]
    points, pixels = fight.points[rows] * ui.scale, scene.pixels[squadrons]
    full = ((pixels >= _IN_FULL) | effects.capital[squadrons]) & fight.in_view[rows]
    full &= full.cumsum() <= _MOST_IN_FULL
    ending = (age + 0.2 - units * 0.618 % 1 * 0.15) / seconds_left(scene, KILL_SECONDS)
    ended = (ending >= 0) & ~full
    ages, radii = np.where(ended, ending, since_struck / 0.9), np.where(ended, pixels * 0.55 + 5, pixels * 0.3 + 4)
    for ember in sorted({ember for _, ember in effects.stuffs}):
        own = np.array([each == ember for _, each in effects.stuffs])[effects.stuff[squadrons]]
        draw_bursts(ui.surface, points, radii, units, np.where(own, ages, -1), ember)
    for unit, struck in zip(units[full].tolist(), since_struck[full].tolist(), strict=True) if age > -0.9 else ():
        _draw_end(fight, unit, age, struck)


def _draw_end(fight: Scene, unit: int, age: float, since_struck: float) -> None:
    ship, ui = fight.ship(unit), fight.ui
    ember, turn = chips.ember_of(ship.model), cmath.rect(ship.length * ui.scale, math.radians(ship.heading))
    if fight.size_of(unit) in CAPITAL and age < THROES:
        blasts, starts = np.arange(8) + unit, np.linspace(-0.9, -0.05, 8)
        spots = (
            turn * (chance(blasts, 0) * 0.7 - 0.38 + 0.26j * (chance(blasts, 1) - 0.5)) + complex(*ship.at) * ui.scale
        )
        ages = np.where(starts >= age - since_struck, (age - starts) / THROES, -1)
        draw_bursts(ui.surface, spots, abs(turn) * (0.05 + 0.05 * chance(blasts, 2)), blasts, ages, ember)
    if fight.size_of(unit) in CAPITAL or ember != FIRE:
        breakup.draw_breakup(ui, ship.at, ship.length, ship.heading, unit, breakup_age(fight), ember)
    else:
        draw_kill(ui, ship.at, ship.length, unit, (age + 0.2) / seconds_left(fight, KILL_SECONDS))


def _draw_shards(scene: Scene, effects: TurnEffects, age: float) -> None:
    """The burning scraps that are thrown clear. They dwindle to nothing within the turn."""
    first, ui, left = len(scene.leg.units), scene.ui, min(fleeing_opacity(scene), age * 6)
    squadrons = scene.staged.flight.squadron[[shard.unit for shard in scene.leg.shards]]
    pixels = scene.pixels[squadrons]
    for index in np.flatnonzero(scene.in_view[first:] & (pixels >= _LEAST_THROWING)).tolist() if left else ():
        if radius := round(min(11, 1.5 + pixels[index] / 34) * left):
            turn = round(scene.poses.heading[first + index] / math.tau * chips.TURNS) % chips.TURNS
            metal, ember = effects.stuffs[int(effects.stuff[squadrons[index]])]
            image = chips.chip_sprite(metal, ember, radius, index % 3, turn)
            at = scene.points[first + index]
            ui.stamp(image, Vector2(at.real, at.imag))
