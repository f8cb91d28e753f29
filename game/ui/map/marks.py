"""Marks that help with plotting: where a move leads, who the target is, and how far away."""

import cmath
import math
from functools import partial

from pygame import Vector2

from game.rules.ranges import band_between
from game.text import signed
from game.ui import explain
from game.ui.art.hulls import ghost_sprite
from game.ui.map.scene import Scene
from game.ui.painter import Painter
from game.ui.plotting.draft import Draft
from game.ui.theme import FAINT, MUTED, PANEL, SIDES, TEXT, Colour, mix
from game.ui.widgets import arrow, heading, pill


def draw_brackets(paint: Painter, centre: Vector2, half: Vector2, colour: Colour, label: str = "") -> None:
    arm = min(18, half.x / 2, half.y / 2)
    for x in (-1, 1):
        for y in (-1, 1):
            corner = centre + Vector2(half.x * x, half.y * y)
            paint.fill((corner.x - 1 - arm * (x > 0), corner.y - 1, arm + 2, 2), colour)
            paint.fill((corner.x - 1, corner.y - 1 - arm * (y > 0), 2, arm + 2), colour)
    if label:
        heading(paint, label, (centre.x, centre.y + half.y + 2 + 10 * (half.x < 60)), colour, "centre")


def draw_ruler(scene: Scene, y: float) -> None:
    """The distance between a duel's two ships, as they fly."""
    ui, ends = scene.ui, [scene.centre_of(0), scene.centre_of(1)]
    board = scene.board
    distance, (left, right) = round(abs(ends[1] - ends[0])), (scene.camera.point(end).x for end in ends)
    band = band_between(board.rules, *((round(end.real), round(end.imag)) for end in ends))
    spans = [(str(distance), TEXT), (f" · {band.title()}", MUTED)]
    middle, half = (left + right) / 2, ui.spans_width(spans, 15, "strong") / 2 + 14
    for start, end in ((left, middle - half), (middle + half, right)):
        ui.fill((start, y, max(1, end - start), 1), mix(PANEL, FAINT, 0.75))
    for end in (left, right):
        ui.fill((end, y - 5, 1, 11), FAINT)
    ui.spans(spans, (middle, y - 1), 15, "strong", "centre")
    ui.zone("range", (middle - half, y - 12, half * 2, 24), tip=partial(explain.band, board, band))


def draw_ghosts(scene: Scene, draft: Draft, captioned: bool) -> None:
    """Where each Maneuver of the draft leads. The last gets the words."""
    ui, ship, colour = scene.ui, scene.ship(draft.unit.id), SIDES[draft.board.squadrons[draft.squadron].side]
    moves = [(number, each) for number, each in enumerate(draft.prospects, 1) if each.station != each.origin]
    target, half = complex(*draft.board.squadrons[draft.target].station), Vector2(ship.length / 2 + 10, 0)
    for number, prospect in moves:
        start, end = (scene.camera.point(complex(*station)) for station in (prospect.origin, prospect.station))
        degrees, last = (end - start).as_polar()[1], number == moves[-1][0]
        facing = round(scene.camera.degrees(cmath.phase(target - complex(*prospect.station)))) % 360
        if draft.board.on_surface:
            ui.circle(end, round(scene.half_width(draft.unit.id)), mix(PANEL, colour, 0.7), 2)
        elif prospect.station != draft.board.squadrons[draft.squadron].station:
            ui.stamp(ghost_sprite(ship.side, ship.size, round(ship.length * ui.scale / 2) * 2, facing), end)
        if start.distance_to(end) > half.x * 2 + 16:
            ui.dashed(start + half.rotate(degrees), end - half.rotate(degrees) * 1.08, colour, 2)
            arrow(ui, end - half.rotate(degrees), degrees, colour, 13)
        lift = 28 if start.distance_to(end) > half.x * 2 + 130 else scene.half_width(draft.unit.id) + 16
        above = start.lerp(end, 0.5) - Vector2(0, lift if degrees**2 < 90**2 or len(moves) == 1 else -28)
        if last or len({each.station for _, each in moves}) == len(moves) <= 2:
            pill(
                ui,
                [(f"Order {number} · ", MUTED), (draft.cards[number - 1].move, colour)],
                above,
                mix(PANEL, colour, 0.5),
            )
        if last and captioned:
            band, y = prospect.band_after, min(end.y + scene.half_width(draft.unit.id) + 18, scene.arena.bottom - 44)
            away = round(math.dist(prospect.station, (target.real, target.imag)))
            ui.text(f"If it succeeds: {band.title()}, {away} away", (end.x, y), 16, TEXT, "strong", "centre")
            mine, theirs = draft.force.range_dice[band], draft.board.forces[draft.target].range_dice[band]
            if mine or theirs:
                ui.text(
                    f"range dice there: yours {signed(mine)}, theirs {signed(theirs)}",
                    (end.x, y + 20),
                    15,
                    MUTED,
                    align="centre",
                )
