"""The ship that was clicked in a fleet: its state, its roll, and each of its shots this turn."""

from functools import partial

from game.rules import events as ev
from game.text import counted, dice, successes
from game.ui.common import explain
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, titled_panel
from game.ui.stage.gauges import draw_disposition_gauge, draw_hull_gauge
from game.ui.stage.map.duel_labels import shot_label
from game.ui.stage.map.marks import widest_shot
from game.ui.stage.timeline import Timeline

WIDTH, HEIGHT = 380, 264
CLOSE_BUTTON, GAUGES_HEIGHT, NOTES_ROW = 28, 70, 16
SHOT_ROW, SHOTS_A_ROW = 28, 3


def draw_ship_report(ui: Frame, box: Box, timeline: Timeline, time: float, number: int, close: Callback) -> None:
    """A box shorter than usual lists fewer shots."""
    inner = titled_panel(ui, box).inset(0, -Space.HAIR)
    title, gauges, rule, turn = inner.rows(Height.ROW, GAUGES_HEIGHT, 1, FILL, gap=Space.TIGHT)
    _draw_title(ui, title, timeline, number, close)
    _draw_gauges(ui, gauges, timeline, time, number)
    ui.fill(rule, EDGE)
    roll, summary, shots = turn.rows(Height.LINE, Height.LINE, FILL, gap=0)
    ui.label(_rolled(timeline, time, number), roll, Type.BODY, TEXT)
    _draw_shots(ui, summary, shots.trimmed(top=Space.TIGHT), timeline, time, number)


def _draw_title(ui: Frame, box: Box, timeline: Timeline, number: int, close: Callback) -> None:
    roster = timeline.roster
    name, corner = box.trimmed(right=-Space.TIGHT).columns(FILL, CLOSE_BUTTON)
    words = roster.name(number).upper()
    size = size_that_fits(ui, [words], name.width, Type.LEAD, "heading")
    ui.label(words, name, size, ui.sides[roster.side(number)], "heading")
    ui.zone("ship fit", name.inset(-Space.GAP, -Space.HAIR), tip=partial(explain.fit, roster.stats(number)))
    button(ui, "close ship", corner, "", close, symbol="cross")


def _draw_gauges(ui: Frame, box: Box, timeline: Timeline, time: float, number: int) -> None:
    unit, stats = timeline.unit(number, time), timeline.roster.stats(number)
    colour = ui.sides[timeline.roster.side(number)]
    hull, second, notes = box.rows(FILL, FILL, NOTES_ROW, gap=Space.HAIR)
    draw_hull_gauge(ui, hull, stats, unit, colour, unit.hull)
    if stats.rules.crews:
        draw_disposition_gauge(ui, second, stats, unit, colour, notes)
    else:
        ui.label(unit.fate or f"{stats.design.name}, a {stats.design.size} hull", second, Type.BODY, MUTED)


def _draw_shots(ui: Frame, summary: Box, grid: Box, timeline: Timeline, time: float, number: int) -> None:
    roster, salvo = timeline.roster, timeline.salvo_of.get(number)
    landed = [shot.fired for shot in salvo.shots if shot.fired and shot.lands <= time] if salvo else []
    if not salvo or not landed:
        words = "No shots yet." if time < timeline.settles else "No shots this turn."
        if salvo and not timeline.before.rules.volleys and time >= salvo.ends:
            words = f"{counted(salvo.attack.shakes, 'shake')} on {roster.name(salvo.attack.victim)}."
        ui.label(words, summary, Type.BODY, MUTED)
        return
    rows = max(1, grid.holds(SHOT_ROW))
    widest = widest_shot(ui, (shot.fired for shot in salvo.shots[: salvo.shots[0].of] if shot.fired), Type.LABEL)
    columns = max(1, min(SHOTS_A_ROW, int(grid.width / widest)))
    cells = grid.placed(height=rows * SHOT_ROW, down="top").grid(columns, rows, gap=0)
    damage = sum(shot.damage for shot in landed)
    words = f"{counted(len(landed), 'shot')} at {roster.name(salvo.attack.victim)}: {damage:,}"
    if len(landed) > len(cells):
        words += f", the last {len(cells)} below"
    ui.label(words, summary, size_that_fits(ui, [words], summary.width, Type.BODY), MUTED)
    for place, (cell, shot) in enumerate(zip(cells, landed[-len(cells) :], strict=False)):
        label = shot_label(ui, shot, cell.centre, roster.side(number), Type.LABEL)
        ui.zone(f"shot {place}", label, tip=partial(explain.shot, roster, shot))


def _rolled(timeline: Timeline, time: float, number: int) -> str:
    unit = timeline.unit(number, time)
    if not timeline.before.rules.crews:
        return "One volley a turn"
    for rolled in timeline.of(ev.DiceRolled, number) if time >= timeline.beats["roll"].end else ():
        left = "".join(f", {each.left} left" for each in timeline.of(ev.Countered, number))
        return (
            f"{rolled.action.title()}, {dice(max(0, sum(rolled.pool)))}: "
            f"{successes(rolled.roll.successes)}{left} · bank {unit.bank}"
        )
    return "Its order is lost" if timeline.of(ev.OrderLost, number) else f"Bank {unit.bank} · bonus {unit.bonus}"
