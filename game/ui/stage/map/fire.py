"""Shots in flight, and what they meet. Near shots are drawn in full, and distant ones as tracers."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.motion.handling import Indices, Numbers
from game.ui.art.models import Model, plan_of
from game.ui.art.plates import XY, both_sides
from game.ui.art.ship import Ship
from game.ui.effects import shield
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion, sparks
from game.ui.effects.light import glow
from game.ui.effects.mass_driver import HOT, draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.effects.tracer import draw_tracer
from game.ui.kit.easing import clamp
from game.ui.kit.theme import SHIELD, WHITE, mix
from game.ui.preferences import settings
from game.ui.stage.map.scene import Scene
from game.ui.stage.shots import FLIGHT, ShotCue, defence_met
from game.ui.stage.timeline import Timeline

LINGERS = 0.5
"""Seconds for which a shot shows after it lands."""
MOST_IN_FULL, MOST_TRACERS = 40, 260
FULL_SMOKE = 12
"""With more shots than this in the air at once, missiles' trails are shorter."""
_KEEL: list[XY] = [(24, 0), (-4, 5), (-4, -5)]
Impacts = dict[int, list[tuple[Vector2, float]]]


class _Table(NamedTuple):
    shots: list[ShotCue]
    fires: Numbers
    lands: Numbers
    units: Indices
    victims: Indices
    rank: Numbers
    """From 0 to 1, scattered evenly. Where there are too many to draw, the lowest are."""
    busiest: int


@lru_cache(maxsize=2)
def _table(timeline: Timeline) -> _Table:
    shots = [shot for salvo in timeline.salvos for shot in salvo.shots]
    lands = np.array([shot.lands for shot in shots])
    fires = lands - [FLIGHT[shot.look] for shot in shots]
    units, victims = (
        np.array([shot.unit for shot in shots], np.intp),
        np.array([shot.victim for shot in shots], np.intp),
    )
    busiest = max(
        int(((fires <= time) & (time < lands + LINGERS)).sum()) for time in np.linspace(0, timeline.settles, 24)
    )
    return _Table(shots, fires, lands, units, victims, np.asarray(np.arange(len(shots)) * 0.7548776662 % 1), busiest)


@cache
def _muzzles(model: Model) -> list[XY]:
    turrets = [(x + radius * 2.4, y) for x, y, radius in both_sides(plan_of(model).turrets)]
    return sorted(turrets if len(turrets) > 2 else [*turrets, (12, 20), (40, 0), (12, -20)], key=lambda point: point[1])


@cache
def _wounds(model: Model) -> list[XY]:
    return sorted([*((x, y) for x, y, _ in both_sides(plan_of(model).turrets)), *_KEEL], key=lambda point: -point[1])


def draw_fire(scene: Scene, watched: int | None = None) -> None:
    """The `watched` unit's shots, and those at it, are always drawn in full."""
    timeline, time = scene.timeline, scene.time
    if not timeline.salvos or not timeline.beats["apply"].start <= time < timeline.settles + LINGERS:
        return
    scene, table = scene.fight, _table(timeline)
    rows, victim_rows = scene.rows[table.units], scene.rows[table.victims]
    visible = scene.in_view[rows] | scene.in_view[victim_rows]
    crowd = max(1.0, table.busiest * int(visible.sum()) / max(1, len(visible)))
    active = visible & (table.fires <= time) & (time < table.lands + LINGERS)
    near = (
        np.maximum(scene.staged.flight.length[table.units], scene.staged.flight.length[table.victims])
        * scene.camera.view.zoom
        > 22
    )
    full = near & (table.rank < MOST_IN_FULL * min(1, MOST_TRACERS / crowd + 0.25) / crowd)
    if watched is not None:
        full |= (table.units == watched) | (table.victims == watched)
    _draw_tracers(scene, table, np.flatnonzero(active & ~full & (table.rank < MOST_TRACERS / crowd)))
    impacts: Impacts = defaultdict(list)
    shots = [table.shots[index] for index in np.flatnonzero(active & full)[-2 * MOST_IN_FULL :].tolist()]
    freshest = {(shot.unit, shot.place): shot for shot in shots if shot.lands <= time}  # it hides its gun's last
    smokiness = clamp(FULL_SMOKE / crowd, 0.5, 1)
    for shot in shots:
        if shot.lands > time or freshest[shot.unit, shot.place] is shot:
            _draw_shot(scene, shot, impacts, smokiness)
    for victim, struck in impacts.items():
        ship = scene.ship(victim)
        shield.draw_shield(scene.ui, ship.at, ship.length, ship.heading, struck[-6:])


def _draw_tracers(scene: Scene, table: _Table, chosen: Indices) -> None:
    scale = scene.ui.scale
    starts = (scene.points[scene.rows[table.units[chosen]]] * scale).tolist()
    ends = (scene.points[scene.rows[table.victims[chosen]]] * scale).tolist()
    lights: list[tuple[pygame.Surface, tuple[float, float]]] = []
    for index, start, end in zip(chosen.tolist(), starts, ends, strict=True):
        shot = table.shots[index]
        hit, age = not shot.fired or shot.fired.damage > 0, scene.time - shot.lands
        draw_tracer(
            scene.ui,
            shot.look,
            start,
            end,
            scene.roster.side(shot.unit),
            age,
            FLIGHT[shot.look],
            hit,
            index,
            lights,
        )
    scene.ui.surface.fblits(lights, pygame.BLEND_RGB_ADD)


def _spread(points: list[XY], shot: ShotCue) -> XY:
    return points[int((shot.place + 0.5) / shot.of * len(points))]


def _draw_shot(scene: Scene, shot: ShotCue, impacts: Impacts, smokiness: float) -> None:
    ui, attacker, victim, fired = scene.ui, scene.ship(shot.unit), scene.ship(shot.victim), shot.fired
    age, seed = scene.time - shot.lands, shot.unit + shot.volley * 5 + shot.place
    x, y = _spread(_wounds(victim.model), shot)
    muzzle = attacker.point(*_spread(_muzzles(attacker.model), shot))
    wound = victim.point(x + seed * 5 % 9 - 4, y + seed % 3 - 1)
    power = fired.attack / max(1, fired.attack_rating) if fired else 0.7
    hurt = fired.damage / max(1, fired.attack_rating) if fired else 0.5
    defence = defence_met(scene.timeline.before.rules, fired) if fired and fired.defence_rating else None
    stop = (
        wound
        if defence in (None, "armour")
        else shield.crossing(victim.at, victim.length, victim.heading, muzzle, wound)
    )
    end, size = wound if hurt else stop, clamp(max(attacker.length, victim.length) / 190, 0.5, 1)
    progress, fade = 1 + age / FLIGHT[shot.look], 1 - clamp(age / LINGERS)
    if shot.look == "beam":
        width, colour = (9 + 14 * power) * size, attacker.model.colour
        strength = min(1, fade * 2.2) if settings.flashes else _swell(age)
        draw_beam(ui, muzzle, muzzle.lerp(end, clamp(progress)), colour, width, strength)
    elif shot.look == "mass_driver":
        draw_slugs(ui, muzzle, end, progress, size)
    else:
        launch = round(((shot.place + 0.5) / shot.of - 0.5) * 10) * 5 + (4 if shot.volley % 2 else -4)
        draw_missile(ui, muzzle, end, progress, attacker.model.colour, launch, size, smokiness)
    if defence == "point_defence" and not hurt and -0.16 < age < 0.04:
        _draw_flak(scene, victim, stop, (age + 0.16) / 0.2)
    if age < 0:
        return
    if defence == "shields":
        glow(ui, stop, (18 if hurt else 42) * size, mix(SHIELD, WHITE, 0.4), fade)
        if victim.length > 40:
            impacts[shot.victim].append((stop, fade * (0.6 if hurt else 1.4) if settings.flashes else _swell(age) / 2))
    elif defence == "armour":
        glow(ui, wound, (14 if hurt else 30) * size, WHITE, fade**2)
        sparks(ui, wound, (30 if hurt else 58) * size, 4 if hurt else 10, seed, 1 - fade, HOT)
    elif defence and not hurt:
        glow(ui, stop, 34 * size, SHIELD, fade)
        sparks(ui, stop, 30 * size, 8, seed, 1 - fade, SHIELD)
    if hurt:
        draw_explosion(ui, wound, min(victim.length * 0.4, (11 + 15 * hurt) * size), seed, 1 - fade)


def _swell(age: float) -> float:
    """With reduced flashing, light fades in and out."""
    return clamp(min(age + 0.08, LINGERS - age) / 0.3)


def _draw_flak(scene: Scene, victim: Ship, burst: Vector2, progress: float) -> None:
    """Point defence: a stream of small rounds going out to meet a missile."""
    gun = victim.point(10, 0)
    for round_number in range(5):
        glow(scene.ui, gun.lerp(burst, (progress + round_number / 5) % 1), 6, mix(SHIELD, WHITE, 0.6))
