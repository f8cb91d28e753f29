"""Wrecks, which come apart, cool, darken and stay. Distant ones are clumps of scrap, drawn in a batch."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pygame import Surface, Vector2

from game.motion.handling import Points
from game.ui.art import chips
from game.ui.art.scars import PATTERNS, is_crystal
from game.ui.art.shards import CAPITAL, CUTS, HEATS, Break, pieces_of
from game.ui.effects.breakup import SECONDS, draw_backlight, draw_breakup
from game.ui.effects.burning import draw_flame, draw_leak, draw_plume
from game.ui.effects.light import coarse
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


class _Hulk(NamedTuple):
    """A wreck whose own pieces are drawn."""

    unit: int
    at: complex
    """In pixels."""
    heat: float
    look: tuple[Break, int, float, float, int]
    """What `pieces_of` takes."""


def _hulk(scene: Scene, unit: int, at: complex, heading: float, spread: float, heat: float) -> _Hulk:
    """Shattered hulls of one kind share their pieces, so that a squadron's wrecks need few sprites."""
    model, length = scene.model_of(unit), coarse(round(scene.length_of(unit) * scene.ui.scale))
    base = round(heading / 180) % 2 * 180
    if scene.size_of(unit) in CAPITAL:
        look = Break(model, True, unit % PATTERNS, base), length, heading, spread, round(heat * HEATS)
    else:
        how = Break(model.plain, False, unit % CUTS, base)
        look = how, length, round(heading / 30) * 30, spread, round(stepped(heat, 4) * HEATS * 0.8)
    return _Hulk(unit, at, heat, look)


def _draw_clumps(scene: Scene, effects: TurnEffects, surface: Surface) -> list[_Hulk]:
    """Returns the wrecks in view that are too near to be clumps."""
    if not len(effects.graveyard.old.units) and (
        scene.time < scene.timeline.beats["apply"].end or not len(effects.destroyed)
    ):
        return []
    wrecks, spread = effects.graveyard.at(scene.time, scene.open_order), parted(scene)
    squadrons, middle = scene.staged.flight.squadron[wrecks.units], complex(*scene.ui.surface.size) / 2
    points, pixels = points_of(scene, wrecks) * scene.ui.scale, scene.pixels[squadrons]
    off, margin = points - middle, pixels * 0.7
    seen = (abs(off.real) - margin < middle.real) & (abs(off.imag) - margin < middle.imag)
    heats = np.clip((COOLS - wrecks.ages) / (COOLS - FIRST_TURN / 3), 0, 1)
    cut = (scene.pixels >= np.where(effects.capital, LEAST_HALVED, LEAST_CUT))[squadrons]
    far = np.flatnonzero(seen & ~cut)
    stages = np.where(wrecks.fresh, int(spread * (chips.SPREAD + 0.9)), chips.COLD - np.rint(heats * 2))
    look = effects.stuff[squadrons[far]], np.searchsorted(_CLUMP_STEPS, pixels[far]), wrecks.units[far] % chips.SHAPES
    chips.clumps(effects.stuffs).draw(surface, points[far], *look, stages[far].astype(np.intp))
    near = np.flatnonzero(seen & cut)
    columns = (column[near].tolist() for column in (wrecks.units, points, wrecks.headings, wrecks.fresh, heats))
    return [
        _hulk(scene, unit, at, scene.camera.degrees(heading), spread if fresh else 1, heat)
        for unit, at, heading, fresh, heat in zip(*columns, strict=True)
    ]


def make_sprites(scene: Scene) -> Iterator[None]:
    """Those of the wrecks in view, and of the great hulls there that are about to break, a few at a time."""
    if (effects := scene.staged.effects) is None:
        return
    unseen = Painter(blank((1, 1)))
    unseen.magnify_like(scene.ui)
    for hulk in _draw_clumps(scene, effects, unseen.surface):
        yield
        pieces_of(*hulk.look)
    for unit in effects.destroyed.tolist():
        if scene.size_of(unit) in CAPITAL and scene.fight.in_view[scene.fight.rows[unit]]:
            ship, ember = scene.fight.ship(unit), chips.ember_of(scene.model_of(unit))
            yield
            pieces_of(*_hulk(scene, unit, 0, ship.heading, 0, 1).look)
            for frame in range(8):
                yield
                draw_backlight(unseen, ship.at, ship.length, _FLASH + frame / 30, ember)
                draw_breakup(unseen, ship.at, ship.length, 0, unit, _FLASH + frame / 30, ember)


def draw_wrecks(scene: Scene) -> None:
    if (effects := scene.staged.effects) is None:
        return
    hulks = _draw_clumps(scene, effects, scene.ui.surface)
    for hulk in [each for each in hulks if each.look[0].in_two and each.look[3] < 1][:2]:
        at, ember = Vector2(hulk.at.real, hulk.at.imag) / scene.ui.scale, chips.ember_of(hulk.look[0].model)
        draw_backlight(scene.ui, at, scene.length_of(hulk.unit), breakup_age(scene), ember)
    pieces = {look: pieces_of(*look) for look in {hulk.look for hulk in hulks}}
    placed = [(image, hulk.at + middle) for hulk in hulks for image, middle in pieces[hulk.look]]
    scene.ui.surface.fblits([(image, (at.real - image.width / 2, at.imag - image.height / 2)) for image, at in placed])
    for unit, at, heat, look in hulks:
        if look[0].in_two and heat > 0.4 and look[1] >= LEAST_BURNING:
            for half, (_, middle) in enumerate(pieces[look]):
                stump = (at + middle * 0.45) / scene.ui.scale
                way = math.degrees(cmath.phase(-middle))
                _draw_stump(scene, unit, Vector2(stump.real, stump.imag), way, heat, unit + half)


def _draw_stump(scene: Scene, unit: int, at: Vector2, way: float, heat: float, seed: int) -> None:
    """The torn end of a half, burning into the gap."""
    model, ui = scene.model_of(unit), scene.ui
    radius = scene.length_of(unit) * 0.05 * stepped(clamp(ease_out(heat) * heat), 4)
    if is_crystal(model):
        draw_leak(ui, at, radius * 1.5, model.colour, seed, ui.clock)
    else:
        draw_plume(ui, at, radius, way + 60, seed, ui.clock)
        draw_flame(ui, at, radius, way + 60, seed, ui.clock)
