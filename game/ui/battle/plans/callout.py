"""The box beside an Attack's line: its victim, each of its dice, and where the squadron's fire falls."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.drafts import wording
from game.drafts.draft import Draft
from game.ui.kit.canvas import polar
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, TEXT, WHITE, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.room import square
from game.ui.stage.plans import dice_words
from game.ui.stage.plans.places import girth, on_screen

WIDEST, LONGEST_NAME, HEAD, CHIP, NOTE, ICON, ICON_COLUMN = 340, 130, 30, 23, 19, 8, 26
SPOTS = [(away, turn) for away in (40, 90, 150, 220, 300) for turn in (-90, 90, -50, 50, -130, 130, 0, 180)]
"""How far the box's edge stands from the line, and its degrees from the line's heading."""
FAR_OFF = 110
"""To stand `FAR_OFF` from the line is as bad as to hide one thing."""


def draw_callout(labels: Labels, draft: Draft, place: int, anchor: Vector2) -> None:
    """It is left out if there is no room for it. The order's card says the same."""
    ui, board, prospect, victim = labels.scene.ui, draft.board, draft.prospects[place], draft.victim(place)
    shown = draft.target if victim is None else victim
    colour, total = labels.ui.sides[board.squadrons[draft.squadron].side], wording.total(draft, place, prospect)
    name = board.stats[shown].name
    away = f"{round(math.dist(prospect.origin, board.squadrons[shown].station))} · {prospect.band.title()}"
    name_width = min(LONGEST_NAME, ui.text_width(name, Type.CONTROL, "strong") + 1)
    widths = (
        name_width,
        ui.text_width(away, Type.SMALL) + Space.GUTTER,
        ui.text_width(total, Type.HEADING, "heading") + 1,
    )
    terms = [(wording.base(draft, place, prospect), MUTED), *dice_words.extras(prospect)]
    least = ICON_COLUMN + sum(widths) + 2 * Space.GAP
    rows = [] if victim is None else _in_rows(ui, terms, max(least, WIDEST))
    said = [(words, CASUALTY if bad else MUTED) for words, bad in wording.fire_notes(draft, place)]
    width = max([least, *(_row_width(ui, row) for row in rows)])
    width = max([width, *(min(WIDEST, ui.text_width(words, Type.SMALL) + Space.TIGHT) for words, _ in said)])
    notes = [(line.rstrip(), ink) for words, ink in said for line in ui.wrap(words, width, Type.SMALL)]
    heights = HEAD, len(rows) * (CHIP + Space.TIGHT), len(notes) * NOTE
    box = _place(labels, draft, place, anchor, Vector2(width + 2 * Space.GUTTER, sum(heights) + Space.GUTTER))
    if box is None:
        return
    ui.line(anchor, (min(max(anchor.x, box.x), box.right), min(max(anchor.y, box.y), box.bottom)), TEXT)
    ui.circle(anchor, 3.5, WHITE)
    ui.panel(box, PANEL, CASUALTY if victim is None else colour, Space.GAP)
    head, chips, foot = box.inset(Space.GUTTER, Space.TIGHT + 1).rows(*heights, gap=0)
    symbol, who, where, figure = head.columns(ICON_COLUMN, name_width + Space.GAP, FILL, widths[-1], gap=0)
    icon(ui, draft.cards[place].action, symbol.trimmed(right=Space.GAP).centre, colour, ICON)
    ui.label(name, who.trimmed(right=Space.GAP), Type.CONTROL, TEXT, "strong")
    ui.label(away, where.moved(down=1), Type.SMALL, MUTED)
    ui.label(total, figure, Type.HEADING, CASUALTY if victim is None else WHITE, "heading", "right")
    for row, line in zip(rows, chips.trimmed(top=Space.HAIR).stack(CHIP, Space.TIGHT), strict=False):
        cells = line.columns(*(_row_width(ui, [term]) for term in row), gap=Space.TIGHT)
        for (words, ink), cell in zip(row, cells, strict=True):
            ui.box(cell, mix(PANEL, ink, 0.2))
            ui.label(words, cell.moved(down=-0.5), Type.SMALL, mix(ink, WHITE, 0.25), "strong", "centre")
    for (words, ink), line in zip(notes, foot.stack(NOTE), strict=False):
        ui.label(words, line, Type.SMALL, ink)


def _row_width(paint: Painter, terms: Sequence[Span]) -> float:
    chips = (min(WIDEST, paint.text_width(words, Type.SMALL, "strong") + Space.GUTTER) for words, _ in terms)
    return sum(chips) + Space.TIGHT * (len(terms) - 1)


def _in_rows(paint: Painter, terms: Sequence[Span], room: float) -> list[list[Span]]:
    rows: list[list[Span]] = []
    for term in terms:
        if rows and _row_width(paint, [*rows[-1], term]) <= room:
            rows[-1].append(term)
        else:
            rows.append([term])
    return rows


def _place(labels: Labels, draft: Draft, place: int, anchor: Vector2, size: Vector2) -> Box | None:
    """Clear of all that is written, and of as much else as can be."""
    scene, origin = labels.scene, on_screen(labels.scene, draft.prospects[place].origin)
    ghosts = [square(on_screen(scene, each.station), girth(scene, draft.squadron)) for each in draft.prospects]
    plates = [box.move(0, box.height).inflate(Space.LOOSE, 0) for box in labels.ship_boxes]
    zones = [
        square(on_screen(scene, each.at), each.radius * scene.camera.view.zoom * 0.7)
        for each in draft.board.arena.zones
    ]
    ships, scenery = labels.ship_boxes + ghosts, labels.scenery + plates + zones
    lines = [(origin, on_screen(scene, draft.board.squadrons[each].station)) for each in draft.spreads[place]]
    heading, free = (anchor - origin).as_polar()[1], []
    for away, turn in SPOTS if scene.arena.collidepoint(anchor) else ():
        centre = polar(anchor, away, heading + turn) + Vector2(0.5, 0).rotate(heading + turn).elementwise() * size
        room = FRect((0, 0), size).move_to(center=centre).clamp(scene.arena)
        if room.collidelist(labels.taken) < 0:
            free.append(room)

    def cost(room: FRect) -> float:
        hidden = 4 * len(room.collidelistall(ships)) + len(room.collidelistall(scenery))
        return hidden + sum(bool(room.clipline(*each)) for each in lines) + anchor.distance_to(room.center) / FAR_OFF

    if not free:
        return None
    best = min(free, key=cost)
    labels.taken.append(best)
    return Box(*best)
