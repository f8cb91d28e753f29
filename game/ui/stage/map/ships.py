"""Hulls and their engines."""

import numpy as np

from game.ui.art.hulls import small_ship_sprite
from game.ui.art.ship import DETAILED, HEADINGS, draw_ship
from game.ui.effects.light import coarse, glow
from game.ui.kit.theme import PANEL, mix
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.wounds import draw_wounds

MOST_HALOES, WIDEST_HALO, OFF_STATION = 20, 150, 0.5
"""The last is the share of its radius by which a formation must miss its station for that to be marked."""


def draw_stations(scene: Scene) -> None:
    """A fleet's squadrons each have a halo. One that stands off from a moon is tied to its true station."""
    if scene.timeline.duel and not scene.board.arena.solids:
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


def draw_ships(scene: Scene) -> None:
    """Every ship that is still in the fight. Distant ones go to the screen in one batch."""
    units, ui, board = scene.leg.units, scene.ui, scene.timeline.before
    firsts = [stats.units.start for stats in board.stats]
    pixels = np.array([scene.length_of(unit) * ui.scale for unit in firsts])
    squadrons = scene.staged.flight.squadron[units]
    shown = scene.in_view[: len(units)].copy()
    if scene.time >= scene.timeline.beats["apply"].end:
        fled = scene.rows[scene.timeline.removed["broken"]]
        shown[fled[fled >= 0]] = False
    if scene.timeline.arriving and scene.timeline.jumping(scene.time):
        shown[scene.rows[scene.timeline.arriving]] = False
    distant = np.flatnonzero(shown & (pixels[squadrons] < DETAILED))
    if len(distant):
        degrees = scene.camera.degrees(0) - np.degrees(scene.poses.heading[distant])
        headings = np.rint(degrees * HEADINGS / 360).astype(int) % HEADINGS
        codes, which = np.unique(
            (squadrons[distant] * HEADINGS + headings) * 2 + (scene.poses.throttle[distant] > 0.3), return_inverse=True
        )
        images = []
        for code in codes.tolist():
            squadron, heading = divmod(code // 2, HEADINGS)
            model = scene.model_of(firsts[squadron]).plain
            images.append(
                small_ship_sprite(model, coarse(round(pixels[squadron])), heading * 360 / HEADINGS, bool(code % 2))
            )
        corners = scene.points[distant] * ui.scale - np.array([complex(*image.size) / 2 for image in images])[which]
        places = zip(np.rint(corners.real).tolist(), np.rint(corners.imag).tolist(), strict=True)
        ui.surface.fblits(zip([images[index] for index in which.tolist()], places, strict=True))
    for unit in units[shown & (pixels[squadrons] >= DETAILED)].tolist():
        draw_ship(ui, scene.ship(unit), ui.clock, zooming=scene.camera.zooming)
        draw_wounds(scene, unit)
