"""Where a duellist's Maneuvers lead, under rules that move by bands alone."""

import cmath
import math

from pygame import Vector2

from game.drafts.draft import Draft
from game.rules.outlook import Prospect
from game.rules.terms import Station
from game.text import signed
from game.ui.art.hulls import ghost_sprite
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import arrow, pill
from game.ui.stage.map.marks import RULER_ROW
from game.ui.stage.map.rings import BAND_ROW
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import on_screen

CLEARANCE, ARROWHEAD = 10, 13
"""The course keeps clear of the hull at each end."""
LABEL_WIDTH, LABEL_LIFT = 130, 28


def draw_ghosts(scene: Scene, draft: Draft) -> None:
    """Where each Maneuver of the draft leads. The last gets the words."""
    colour = scene.ui.sides[draft.board.squadrons[draft.squadron].side]
    moves = {number: each for number, each in enumerate(draft.prospects, 1) if each.station != each.origin}
    few_and_apart = len({each.station for each in moves.values()}) == len(moves) <= 2
    for number, prospect in moves.items():
        start, end = on_screen(scene, prospect.origin), on_screen(scene, prospect.station)
        _draw_ghost(scene, draft, prospect.station, colour)
        course = _draw_course(scene, draft, start, end, colour)
        if number == max(moves) or few_and_apart:
            lift = LABEL_LIFT if course > LABEL_WIDTH else scene.half_width(draft.unit.id) + Space.MARGIN
            if end.x <= start.x and len(moves) > 1:
                lift = -LABEL_LIFT
            spot = start.lerp(end, 0.5) - Vector2(0, lift)
            spot.y = max(spot.y, scene.arena.top + BAND_ROW + Space.GUTTER)
            spans = [(f"Order {number} · ", MUTED), (draft.cards[number - 1].move, colour)]
            pill(scene.ui, spans, spot, mix(PANEL, colour, 0.5))
    if moves:
        _draw_caption(scene, draft, moves[max(moves)])


def _draw_ghost(scene: Scene, draft: Draft, station: Station, colour: Colour) -> None:
    ui, ship, at = scene.ui, scene.ship(draft.unit.id), on_screen(scene, station)
    if draft.board.on_surface:
        ui.circle(at, round(scene.half_width(draft.unit.id)), mix(PANEL, colour, 0.7), 2)
    elif station != draft.board.squadrons[draft.squadron].station:
        to_target = complex(*draft.board.squadrons[draft.target].station) - complex(*station)
        facing = round(scene.camera.degrees(cmath.phase(to_target))) % 360
        ui.stamp(ghost_sprite(ship.model, round(ship.length * ui.scale / 2) * 2, facing), at)


def _draw_course(scene: Scene, draft: Draft, start: Vector2, end: Vector2, colour: Colour) -> float:
    """An arrow between the two hulls, if there is room for one. Returns that room."""
    distance, degrees = (end - start).as_polar()
    reach = scene.ship(draft.unit.id).length / 2 + CLEARANCE
    clear, room = Vector2(reach, 0).rotate(degrees), distance - 2 * reach
    if room > Space.MARGIN:
        scene.ui.dashed(start + clear, end - clear * 1.08, colour, 2)
        arrow(scene.ui, end - clear, degrees, colour, ARROWHEAD)
    return room


def _draw_caption(scene: Scene, draft: Draft, prospect: Prospect) -> None:
    """Under the last ghost, within the arena and above the ruler."""
    ui, arena, band = scene.ui, scene.arena, prospect.band_after
    away = round(math.dist(prospect.station, draft.board.squadrons[draft.target].station))
    outcome, dice = f"If it succeeds: {band.title()}, {away} away", ""
    mine, theirs = draft.stats.range_dice[band], draft.board.stats[draft.target].range_dice[band]
    if mine or theirs:
        dice = f"range dice there: yours {signed(mine)}, theirs {signed(theirs)}"
    half = max(ui.text_width(outcome, Type.CONTROL, "strong"), ui.text_width(dice, Type.BODY)) / 2
    ghost, height = on_screen(scene, prospect.station), (2 if dice else 1) * Height.LINE - Space.TIGHT
    x = clamp(ghost.x, arena.left + half, arena.right - half)
    top = min(ghost.y + scene.half_width(draft.unit.id) + Space.GAP, arena.bottom - RULER_ROW - height)
    rows = Box(x - half, top, 2 * half, height).equal_rows(2 if dice else 1, gap=0)
    ui.text(outcome, rows[0].centre, Type.CONTROL, TEXT, "strong", "centre")
    if dice:
        ui.text(dice, rows[1].centre, Type.BODY, MUTED, align="centre")
