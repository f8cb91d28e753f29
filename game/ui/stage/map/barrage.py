"""A crowd's fire: tracers, the bursts where they land, and the glow where the fighting is hottest."""

import numpy as np
from pygame import Vector2

from game.motion.handling import Indices, Points
from game.ui.effects.bursts import draw_bursts
from game.ui.effects.light import haze
from game.ui.effects.sheet import chance
from game.ui.effects.tracer import Tracers, draw_tracers
from game.ui.kit.easing import clamp
from game.ui.kit.theme import FIRE, SHIELD, dim
from game.ui.preferences import settings
from game.ui.stage.gunnery import LINGERS, Gunnery
from game.ui.stage.map.scene import Scene

Impacts = dict[int, list[tuple[Vector2, float]]]
"""By unit: where its shield is struck, and how hard."""
SHIELDED, MOST_SHIELDS = 80, 4
"""The length in pixels from which a hull's shield shows its lattice, and on how many hulls at once."""
BUSY = 300
"""Shots in the air at once that make a battle glow."""
_WEIGHT_STEPS = (48, 150)
_WARMTH = (255, 104, 52)


def ends_of(scene: Scene, gunnery: Gunnery, shots: Indices) -> tuple[Points, Points]:
    """The middles of the ships that fire them and are fired on, in pixels."""
    starts, ends = (scene.points[scene.rows[units[shots]]] for units in (gunnery.units, gunnery.victims))
    return starts * scene.ui.scale, ends * scene.ui.scale


def draw_barrage(scene: Scene, gunnery: Gunnery, shots: Indices, impacts: Impacts) -> None:
    """Hits on the biggest shields are added to `impacts`."""
    if not len(shots):
        return
    ui, (starts, middles) = scene.ui, ends_of(scene, gunnery, shots)
    own, theirs = scene.pixels[gunnery.squadrons[shots]], scene.pixels[gunnery.targets[shots]]
    ways, abeam, luck = (middles - starts) / (abs(middles - starts) + 1e-9), gunnery.abeam[shots], chance(shots, 2)
    hurts, shielded, ages = gunnery.hurts[shots], gunnery.shielded[shots], scene.time - gunnery.lands[shots]
    rims = middles - ways * theirs * 0.62 * np.exp(1j * (luck - 0.5))
    ends = np.where(shielded & ~hurts, rims, middles + ways * theirs * (luck * 0.5 - 0.25 + 0.2j * abeam))
    curls = np.where((gunnery.squadrons[shots] + scene.timeline.number) % 2, 1, -1) * (0.25 + 0.75 * luck) + abeam * 0.5
    looks = gunnery.sides[shots], gunnery.factions[shots], gunnery.weapons[shots], np.searchsorted(_WEIGHT_STEPS, own)
    muzzles = starts + ways * own * (0.3 + 0.35j * abeam)
    tracers = Tracers(muzzles, ends, ages, gunnery.flights[shots], *looks, shots, curls)
    draw_tracers(ui.surface, tracers, ui.sides, scene.time)
    radii = np.minimum(6 + (own + theirs) / 18, 16 * ui.scale) * (0.6 + luck**3 * 1.3)
    for these, colour, size in ((hurts, FIRE, 1), (~hurts, dim(SHIELD, 0.6), 0.5)):
        showing = np.flatnonzero(these & (shots % 3 > 0))
        draw_bursts(ui.surface, ends[showing], radii[showing] * size, shots[showing], ages[showing] / LINGERS, colour)
    for index in np.flatnonzero(shielded & (ages >= 0) & (theirs >= SHIELDED)).tolist():
        victim, rim = int(gunnery.victims[shots[index]]), rims[index] / ui.scale
        if victim in impacts or len(impacts) < MOST_SHIELDS:
            impacts.setdefault(victim, []).append(
                (Vector2(rim.real, rim.imag), shield_power(ages[index], hurts[index]))
            )


def shield_power(age: float, hurt: bool) -> float:
    return (1 - clamp(age / LINGERS)) * (0.6 if hurt else 1.4) if settings.flashes else swell(age) / 2


def swell(age: float, lasts: float = LINGERS) -> float:
    """With reduced flashing, light fades in and out."""
    return clamp(min(age + 0.08, lasts - age) / 0.3)


def draw_heat(scene: Scene, gunnery: Gunnery) -> None:
    """It rises and falls once in a turn."""
    beat = scene.timeline.beats["apply"]
    strength = clamp(min(scene.time - beat.start, gunnery.over - scene.time) / 0.7) * min(1, gunnery.busiest / BUSY)
    for unit in gunnery.hottest:
        at = complex(scene.points[scene.rows[unit]])
        haze(scene.ui, (at.real, at.imag), 150, _WARMTH, strength * 0.26)
