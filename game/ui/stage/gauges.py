"""A unit's hull and its Disposition, each as a row: a name, a bar and a figure."""

from functools import partial

from game.rules.battle import Unit
from game.rules.crew import able
from game.rules.stats import SquadronStats
from game.text import share_in_words
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, TEXT, Colour
from game.ui.kit.widgets import section_bar

NAME_COLUMN, FIGURE_COLUMN = 78, 78
BAR_HEIGHT, THIN_BAR_HEIGHT = 14, 10
PIP_RADIUS, WIDEST_PIP, NARROWEST_PIP = 7, 24, 7
ROOMY_SHARE = 0.5
"""A Saves line that is no farther along than this leaves room for words beyond it."""


def _columns(row: Box) -> list[Box]:
    return row.columns(NAME_COLUMN, FILL, FIGURE_COLUMN, gap=Space.GAP)


def _draw_figure(ui: Frame, box: Box, left: int, full: int) -> None:
    spans = [(f"{left}", TEXT), (f" / {full}", MUTED)]
    if ui.spans_width(spans, Type.BODY, "strong") > box.width + Space.TIGHT:
        del spans[1]
    ui.spans(spans, box.anchor("right"), Type.BODY, "strong", "right")


def draw_hull_gauge(ui: Frame, row: Box, stats: SquadronStats, unit: Unit, colour: Colour, lately: int) -> None:
    """`lately` is the hull a moment ago: the difference shows white."""
    name, middle, figure = _columns(row)
    bar, full = middle.placed(height=BAR_HEIGHT), stats.full_hull
    ui.label("Hull" if stats.design.size else "People", name, Type.BODY, MUTED)
    if not stats.design.size:
        people, standing = len(unit.out), len(able(unit.out))
        section_bar(ui, bar, people, standing / people, colour)
        _draw_figure(ui, figure, standing, people)
    elif not full:
        ui.label(f"not used under {stats.rules.name}", row.between(bar.x, row.right), Type.SMALL, MUTED)
    else:
        section_bar(ui, bar, stats.rules.sections, unit.hull / full, colour, (lately - unit.hull) / full)
        _draw_figure(ui, figure, unit.hull, full)
        ui.zone(f"hull {unit.id}", row.inset(-Space.GAP, 0), tip=partial(explain.hull, stats, unit.hull))


def draw_disposition_gauge(
    ui: Frame, row: Box, stats: SquadronStats, unit: Unit, colour: Colour, notes: Box | None = None
) -> None:
    """With no row of `notes` beneath it, "below half" is written over the empty part of the gauge, if it fits."""
    name, middle, figure = _columns(row)
    full, low = stats.full_disposition, stats.faces_saves(unit.disposition)
    gauge = middle.placed(width=WIDEST_PIP * full, across="left")
    share, words = stats.rules.saves_below, share_in_words(stats.rules.saves_below)
    line, roomy = gauge.x + gauge.width * float(share), share <= ROOMY_SHARE
    ui.label("Disposition", name, Type.BODY, MUTED)
    with ui.clipped(row.between(row.x, line) if low and roomy and not notes else row):
        _draw_pips(ui, gauge, unit.disposition, full, CASUALTY if low else colour)
    if share:
        ui.fill(gauge.between(line, line).inset(-0.75, 0), TEXT)
    _draw_figure(ui, figure, unit.disposition, full)
    if notes:
        if share and (roomy or not (low or unit.fate)):
            ui.text(words, (line, notes.centre_y), Type.LABEL, MUTED, align="centre")
        if low or unit.fate:
            ui.label(unit.fate or f"below {words}", notes, Type.LABEL, CASUALTY, "strong", "right")
    elif low and roomy:
        ui.label(f"below {words}", gauge.between(line + Space.TIGHT, figure.centre_x), Type.LABEL, CASUALTY, "strong")
    whole = row._replace(height=(notes or row).bottom - row.y).inset(-Space.GAP, 0)
    ui.zone(f"disposition {unit.id}", whole, tip=partial(explain.disposition, stats, unit.disposition))


def _draw_pips(ui: Frame, gauge: Box, present: int, full: int, colour: Colour) -> None:
    """One a point or, if there are too many to tell apart, a bar."""
    pitch = gauge.width / full
    if pitch < NARROWEST_PIP:
        section_bar(ui, gauge.placed(height=THIN_BAR_HEIGHT), 1, present / full, colour)
        return
    radius = min(PIP_RADIUS, pitch * 0.37)
    for pip, cell in enumerate(gauge.equal_columns(full, gap=0)):
        if pip < present:
            ui.circle(cell.centre, radius, colour)
        else:
            ui.circle(cell.centre, radius, FAINT, 1.4)
