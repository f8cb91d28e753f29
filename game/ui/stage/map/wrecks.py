"""Wrecks, which come apart, cool, darken and stay. Distant ones are clumps of scrap, drawn in a batch."""

import cmath
import math

import numpy as np
from pygame import Surface, Vector2

from game.motion.handling import Numbers, Points
from game.ui.art import chips
from game.ui.art.scars import PATTERNS, is_crystal
from game.ui.art.shards import CUTS, HEATS, Break, pieces_of
from game.ui.effects.burning import draw_flame, draw_leak, draw_plume
from game.ui.effects.light import coarse
from game.ui.kit.easing import clamp, ease_out, ramp, stepped
from game.ui.stage.graveyard import FIRST_TURN, Wrecks
from game.ui.stage.map.placing import clear_of_moons
from game.ui.stage.map.scene import Scene

PARTING = 2.2
"""Seconds in which a hull's pieces come to rest, if the turn has as many left."""
COOLS = 1.6
"""The age, in turns, by which a wreck is cold."""
LEAST_HALVED, LEAST_CUT, LEAST_BURNING = 24, 64, 90
"""Lengths in pixels: of a hull that is seen to break in two, one whose own shards are drawn, and one that burns."""
_CLUMP_STEPS = np.array(chips.CLUMP_LENGTHS[1:]) * 0.85


def parted(scene: Scene) -> float:
    """How far this turn's wrecks have come apart, from 0 to 1."""
    end = scene.timeline.beats["apply"].end
    return 1 - (1 - ramp(scene.time, end, min(PARTING, scene.timeline.duration - end))) ** 2.5


def points_of(scene: Scene, wrecks: Wrecks) -> Points:
    """On the screen. A fresh one starts from exactly where its ship was drawn."""
    places = wrecks.places
    if scene.open_order:
        lengths = np.take(scene.open_order.lengths, scene.staged.flight.squadron[wrecks.units])
        places = clear_of_moons(scene.staged, places, lengths)
    points, fresh, held = scene.camera.points(places), wrecks.fresh, 1 - parted(scene)
    if held and fresh.any():
        points[fresh] += (scene.fight.points[scene.fight.rows[wrecks.units[fresh]]] - points[fresh]) * held
    return points


def draw_wrecks(scene: Scene) -> None:
    if (effects := scene.staged.effects) is None:
        return
    if not len(effects.graveyard.old.units) and not scene.timeline.removed["destroyed"]:
        return
    wrecks = effects.graveyard.at(scene.time, scene.open_order)
    ui, squadrons = scene.ui, scene.staged.flight.squadron[wrecks.units]
    points, pixels = points_of(scene, wrecks) * ui.scale, scene.pixels[squadrons]
    middle = complex(*ui.surface.size) / 2
    off = points - middle
    seen = (abs(off.real) < middle.real + pixels * 0.7) & (abs(off.imag) < middle.imag + pixels * 0.7)
    heats = np.clip((COOLS - wrecks.ages) / (COOLS - FIRST_TURN / 2), 0, 1)
    cut = pixels >= np.where(effects.capital[squadrons], LEAST_HALVED, LEAST_CUT)
    stages = np.where(wrecks.fresh, int(parted(scene) * (chips.SPREAD + 0.9)), chips.COLD - np.rint(heats * 2)).astype(
        np.intp
    )
    sizes, stuff = np.searchsorted(_CLUMP_STEPS, pixels), effects.stuff[squadrons]
    for number, colours in enumerate(effects.stuffs):
        these = np.flatnonzero(seen & ~cut & (stuff == number))
        shapes = wrecks.units[these] % chips.SHAPES
        chips.clumps(*colours).draw(ui.surface, points[these], sizes[these], shapes, stages[these])
    _draw_pieces(scene, wrecks, np.flatnonzero(seen & cut).tolist(), points, heats, effects.capital[squadrons])


def _draw_pieces(
    scene: Scene, wrecks: Wrecks, chosen: list[int], points: Points, heats: Numbers, capital: np.ndarray
) -> None:
    """Shattered hulls of one kind share their pieces, so that a squadron's wrecks need few sprites."""
    ui, spread, burning = scene.ui, parted(scene), []
    laid: dict[tuple[Break, int, float, float, int], list[tuple[Surface, complex]]] = {}
    blits: list[tuple[Surface, tuple[float, float]]] = []
    for index in chosen:
        unit, in_two, at = int(wrecks.units[index]), bool(capital[index]), complex(points[index])
        model, length = scene.model_of(unit), coarse(round(scene.length_of(unit) * ui.scale))
        heading, fresh = scene.camera.degrees(wrecks.headings[index]), wrecks.fresh[index]
        base, heat = round(heading / 180) % 2 * 180, float(heats[index])
        if in_two:
            key = (
                Break(model, True, unit % PATTERNS, base),
                length,
                heading,
                spread if fresh else 1,
                round(heat * HEATS),
            )
        else:
            how = Break(model.plain, False, unit % CUTS, base)
            key = how, length, round(heading / 30) * 30, spread if fresh else 1, round(stepped(heat, 4) * HEATS * 0.8)
        if key not in laid:
            laid[key] = pieces_of(*key)
        for image, middle in laid[key]:
            blits.append((image, (at.real + middle.real - image.width / 2, at.imag + middle.imag - image.height / 2)))
        if in_two and heat > 0.4 and length >= LEAST_BURNING:
            burning += [(unit, at + middle * 0.42, cmath.phase(-middle), heat) for _, middle in laid[key]]
    ui.surface.fblits(blits)
    for seed, (unit, at, way, heat) in enumerate(burning):
        _draw_stump(scene, unit, Vector2(at.real, at.imag) / ui.scale, math.degrees(way), heat, unit + seed % 2)


def _draw_stump(scene: Scene, unit: int, at: Vector2, way: float, heat: float, seed: int) -> None:
    """The torn end of a half, burning into the gap."""
    model, ui = scene.model_of(unit), scene.ui
    radius = scene.length_of(unit) * 0.05 * stepped(clamp(ease_out(heat) * heat), 4)
    if is_crystal(model):
        draw_leak(ui, at, radius * 1.5, model.colour, seed, ui.clock)
    else:
        draw_plume(ui, at, radius, way + 60, seed, ui.clock)
        draw_flame(ui, at, radius, way + 60, seed, ui.clock)
