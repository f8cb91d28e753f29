"""Wrecks, which come apart, cool, darken and stay. Distant ones are clumps of scrap, drawn in a batch."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pygame import Vector2

from game.motion.handling import Points
from game.ui.art import chips
from game.ui.art.scars import PATTERNS, is_crystal
from game.ui.art.shards import CAPITAL, CUTS, HEATS, Break, pieces_of
from game.ui.effects.breakup import SECONDS, draw_backlight, draw_breakup
from game.ui.effects.burning import draw_flame, draw_leak, draw_plume
from game.ui.effects.light import coarse
from game.ui.effects.sheet import Placed
from game.ui.kit.easing import clamp, ease_out, ramp, stepped
from game.ui.kit.painter import Painter, blank
from game.ui.stage.graveyard import FIRST_TURN, Wrecks
from game.ui.stage.map.placing import clear_of_moons
from game.ui.stage.map.scene import Scene
from game.ui.stage.turn_effects import TurnEffects

PARTING = 2.2
"""Seconds in which a hull's pieces come to rest, if the turn has as many left."""
COOLS = 1.6
"""The age, in turns, by which a wreck is cold."""
LEAST_HALVED, LEAST_CUT, LEAST_BURNING = 24, 64, 90
"""Lengths in pixels: of a hull that is seen to break in two, one whose own shards are drawn, and one that burns."""
_FLASH = 0.06
"""Seconds for which a great hull flares before it parts."""
_LAYOUTS_A_SECOND, _READIED_A_SECOND = 6, 16
"""The second is of doomed ships, whose pieces are made one by one while the last shots fly."""
_CLUMP_STEPS = np.array(chips.CLUMP_LENGTHS[1:]) * 0.85


def seconds_left(scene: Scene, wanted: float) -> float:
    """For an effect that starts as ships come apart, and must be over when the turn is."""
    return min(wanted, scene.timeline.duration - scene.timeline.beats["apply"].end)


def breakup_age(scene: Scene) -> float:
    return (scene.time - scene.timeline.beats["apply"].end) * SECONDS / seconds_left(scene, SECONDS) + _FLASH


def parted(scene: Scene) -> float:
    """How far this turn's wrecks have come apart, from 0 to 1: with a kick, and then slowly."""
    left = 1 - ramp(scene.time, scene.timeline.beats["apply"].end, seconds_left(scene, PARTING))
    return 1 - 0.5 * left**10 - 0.5 * left**2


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


class _Look(NamedTuple):
    """What `pieces_of` takes."""

    how: Break
    length: int
    heading: float
    spread: float
    heat: int


class _Hulk(NamedTuple):
    """A wreck whose own pieces are drawn."""

    unit: int
    at: complex
    """In pixels."""
    heat: float
    look: _Look


def _hulk(scene: Scene, unit: int, at: complex, heading: float, spread: float, heat: float) -> _Hulk:
    """Shattered hulls of one kind share their pieces, so that a squadron's wrecks need few sprites."""
    model, length = scene.model_of(unit), coarse(round(scene.length_of(unit) * scene.ui.scale))
    base = round(heading / 180) % 2 * 180
    if scene.size_of(unit) in CAPITAL:
        look = Break(model, True, unit % PATTERNS, base), length, heading, spread, round(heat * HEATS)
    else:
        how = Break(model.plain, False, unit % CUTS, base)
        look = how, length, round(heading / 30) * 30, spread, round(stepped(heat, 4) * HEATS * 0.8)
    return _Hulk(unit, at, heat, _Look(*look))


class _Layout(NamedTuple):
    sprites: list[Placed]
    breaking: list[_Hulk]
    stumps: list[tuple[_Hulk, complex]]
    """The halves that still burn, each with its middle."""


def _clumps_and_hulks(scene: Scene, effects: TurnEffects, time: float) -> tuple[list[Placed], list[_Hulk]]:
    """Of the wrecks in view."""
    wrecks, spread = effects.graveyard.at(time, scene.open_order), parted(scene)
    squadrons, middle = scene.staged.flight.squadron[wrecks.units], complex(*scene.ui.surface.size) / 2
    points, pixels = points_of(scene, wrecks) * scene.ui.scale, scene.pixels[squadrons]
    off, margin = points - middle, pixels * 0.7
    seen = (abs(off.real) - margin < middle.real) & (abs(off.imag) - margin < middle.imag)
    heats = np.clip((COOLS - wrecks.ages) / (COOLS - FIRST_TURN / 3), 0, 1)
    cut = (scene.pixels >= np.where(effects.capital, LEAST_HALVED, LEAST_CUT))[squadrons]
    far = np.flatnonzero(seen & ~cut)
    stages = np.where(wrecks.fresh, int(spread * (chips.SPREAD + 0.9)), chips.COLD - np.rint(heats * 2))
    look = effects.stuff[squadrons[far]], np.searchsorted(_CLUMP_STEPS, pixels[far]), wrecks.units[far] % chips.SHAPES
    clumps = chips.clumps(effects.stuffs).placed(points[far], *look, stages[far].astype(np.intp))
    near = np.flatnonzero(seen & cut)
    columns = (column[near].tolist() for column in (wrecks.units, points, wrecks.headings, wrecks.fresh, heats))
    return list(clumps), [
        _hulk(scene, unit, at, scene.camera.degrees(heading), spread if fresh else 1, heat)
        for unit, at, heading, fresh, heat in zip(*columns, strict=True)
    ]


def _lay_out(scene: Scene, effects: TurnEffects, time: float) -> _Layout:
    sprites, hulks = _clumps_and_hulks(scene, effects, time)
    pieces = {look: pieces_of(*look) for look in {hulk.look for hulk in hulks}}
    placed = [(image, hulk.at + middle) for hulk in hulks for image, middle in pieces[hulk.look]]
    sprites += [(image, (at.real - image.width / 2, at.imag - image.height / 2)) for image, at in placed]
    halved = [hulk for hulk in hulks if hulk.look.how.in_two]
    burning = [hulk for hulk in halved if hulk.heat > 0.4 and hulk.look.length >= LEAST_BURNING]
    stumps = [(hulk, middle) for hulk in burning for _, middle in pieces[hulk.look]]
    return _Layout(sprites, [hulk for hulk in halved if hulk.look.spread < 1][:2], stumps)


def _make_pieces(scene: Scene, unit: int) -> None:
    """Of a ship that is about to be destroyed, if they will be drawn."""
    least = LEAST_HALVED if scene.size_of(unit) in CAPITAL else LEAST_CUT
    if scene.length_of(unit) * scene.ui.scale >= least and scene.fight.in_view[scene.fight.rows[unit]]:
        pieces_of(*_hulk(scene, unit, 0, scene.fight.ship(unit).heading, 0, 1).look)


def make_sprites(scene: Scene) -> Iterator[None]:
    """Those of the wrecks in view, and of the ships there that are about to break, a few at a time."""
    if (effects := scene.staged.effects) is None:
        return
    unseen = Painter(blank((1, 1)))
    unseen.magnify_like(scene.ui)
    for hulk in _clumps_and_hulks(scene, effects, scene.time)[1]:
        yield
        pieces_of(*hulk.look)
    for unit in effects.destroyed.tolist():
        yield
        _make_pieces(scene, unit)
        if scene.size_of(unit) in CAPITAL and scene.fight.in_view[scene.fight.rows[unit]]:
            ship, ember = scene.fight.ship(unit), chips.ember_of(scene.model_of(unit))
            for frame in range(8):
                yield
                draw_backlight(unseen, ship.at, ship.length, _FLASH + frame / 30, ember)
                draw_breakup(unseen, ship.at, ship.length, 0, unit, _FLASH + frame / 30, ember)


_last_layout: dict[object, _Layout] = {}


def draw_wrecks(scene: Scene) -> None:
    """They drift so slowly that they are laid out afresh only so often, unless some are coming apart."""
    if (effects := scene.staged.effects) is None:
        return
    ui, camera, until = scene.ui, scene.camera, scene.timeline.beats["apply"].end - scene.time
    if 0 < (slot := int(until * _READIED_A_SECOND)) <= len(effects.destroyed):
        _make_pieces(scene, int(effects.destroyed[slot - 1]))
    fresh = until <= 0 and len(effects.destroyed) > 0
    if not fresh and not len(effects.graveyard.old.units):
        return
    exact = (fresh and parted(scene) < 1) or scene.time >= scene.timeline.duration
    time = scene.time if exact else math.floor(scene.time * _LAYOUTS_A_SECOND) / _LAYOUTS_A_SECOND
    key = effects, time, fresh, scene.open_order, camera.view, camera.turn, camera.shake, ui.surface.size, ui.scale
    if exact or key not in _last_layout:
        _last_layout.clear()
        _last_layout[key] = _lay_out(scene, effects, time)
    sprites, breaking, stumps = _last_layout[key]
    for hulk in breaking:
        at, ember = Vector2(hulk.at.real, hulk.at.imag) / ui.scale, chips.ember_of(hulk.look.how.model)
        draw_backlight(ui, at, scene.length_of(hulk.unit), breakup_age(scene), ember)
    ui.surface.fblits(sprites)
    for hulk, middle in stumps:
        stump, way = (hulk.at + middle * 0.45) / ui.scale, math.degrees(cmath.phase(-middle))
        _draw_stump(scene, hulk.unit, Vector2(stump.real, stump.imag), way, hulk.heat, hulk.unit + (middle.real > 0))


def _draw_stump(scene: Scene, unit: int, at: Vector2, way: float, heat: float, seed: int) -> None:
    """The torn end of a half, burning into the gap."""
    model, ui = scene.model_of(unit), scene.ui
    radius = scene.length_of(unit) * 0.05 * stepped(clamp(ease_out(heat) * heat), 4)
    if is_crystal(model):
        draw_leak(ui, at, radius * 1.5, model.colour, seed, ui.clock)
    else:
        draw_plume(ui, at, radius, way + 60, seed, ui.clock)
        draw_flame(ui, at, radius, way + 60, seed, ui.clock)
