"""A study's figures: a line with its intervals for one dial, and a shaded table for two or for a ladder."""

from collections.abc import Callable
from functools import partial

from game.lab.study import Place, Study
from game.rules.terms import other_side
from game.text import counted
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.line_chart import LineChart
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import ENEMY, FAINT, MUTED, PANEL, PLAYER, RAISED, SPACE, TEXT, WHITE, mix
from game.ui.kit.widgets import heading, titled_panel

Choose = Callable[[Place], object] | None

TITLE_SIZE, TITLE_HEIGHT, SUBTITLE_HEIGHT = 22, 36, 22
RULE_HEIGHT = 14
NOTE_LINE, MOST_NOTE_LINES = 19, 3

SHARES_WIDTH = 48
"""Left of the plot, for its percentages."""
HEADROOM, STEPS_HEIGHT, AXIS_NAME_HEIGHT = 20, 36, 20
INTERVAL_WIDTH = 18
LABELLED_STEP = 44
"""The narrowest step that has room for its score."""

AXIS_NAMES_HEIGHT, COLUMN_NAMES_HEIGHT, NAME_LINE = 16, 36, 17
WIDEST_ROW_NAME, ROW_NAMES_SHARE = 130, 0.17
NARROWEST_NAME, WIDE_COLUMN = 34, 70
SCORED_CELL, ROOMY_CELL = (36, 16), (88, 60)
"""The least width and height for a cell's score, and for a large score with its interval."""
LARGE_SCORE, INTERVAL_LINE = 26, 18


def draw_study(ui: Frame, box: Box, study: Study, chosen: Place | None = None, choose: Choose = None) -> Box:
    """Returns the strip under its title, which has room for a progress bar."""
    inner = titled_panel(ui, box).inset(Space.TIGHT, 0)
    notes = ui.wrap(" ".join(study.notes), inner.width, Type.SMALL)[:MOST_NOTE_LINES] if study.notes else ()
    rule, figures, foot = _draw_title(ui, inner, study).rows(RULE_HEIGHT, FILL, NOTE_LINE * len(notes), gap=0)
    for line, row in zip(notes, foot.stack(NOTE_LINE), strict=False):
        ui.label(line.rstrip(), row, Type.SMALL, MUTED)
    draw_figures(ui, figures.trimmed(bottom=Space.HAIR), study, chosen, choose)
    return rule


def draw_figures(ui: Frame, box: Box, study: Study, chosen: Place | None = None, choose: Choose = None) -> None:
    if study.rows.name:
        _draw_table(ui, box, study, chosen, choose)
    else:
        _draw_line(ui, box, study, chosen, choose)


def _draw_title(ui: Frame, box: Box, study: Study) -> Box:
    """On one line if it fits, or else on two. Returns what is left of the box beneath it."""
    fought = min((tally.battles for tally in study.tallies.values()), default=0)
    sample = f"{counted(fought, 'battle')} each, from seed {study.seeds.start}"
    meaning = f"the score of {study.scorer}, a draw counting half"
    top, rest = box.rows(TITLE_HEIGHT, FILL, gap=0)
    title, _ = top.columns(FILL, ui.text_width(sample, Type.SMALL), gap=Space.MARGIN)
    after = ui.label(study.title.upper(), title, TITLE_SIZE, TEXT, "heading")
    ui.label(sample, top.moved(down=Space.HAIR), Type.SMALL, MUTED, align="right")
    subtitle = title.between(after + Space.GUTTER + Space.HAIR, title.right).moved(down=Space.HAIR)
    if ui.text_width(meaning, Type.CONTROL) >= subtitle.width:
        subtitle, rest = rest.rows(SUBTITLE_HEIGHT, FILL, gap=0)
    ui.label(meaning, subtitle, Type.CONTROL, MUTED)
    return rest


def _tip(study: Study, place: Place) -> Tip:
    cell, side = study.behind(place)
    score, low, high = study.figure(place) or (0, 0, 1)
    tally = study.tallies[cell]
    rows = [
        ("Score", f"{score:.1%}"),
        ("95% interval", f"{low:.1%}–{high:.1%}"),
        ("Won, drawn, lost", f"{tally.wins[side]:,}, {tally.draws:,}, {tally.wins[other_side(side)]:,}"),
        ("Turns, on average", f"{tally.turns / max(1, tally.battles):.1f}"),
    ]
    return Tip(study.cells[cell].title, rows, "Choose it to list its battles.")


def _zone(ui: Frame, box: Box, study: Study, place: Place, choose: Choose) -> bool:
    if choose is None:
        return False
    return ui.zone(f"cell {place[0]} {place[1]}", box, partial(choose, place), partial(_tip, study, place))


def _draw_line(ui: Frame, box: Box, study: Study, chosen: Place | None, choose: Choose) -> None:
    values = study.columns.values
    inner = box.trimmed(left=SHARES_WIDTH, top=HEADROOM, right=Space.GAP)
    plot, _, axis_name = inner.rows(FILL, STEPS_HEIGHT, AXIS_NAME_HEIGHT, gap=0)
    strips = plot.equal_columns(len(values), gap=0)
    step = strips[0].width
    figures = {column: figure for column in range(len(values)) if (figure := study.figure((0, column)))}
    for column in figures:
        lit = _zone(ui, strips[column], study, (0, column), choose)
        if chosen == (0, column):
            ui.fill(strips[column], mix(PANEL, PLAYER, 0.1))
        elif lit:
            ui.fill(strips[column], mix(PANEL, PLAYER, 0.05))

    chart = LineChart(ui, plot, [str(value) for value in values], 4, step / 2, Type.BODY)
    ui.dashed(plot.anchor("left"), plot.anchor("right"), FAINT)
    for column, (score, low, high) in figures.items():
        middle, top = chart.point(column, high)
        _, bottom = chart.point(column, low)
        width = min(INTERVAL_WIDTH, step / 2)
        ui.fill(Box(middle - width / 2, top, width, bottom - top), mix(PANEL, PLAYER, 0.3))
        if step > LABELLED_STEP:
            ui.text(f"{score:.0%}", (middle, top - Type.SMALL), Type.CONTROL, TEXT, "strong", "centre")
    chart.line({column: figure[0] for column, figure in figures.items()}, PLAYER)
    heading(ui, f"{study.columns.label} · bars are 95% intervals", axis_name.centre, align="centre", room=plot.width)


def _draw_table(ui: Frame, box: Box, study: Study, chosen: Place | None, choose: Choose) -> None:
    rows, columns = [str(each) for each in study.rows.values], [str(each) for each in study.columns.values]
    axis_names, column_names, body = box.rows(AXIS_NAMES_HEIGHT, COLUMN_NAMES_HEIGHT, FILL, gap=0)
    down, across = axis_names.equal_columns(2, Space.LOOSE)
    if study.rows.label:
        heading(ui, f"↓ {study.rows.label}", down.anchor("left"), room=down.width)
    heading(ui, f"{study.columns.label} →", across.anchor("right"), align="right", room=across.width)

    widest = min(
        max(WIDEST_ROW_NAME, box.width * ROW_NAMES_SHARE),
        max(ui.text_width(name, Type.BODY, "strong") for name in rows),
    )
    row_names, cells = body.columns(widest + Space.HAIR, FILL)
    _draw_column_names(ui, column_names.between(cells.x, cells.right), columns)
    names = row_names.moved(Space.HAIR).equal_rows(len(rows), gap=0)
    for row in range(0, len(rows), int(NAME_LINE / names[0].height) + 1):
        ui.label(rows[row], names[row], Type.BODY, TEXT, "strong", "right")
    for number, cell in enumerate(cells.grid(len(columns), len(rows), gap=0)):
        _draw_cell(ui, cell.inset(1), study, divmod(number, len(columns)), chosen, choose)


def _draw_column_names(ui: Frame, box: Box, names: list[str]) -> None:
    """Names too wide for their columns take turns on two lines. Of very narrow columns, only some are named."""
    cells = box.equal_columns(len(names), gap=0)
    width = cells[0].width
    size = Type.BODY if width > WIDE_COLUMN else Type.LABEL
    every = int(NARROWEST_NAME / width) + 1
    room = width * every - Space.TIGHT
    staggered = any(ui.text_width(name, size, "strong") > room for name in names)
    for turn, column in enumerate(range(0, len(names), every)):
        x, y = cells[column].centre
        if staggered:
            upper, lower = cells[column].equal_rows(2, gap=0)
            to_edge = box.right + Space.MARGIN - x
            at = upper.centre if turn % 2 else lower.centre
            ui.text(names[column], at, size, TEXT, "strong", "centre", 2 * min(room, to_edge))
        else:
            ui.text(names[column], (x, y + Space.HAIR), size, TEXT, "strong", "centre")


def _draw_cell(ui: Frame, cell: Box, study: Study, place: Place, chosen: Place | None, choose: Choose) -> None:
    figure = study.figure(place)
    if figure is None:
        ui.fill(cell, mix(PANEL, RAISED, 0.5))
        return
    score, low, high = figure
    lit = _zone(ui, cell, study, place, choose)
    lean = abs(score - 0.5) * 2
    ui.fill(cell, mix(RAISED, PLAYER if score > 0.5 else ENEMY, lean * 0.85))
    ink = SPACE if lean > 0.55 else TEXT
    if _holds(cell, ROOMY_CELL):
        above, beneath = cell.moved(down=-INTERVAL_LINE / 2), cell.moved(down=INTERVAL_LINE - 1)
        ui.text(f"{score:.0%}", above.centre, LARGE_SCORE, ink, "heading", "centre")
        ui.text(f"{low:.0%}–{high:.0%}", beneath.centre, Type.SMALL, ink, align="centre")
    elif _holds(cell, SCORED_CELL):
        ui.text(f"{score:.0%}", cell.centre, Type.SMALL, ink, "heading", "centre")
    if lit or chosen == place:
        for outline in (cell, cell.inset(1)):
            ui.box(outline, None, WHITE, 1)


def _holds(cell: Box, size: tuple[int, int]) -> bool:
    return cell.width > size[0] and cell.height > size[1]
