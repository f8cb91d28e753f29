"""Shots in flight, and what they meet. A few are drawn in full, and a crowd's as a barrage of tracers."""

from functools import lru_cache

import numpy as np
from pygame import Vector2

from game.motion.handling import Indices, Numbers, Points
from game.ui.art.models import Model, plan_of
from game.ui.art.plates import XY, both_sides
from game.ui.art.ship import Ship
from game.ui.effects import shield
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion, fireball, sparks
from game.ui.effects.light import flare
from game.ui.effects.mass_driver import HOT, draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.kit.easing import clamp
from game.ui.kit.theme import SHIELD, WHITE, mix
from game.ui.preferences import settings
from game.ui.stage.gunnery import FEW, HEAVY, HELD, HELD_BEAM, LIGHT, LINGERS, SLUGS, Gunnery
from game.ui.stage.map.barrage import (
    MOST_SHIELDS,
    SHIELDED,
    Impacts,
    draw_barrage,
    draw_heat,
    ends_of,
    shield_power,
    swell,
)
from game.ui.stage.map.camera import Camera, Framing
from game.ui.stage.map.scene import Scene
from game.ui.stage.shots import FLIGHT, ShotCue, defence_met

LANES = {LIGHT: 66, SLUGS: 44, HEAVY: 14, HELD_BEAM: 24}
"""How many shots of each kind show at once, if they are no longer than `USUAL_SPAN` pixels."""
USUAL_SPAN = 650
NEAR = 30
"""The length in pixels of the smallest hull whose shots may be drawn in full."""
FULL_SMOKE = 12
"""With more shots than this in the air at once, missiles' trails are shorter."""
_KEEL: list[XY] = [(24, 0), (-4, 5), (-4, -5)]


@lru_cache(maxsize=64)
def _muzzles(model: Model) -> list[XY]:
    turrets = [(x + radius * 2.4, y) for x, y, radius in both_sides(plan_of(model).turrets)]
    return sorted(turrets if len(turrets) > 2 else [*turrets, (12, 20), (40, 0), (12, -20)], key=lambda point: point[1])


@lru_cache(maxsize=64)
def _wounds(model: Model) -> list[XY]:
    return sorted([*((x, y) for x, y, _ in both_sides(plan_of(model).turrets)), *_KEEL], key=lambda point: -point[1])


def _crossing_view(starts: Points, ends: Points, size: complex) -> np.ndarray:
    """Whether each line may show on a screen of this size."""
    off, span = starts + ends - size, ends - starts
    return np.asarray(
        (abs(off.real) < abs(span.real) + size.real * 1.2) & (abs(off.imag) < abs(span.imag) + size.imag * 1.2)
    )


@lru_cache(maxsize=4)
def _lanes_open(gunnery: Gunnery, view: Framing, turn: complex, size: complex, scale: float) -> Numbers:
    """By kind of shot. The fewer shots are in view, and the shorter they are, the more lanes are drawn."""
    camera = Camera(turn)
    camera.view = view
    starts, ends = (camera.points(stations) * scale for stations in gunnery.sample)
    share = max(0.1, float(_crossing_view(starts, ends, size).mean()))
    span = float(np.minimum(abs(ends - starts), size.real * 0.7).mean())
    room = clamp(USUAL_SPAN / (span + 1), 0.4, 1.4)
    return np.asarray(np.array([LANES[LIGHT] * room, LANES[SLUGS], LANES[HEAVY] * room, LANES[HELD_BEAM]]) / share)


def _choose(scene: Scene, gunnery: Gunnery, watched: int | None) -> tuple[Indices, Indices]:
    """The shots to draw in full now, and those to draw as tracers."""
    showing = (gunnery.fires <= scene.time) & (scene.time < gunnery.ends)
    if scene.timeline.duel:
        return np.flatnonzero(showing)[-2 * FEW :], np.zeros(0, np.intp)
    size, camera = complex(*scene.ui.surface.size), scene.camera
    lanes = _lanes_open(gunnery, camera.view, camera.turn, size, scene.ui.scale)
    shots = np.flatnonzero(showing & (gunnery.lanes < lanes[gunnery.kinds]))
    shots = shots[_crossing_view(*ends_of(scene, gunnery, shots), size)]
    full = gunnery.kinds[shots] == HELD_BEAM
    if in_full := FEW if gunnery.busiest <= FEW else FEW * FEW // 2 // gunnery.busiest:
        near = np.maximum(scene.pixels[gunnery.squadrons[shots]], scene.pixels[gunnery.targets[shots]]) >= NEAR
        full |= near & (gunnery.lanes[shots] < in_full)
    if watched is None:
        return shots[full], shots[~full]
    own = np.flatnonzero(showing & ((gunnery.units == watched) | (gunnery.victims == watched)))[-FEW // 2 :]
    return np.union1d(shots[full], own), np.setdiff1d(shots[~full], own)


def draw_fire(scene: Scene, watched: int | None = None) -> None:
    """The `watched` unit's shots, and those at it, are drawn in full."""
    effects, time = scene.staged.effects, scene.time
    if effects is None or not scene.timeline.beats["apply"].start <= time < effects.gunnery.over:
        return
    scene, gunnery = scene.fight, effects.gunnery
    impacts: Impacts = {}
    full, tracers = _choose(scene, gunnery, watched)
    if not scene.timeline.duel:
        draw_heat(scene, gunnery)
    held = gunnery.kinds[full] == HELD_BEAM
    for index in full[held].tolist():
        _draw_held_beam(scene, gunnery.shots[index], bool(gunnery.shielded[index]), impacts)
    draw_barrage(scene, gunnery, tracers, impacts)
    shots = [gunnery.shots[index] for index in full[~held].tolist()]
    freshest = {(shot.unit, shot.place): shot for shot in shots if shot.lands <= time}  # it hides its gun's last
    smokiness = clamp(FULL_SMOKE / gunnery.busiest, 0.5, 1)
    for shot in shots:
        if shot.lands > time or freshest[shot.unit, shot.place] is shot:
            _draw_shot(scene, shot, impacts, smokiness)
    few = scene.timeline.duel or gunnery.busiest <= FEW
    for victim, struck in impacts.items():
        ship, hardest = scene.ship(victim), sorted(struck, key=lambda impact: impact[1])
        shield.draw_shield(scene.ui, ship.at, ship.length, ship.heading, hardest[-6 if few else -2 :], whole=few)


def _spread(points: list[XY], shot: ShotCue) -> XY:
    return points[int((shot.place + 0.5) / shot.of * len(points))]


def _aim(attacker: Ship, victim: Ship, shot: ShotCue) -> tuple[Vector2, Vector2, int]:
    """Its muzzle, where it would strike the hull, and its seed."""
    seed, (x, y) = shot.unit + shot.volley * 5 + shot.place, _spread(_wounds(victim.model), shot)
    muzzle = attacker.point(*_spread(_muzzles(attacker.model), shot))
    return muzzle, victim.point(x + seed * 5 % 9 - 4, y + seed % 3 - 1), seed


def _draw_held_beam(scene: Scene, shot: ShotCue, shielded: bool, impacts: Impacts) -> None:
    """A capital ship's, in a crowd."""
    ui, attacker, victim, age = scene.ui, scene.ship(shot.unit), scene.ship(shot.victim), scene.time - shot.lands
    (muzzle, end, seed), hurt = _aim(attacker, victim, shot), not shot.fired or shot.fired.damage > 0
    stop = shield.crossing(victim.at, victim.length, victim.heading, muzzle, end) if shielded else end
    end, share, width = end if hurt else stop, clamp(age / HELD), clamp(8 + attacker.length / 24, 12, 20)
    strength = min(1, 4 * (1 - share)) if settings.flashes else swell(age, HELD)
    tip = muzzle.lerp(end, clamp(1 + age / FLIGHT["beam"]))
    draw_beam(ui, muzzle, tip, attacker.model.colour, width, strength, attacker.model.faction, age + seed)
    if age < 0:
        return
    if shielded and victim.length * ui.scale >= SHIELDED and (shot.victim in impacts or len(impacts) < MOST_SHIELDS):
        impacts.setdefault(shot.victim, []).append((stop, shield_power(share * LINGERS, hurt)))
    if hurt:
        fireball(ui, end, 26 if victim.length > 150 else 15, seed + int(age * 10), share**2)


def _draw_shot(scene: Scene, shot: ShotCue, impacts: Impacts, smokiness: float) -> None:
    ui, attacker, victim, fired = scene.ui, scene.ship(shot.unit), scene.ship(shot.victim), shot.fired
    age, (muzzle, wound, seed) = scene.time - shot.lands, _aim(attacker, victim, shot)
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
    colour, faction = attacker.model.colour, attacker.model.faction
    if shot.look == "beam":
        width, strength = (9 + 14 * power) * size, min(1, fade * 2.2) if settings.flashes else swell(age)
        draw_beam(ui, muzzle, muzzle.lerp(end, clamp(progress)), colour, width, strength, faction, age + seed)
    elif shot.look == "mass_driver":
        draw_slugs(ui, muzzle, end, progress, size, colour, faction)
    else:
        launch = round(((shot.place + 0.5) / shot.of - 0.5) * 10) * 5 + (4 if shot.volley % 2 else -4)
        draw_missile(ui, muzzle, end, progress, colour, launch, size, smokiness, faction)
    if defence == "point_defence" and not hurt and -0.16 < age < 0.04:
        _draw_flak(scene, victim, stop, (age + 0.16) / 0.2)
    if age < 0:
        return
    if defence == "shields":
        flare(ui, stop, (18 if hurt else 42) * size, mix(SHIELD, WHITE, 0.4), fade)
        if victim.length > 40:
            impacts.setdefault(shot.victim, []).append((stop, shield_power(age, hurt > 0)))
    elif defence == "armour":
        flare(ui, wound, (14 if hurt else 30) * size, WHITE, fade**2)
        sparks(ui, wound, (30 if hurt else 58) * size, 4 if hurt else 10, seed, 1 - fade, HOT)
    elif defence and not hurt:
        flare(ui, stop, 34 * size, SHIELD, fade)
        sparks(ui, stop, 30 * size, 8, seed, 1 - fade, SHIELD)
    if hurt:
        draw_explosion(ui, wound, min(victim.length * 0.4, (11 + 15 * hurt) * size), seed, 1 - fade)


def _draw_flak(scene: Scene, victim: Ship, burst: Vector2, progress: float) -> None:
    """Point defence: a stream of small rounds going out to meet a missile."""
    gun = victim.point(10, 0)
    for round_number in range(5):
        flare(scene.ui, gun.lerp(burst, (progress + round_number / 5) % 1), 6, mix(SHIELD, WHITE, 0.6))
