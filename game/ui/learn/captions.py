"""Under each ship on a stage: what it is, and the working that matters there."""

from game.lessons.lesson import StageKind
from game.report import phrases
from game.rules.gunnery import split
from game.rules.stats import SquadronStats
from game.text import counted, spaced
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import SIDES, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.lesson_stage import LessonStage
from game.ui.stage.gauges import draw_disposition_gauge, draw_hull_gauge
from game.ui.stage.timeline import DRAIN

HEIGHT, GAUGES_WIDTH = 64, 348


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


def draw_caption(ui: Frame, box: Box, stage: LessonStage, side: int, kind: StageKind, veiled: bool) -> None:
    if kind == "turns" and stage.scenario.is_duel:
        _draw_gauges(ui, box.inset(Space.GAP, 0).placed(GAUGES_WIDTH), stage, side)
        return
    timeline, board = stage.playback.timeline, stage.playback.timeline.before
    squadrons = [each.id for each in board.squadrons if each.side == side]
    stats = board.stats[squadrons[0]]
    title, words = stats.name, phrases.fit(stats.design)
    if kind == "volley":
        title = f"{stats.design.size} hull"
        words = "" if veiled else _working(board.stats[0], board.stats[1], side)
    elif stage.scenario.units > 2:
        title += f": {sum(len(timeline.ships_left(each, stage.playback.time)) for each in squadrons)} left"
    upper, lower = box.trimmed(top=Space.TIGHT).rows(Height.LINE, Height.ROW, gap=0)
    ui.label(title.upper(), upper, Type.CONTROL, SIDES[side], "heading", "centre")
    size = size_that_fits(ui, [words], box.width, Type.LARGE)
    lines = ui.wrap(words, box.width, size)
    if len(lines) > 2:
        lines = lines[0], "".join(lines[1:])
    for line, row in zip(lines, lower.stack(lower.height if len(lines) == 1 else Type.LARGE), strict=False):
        ui.label(line.rstrip(), row, size, TEXT, align="centre")


def _draw_gauges(ui: Frame, box: Box, stage: LessonStage, side: int) -> None:
    timeline, time = stage.playback.timeline, stage.playback.time
    stats, unit = timeline.before.stats[side], timeline.unit(side, time)
    lately = timeline.hull(side, time - DRAIN) if time < timeline.duration else unit.hull
    hull, disposition, notes = box.rows(Height.LINE, Height.ROW, FILL, gap=0)
    draw_hull_gauge(ui, hull, stats, unit, SIDES[side], lately)
    draw_disposition_gauge(ui, disposition, stats, unit, SIDES[side], notes)
