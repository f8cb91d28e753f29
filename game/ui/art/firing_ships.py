"""Ships that trade fire for ever: the menu's battle, and the preview in the settings."""

import math

from pygame import Vector2

from game.ui.art.models import usual_model
from game.ui.art.ship import Ship, draw_ship
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion
from game.ui.effects.missile import draw_missile
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter

ROUND = 3.2
"""Seconds from one volley of beams to the next."""
BEAMS_FIRE, BEAM_LASTS = 0.5, 0.8
MISSILES_LAUNCH, MISSILE_FLIES = 1.7, 1.1


def draw_battle(paint: Painter, stage: Box, clock: float) -> None:
    """A flagship, a raider and their escorts, filling an upright stage."""
    zoom = clamp(min(stage.width / 810, stage.height / 900), 0.5, 1.6)
    spread = min(zoom * 1.25, stage.height / 900)
    centre = Vector2(stage.centre_x - 70 * zoom, stage.centre_y)

    def placed(x: float, y: float, phase: float) -> Vector2:
        return centre + Vector2(x * zoom, y * spread) + _drift(clock, phase)

    flagship = Ship(usual_model(0, "huge"), placed(-20, 190, 0), -38, 460 * zoom)
    raider = Ship(usual_model(1, "large"), placed(270, -240, 2), 140, 270 * zoom)
    escorts = [
        Ship(usual_model(0, "small"), placed(300, 330, 1), -40, 110 * zoom),
        Ship(usual_model(1, "tiny"), placed(40, -350, 3), 128, 70 * zoom),
        Ship(usual_model(1, "tiny"), placed(410, -30, 4), 152, 70 * zoom),
    ]
    for ship in (flagship, raider, *escorts):
        draw_ship(paint, ship, clock)
    draw_fire(paint, flagship, raider, clock, zoom)


def draw_duel(paint: Painter, stage: Box, clock: float, shaking: bool) -> None:
    """Two ships bow to bow, across a wide stage."""
    length = min(stage.height * 1.15, stage.width * 0.22)
    centre, reach = Vector2(stage.centre), min(stage.width * 0.28, length * 1.7)
    since_hit = (clock - BEAMS_FIRE) % ROUND
    if shaking and since_hit < 0.3:
        centre += Vector2(4 * (1 - since_hit / 0.3), 0).rotate(since_hit * 7000)
    gunner = Ship(usual_model(0, "large"), centre + (-reach, 0) + _drift(clock, 0) / 2, 0, length)
    raider = Ship(usual_model(1, "large"), centre + (reach, 0) + _drift(clock, 2) / 2, 180, length * 0.9)
    for ship in (gunner, raider):
        draw_ship(paint, ship, clock)
    draw_fire(paint, gunner, raider, clock, length / 340)


def _drift(clock: float, phase: float) -> Vector2:
    return Vector2(4 * math.sin(clock * 0.4 + phase), 6 * math.cos(clock * 0.5 + phase))


def draw_fire(paint: Painter, gunner: Ship, raider: Ship, clock: float, zoom: float) -> None:
    for shot in range(4):
        abeam = shot - 1.5
        age = (clock - BEAMS_FIRE - shot * 0.14) % ROUND
        if age < BEAM_LASTS:
            muzzle, wound = gunner.point(20 - abs(abeam) * 8, abeam * 9), raider.point(14 - shot % 2 * 20, -abeam * 12)
            draw_beam(paint, muzzle, wound, gunner.model.colour, 18 * zoom, min(1, (BEAM_LASTS - age) * 3))
            draw_explosion(paint, wound, 26 * zoom, shot, age / BEAM_LASTS)
        flown = (clock - MISSILES_LAUNCH - shot * 0.18) % ROUND / MISSILE_FLIES
        burst = gunner.point(26 - shot * 16, abeam * 9)
        draw_missile(paint, raider.point(30, -abeam * 14), burst, flown, raider.model.colour, round(abeam * 24))
        draw_explosion(paint, burst, 24 * zoom, shot + 4, (flown - 1) * 1.6)
