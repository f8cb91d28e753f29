"""Under each ship on a stage: what it is, and the working that matters there."""

from collections.abc import Sequence

from game.lessons.lesson import StageKind
from game.report import phrases
from game.rules.gunnery import split
from game.rules.stats import SquadronStats
from game.text import counted, spaced
from game.ui.art.ship import Ship
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import SIDES, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.lesson_stage import LessonStage
from game.ui.stage.gauges import draw_disposition_gauge, draw_hull_gauge
from game.ui.stage.map.marks import RULER_ROW
from game.ui.stage.timeline import DRAIN

HEIGHT, GAUGES_WIDTH, WIDEST = 70, 348, 430
CLEAR_OF_A_HULL, DRAG_ROW = 0.4, 40
"""Of a ship's length, from its centre; and the room for the word under a ship that may be dragged."""


def _working(attacker: SquadronStats, victim: SquadronStats, side: int) -> str:
    weapon, rules = attacker.weapon, attacker.rules
    if weapon is None or attacker.design.size is None:
        return "" if side else "unarmed"
    if side:
        return f"{spaced(rules.weapons[weapon].stopped_by)} {explain.defence_working(victim, weapon)} of each"
    shots = split(attacker.design.weapons[weapon], rules.size_factor(attacker.design.size))
    return (
        f"{spaced(weapon)} {sum(shots)} ÷ {rules.size_factor(attacker.design.size)} "
        f"→ {counted(len(shots), 'shot')} of 0–{shots[0]}"
    )


def _words(stage: LessonStage, side: int, kind: StageKind, veiled: bool) -> tuple[str, list[str]]:
    """A title, and up to two lines."""
    timeline, board = stage.playback.timeline, stage.playback.timeline.before
    squadrons = [each.id for each in board.squadrons if each.side == side]
    stats = board.stats[squadrons[0]]
    title, design = stats.name, stats.design
    if kind == "volley":
        return f"{design.size} hull", [] if veiled else [_working(board.stats[0], board.stats[1], side)]
    if stage.scenario.units > 2:
        title += f": {sum(len(timeline.ships_left(each, stage.playback.time)) for each in squadrons)} left"
    lines = [design.size or "landing party", *phrases.weapons(design)], phrases.defences(design)
    return title, [" · ".join(each) for each in lines if each]


def _under(ships: Sequence[Ship], width: float, arena: Box, row: Box) -> list[Box]:
    """A box for each of two ships, pushed apart if they are near. They are in the `row` if the arena is too low."""
    (first, second), width = (each.at.x for each in ships), min(width, row.width / 2)
    left = clamp(min(first, (first + second - width) / 2) - width / 2, row.x, row.right - 2 * width)
    right = clamp(second - width / 2, left + width, row.right - width)
    foot = max(each.at.y + each.length * CLEAR_OF_A_HULL for each in ships) + DRAG_ROW
    y = foot if foot + row.height < arena.bottom - RULER_ROW else row.y
    return [Box(x, y, width, row.height) for x in (left, right)]


def draw_captions(
    ui: Frame, arena: Box, halves: tuple[Box, Box], stage: LessonStage, kind: StageKind, veiled: bool, zoom: float
) -> None:
    """Under the ships, where those hold still, and otherwise in the two `halves` of the row beneath the arena."""
    gauged, said = kind == "turns" and stage.scenario.is_duel, [_words(stage, side, kind, veiled) for side in (0, 1)]
    boxes = [each.placed(WIDEST * zoom) for each in halves]
    if len(stage.ships) == 2:
        widths = [ui.text_width(title.upper(), Type.CONTROL, "heading") for title, _ in said]
        widths += [ui.text_width(line, Type.LARGE) for _, lines in said for line in lines]
        width = (GAUGES_WIDTH if gauged else max(widths) * zoom) + Space.MARGIN
        boxes = _under(stage.ships, width, arena, halves[0].between(halves[0].x, halves[1].right))
    for side, (box, (title, lines)) in enumerate(zip(boxes, said, strict=True)):
        if gauged:
            _draw_gauges(ui, box.inset(Space.GAP, 0).placed(GAUGES_WIDTH), stage, side)
        else:
            with ui.enlarged(zoom, box) as inside:
                _draw_words(ui, inside, title, lines, side)


def _draw_words(ui: Frame, box: Box, title: str, lines: Sequence[str], side: int) -> None:
    upper, lower = box.trimmed(top=Space.TIGHT).rows(Height.LINE, FILL, gap=0)
    ui.label(title.upper(), upper, Type.CONTROL, SIDES[side], "heading", "centre")
    size = size_that_fits(ui, lines or [""], box.width, Type.LARGE)
    if len(lines) == 1 and len(wrapped := ui.wrap(lines[0], box.width, size)) > 1:
        lines = wrapped[0].rstrip(), "".join(wrapped[1:])
    for line, row in zip(lines, lower.equal_rows(2, gap=0), strict=False):
        ui.label(line, row, size, TEXT, align="centre")


def _draw_gauges(ui: Frame, box: Box, stage: LessonStage, side: int) -> None:
    timeline, time = stage.playback.timeline, stage.playback.time
    stats, unit = timeline.before.stats[side], timeline.unit(side, time)
    lately = timeline.hull(side, time - DRAIN) if time < timeline.duration else unit.hull
    hull, disposition, notes = box.rows(Height.LINE, Height.ROW, FILL, gap=0)
    draw_hull_gauge(ui, hull, stats, unit, SIDES[side], lately)
    draw_disposition_gauge(ui, disposition, stats, unit, SIDES[side], notes)
