"""Hulls and their engines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import numpy as np
import pygame
from pygame import Surface

from game.motion.handling import Indices
from game.ui.art.hulls import seen_from_afar, small_ship
from game.ui.art.models import Model
from game.ui.art.ship import HEADINGS, draw_ship
from game.ui.effects.light import coarse, glow
from game.ui.effects.sheet import Sheet, chance
from game.ui.kit.painter import Painter, blank
from game.ui.kit.pixels import packed
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import PANEL, mix
from game.ui.stage.map.losses import fleeing_opacity
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.wounds import draw_embers, draw_wounds, harm_of
from game.ui.stage.staged_turn import StagedTurn

MOST_HALOES, WIDEST_HALO, OFF_STATION = 20, 150, 0.5
"""The last is the share of its radius by which a formation must miss its station for that to be marked."""
COASTING, BURNING, DEEP, STATES = range(4)
DEEP_SIZE, DEEP_LIGHT = 0.8, (138, 138, 160)


def draw_stations(scene: Scene) -> None:
    """A fleet's squadrons each have a halo. One that stands off from a moon is tied to its true station."""
    if scene.open_order or (scene.timeline.duel and not scene.board.arena.solids):
        return
    ui, board, discs = scene.ui, scene.board, scene.discs
    for number, (centre, radius) in discs.items() if len(discs) <= MOST_HALOES else ():
        colour = scene.ui.sides[board.squadrons[number].side]
        if not scene.timeline.duel and radius < WIDEST_HALO:
            glow(ui, centre, radius * 1.5 + 24, colour, 0.2)
        if board.arena.solids and not scene.timeline.beats["move"].holds(scene.time):
            station = scene.camera.point(complex(*board.squadrons[number].station))
            berth = scene.camera.at(centre)
            by_a_moon = any(
                abs(berth - complex(*zone.at)) < zone.radius + board.rules.spacing for zone in board.arena.solids
            )
            if by_a_moon and station.distance_to(centre) > radius * OFF_STATION:
                ui.dashed(station, centre, mix(PANEL, colour, 0.6), 1, 4)
                ui.circle(station, 3.5, colour, 1.4)


def _shown(scene: Scene) -> Indices:
    """The rows of the ships in view that still fight, and of distant ones that flee, which vanish one by one."""
    timeline, shown = scene.timeline, scene.in_view[: len(scene.leg.units)].copy()
    if scene.time >= timeline.beats["apply"].end:
        fled = np.array(timeline.removed["broken"], np.intp)
        fled = scene.rows[fled[~scene.distant(fled) | (chance(fled, 0) >= fleeing_opacity(scene))]]
        shown[fled[fled >= 0]] = False
    if timeline.arriving and timeline.jumping(scene.time):
        shown[scene.rows[timeline.arriving]] = False
    return np.flatnonzero(shown)


def _far_and_near(scene: Scene) -> tuple[Indices, list[int]]:
    """The rows of the distant ships, and the units that are drawn in full, largest first."""
    rows, units = _shown(scene), scene.leg.units
    rows = rows[np.argsort(-scene.pixels[scene.staged.flight.squadron[units[rows]]], kind="stable")]
    near = ~scene.distant(units[rows])
    return rows[~near], units[rows[near]].tolist()


@sprite
def _distant_sprite(model: Model, length: int, heading: float, state: int) -> Surface:
    length = coarse(round(length * DEEP_SIZE)) if state == DEEP else length
    image = small_ship(seen_from_afar(model, length), length, heading, state == BURNING)
    if state == DEEP:
        image.fill(DEEP_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    return packed(image)


def _deep(scene: Scene, rows: Indices) -> np.ndarray:
    return scene.open_order.deep[scene.leg.units[rows]] if scene.open_order else np.zeros(len(rows), bool)


@lru_cache(maxsize=2)
def _distant_sheet(staged: StagedTurn, lengths: tuple[float, ...], scale: float) -> Sheet:
    """By squadron, heading and state."""

    def make(squadron: int, step: int, state: int) -> Surface:
        length = coarse(round(lengths[squadron] * scale))
        model = seen_from_afar(staged.cast.models[squadron], length)
        return _distant_sprite(model, length, step * 360 / HEADINGS, state)

    return Sheet(make, len(lengths), HEADINGS, STATES)


def _distant_looks(scene: Scene, rows: Indices) -> tuple[Indices, Indices, Indices]:
    degrees = scene.camera.degrees(0) - np.degrees(scene.poses.heading[rows])
    states = np.where(_deep(scene, rows), DEEP, np.where(scene.poses.throttle[rows] > 0.3, BURNING, COASTING))
    steps = np.rint(degrees * HEADINGS / 360).astype(np.intp) % HEADINGS
    return scene.staged.flight.squadron[scene.leg.units[rows]], steps, states


def make_sprites(scene: Scene) -> Iterator[None]:
    """Those that `draw_ships` will need, one at a time."""
    if scene.timeline.before.on_surface:
        return
    (far, near), unseen = _far_and_near(scene), Painter(blank((1, 1)))
    unseen.magnify_like(scene.ui)
    for unit in near:
        draw_ship(unseen, scene.ship(unit), scene.ui.clock, harm=harm_of(scene, unit))
        yield
    sheet = _distant_sheet(scene.staged, tuple(scene.lengths), scene.ui.scale)
    yield from sheet.fill_in(*_distant_looks(scene, far))


def draw_ships(scene: Scene) -> None:
    """Smaller ships fly over larger ones, but for those that fly deep. Distant ones go to the screen in batches."""
    ui, (far, near) = scene.ui, _far_and_near(scene)
    deep = _deep(scene, far)
    far = np.concatenate([far[deep], far[~deep]])
    sheet = _distant_sheet(scene.staged, tuple(scene.lengths), ui.scale)
    distant = iter(sheet.placed(scene.points[far] * ui.scale, *_distant_looks(scene, far)))
    ui.surface.fblits(islice(distant, int(deep.sum())))
    for unit in near:
        ship, harm = scene.ship(unit), harm_of(scene, unit)
        draw_ship(ui, ship, ui.clock, zooming=scene.camera.zooming, harm=harm)
        draw_wounds(ui, ship, harm, ui.clock)
    ui.surface.fblits(distant)
    draw_embers(scene, far)
