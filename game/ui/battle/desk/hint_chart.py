"""Beside a hint: the part of the map that its script crosses, with a numbered arrow for each move."""

import math

from game.drafts.draft import Draft
from game.report.ground import Ground
from game.ui.art.backdrop import draw_sky_in
from game.ui.art.likeness import draw_likeness
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import EDGE, WHITE
from game.ui.kit.widgets import BADGE, arrow, badge
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.ground import draw_ground

LIKENESS = 0.5


def draw_hint_chart(ui: Frame, box: Box, draft: Draft, turn: complex) -> None:
    """`turn` is how the battle's own map is turned."""
    board, camera, colour = draft.board, Camera(turn), ui.sides[draft.board.squadrons[draft.squadron].side]
    target, room = complex(*board.squadrons[draft.target].station), board.rules.spacing
    stops = [complex(*draft.prospects[0].origin), *(complex(*each.station) for each in draft.prospects)]
    camera.follow(camera.framing([(at, room, room) for at in (*stops, target)], box.inset(Space.GAP), math.inf))
    with ui.clipped(box):
        draw_sky_in(ui, box)
        draw_ground(ui, camera, Ground.of_board(board))
        ui.dashed(camera.point(stops[-1]), camera.point(target), WHITE)
        for each in board.remaining(0) + board.remaining(1):
            at = camera.point(complex(*each.station))
            draw_likeness(ui, board.rules, each.side, board.stats[each.id].design, at, LIKENESS)
        for number, prospect in enumerate(draft.prospects, 1):
            start, end = (camera.point(complex(*at)) for at in (prospect.origin, prospect.station))
            if start != end:
                ui.line(start, end, colour, 2)
                arrow(ui, end, (end - start).as_polar()[1], colour)
            if start.distance_to(end) > 4 * BADGE:
                badge(ui, str(number), start.lerp(end, 0.5), colour)
    ui.box(box, None, EDGE, 1)
