"""A lesson's charts: whole distributions, and bars to compare."""

from collections.abc import Sequence
from functools import partial

from game.lessons.charts import Bars, Distribution
from game.lessons.workings import Amount
from game.odds import exact
from game.ui.common.histogram import Axes, draw_histogram, shared_axes
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import FAINT, MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import titled_panel

TITLE_ROW, NOTE_ROW, FIGURE_COLUMN, CHANCE_LABELS = 30, 19, 84, 36
CAPTIONS = {"damage": "damage from one volley", "attack": "damage from the whole Attack"}
WIDEST_BAR, UNDERLINE, NAME_LINE, MOST_NAME_LINES = 84, 2, 16, 3


def draw_distributions(ui: Frame, charts: Sequence[tuple[Box, Distribution]]) -> None:
    """Charts of the same thing share their axes, and all start their bars at one height."""
    state = [(box, each.title, each.working, each.chances.tobytes()) for box, each in charts]
    for place, (box, chart) in enumerate(charts):
        ui.keep(f"distribution {place}", box, state, partial(_draw_distribution, ui, box, chart, charts))


def _draw_distribution(ui: Frame, box: Box, chart: Distribution, charts: Sequence[tuple[Box, Distribution]]) -> None:
    inside = titled_panel(ui, box)
    insides = [(other.inset(inside.x - box.x, 0), each) for other, each in charts]
    if all(_fits_abreast(ui, *each) for each in insides):
        rest = _draw_words_abreast(ui, inside, chart)
    else:
        lines = max(len(ui.wrap(each.working, room.width, Type.SMALL)) for room, each in insides)
        rest = _draw_words_stacked(ui, inside, chart, min(3 if chart.elsewhere else 2, lines))
    alike = [one for _, each in charts if each.of == chart.of for one in (each.chances, *each.elsewhere)]
    _draw_histogram(ui, rest, chart, shared_axes(alike))


def _figures(chart: Distribution) -> list[tuple[str, str]]:
    return [
        (str(Amount(float(chart.chances[0]), "chance")), "none at all"),
        (str(Amount(exact.mean(chart.chances), "number")), "on average"),
    ]


def _fits_abreast(ui: Frame, inside: Box, chart: Distribution) -> bool:
    widest = max(ui.text_width(chart.title, Type.HEADING, "heading"), ui.text_width(chart.working, Type.SMALL))
    return widest + 1 < inside.width - 2 * FIGURE_COLUMN


def _draw_words_abreast(ui: Frame, inside: Box, chart: Distribution) -> Box:
    """The figures beside the title. Returns the room beneath."""
    header, rest = inside.rows(TITLE_ROW + Height.LINE, FILL, gap=0)
    words, *cells = header.columns(FILL, FIGURE_COLUMN, FIGURE_COLUMN, gap=0)
    title, working = words.rows(TITLE_ROW, FILL, gap=0)
    ui.label(chart.title, title, Type.HEADING, SIDES[chart.side], "heading")
    ui.label(chart.working, working, size_that_fits(ui, [chart.working], working.width, Type.BODY), MUTED)
    for (figure, name), cell in zip(_figures(chart), cells, strict=True):
        upper, lower = cell.rows(TITLE_ROW, FILL, gap=0)
        ui.text(figure, upper.anchor("right"), Type.SUBTITLE, TEXT, "heading", "right")
        ui.label(name, lower, Type.SMALL, MUTED, align="right")
    return rest


def _draw_words_stacked(ui: Frame, inside: Box, chart: Distribution, working_lines: int) -> Box:
    """The figures under the working. Returns the room beneath."""
    title, working, figures, rest = inside.rows(Height.ROW, NOTE_ROW * working_lines, Height.LINE, FILL, gap=0)
    size = size_that_fits(ui, [chart.title], title.width, Type.HEADING, "heading")
    ui.label(chart.title, title, size, SIDES[chart.side], "heading")
    ui.prose(chart.working, working, Type.SMALL, MUTED)
    spans: list[Span] = []
    for figure, name in _figures(chart):
        spans += [(figure, TEXT), (f" {name}    ", MUTED)]
    ui.spans(spans, figures.anchor("left"), Type.BODY, "strong")
    return rest


def _draw_histogram(ui: Frame, box: Box, chart: Distribution, axes: Axes) -> None:
    bars, _, caption = box.trimmed(top=Space.GUTTER, bottom=-Space.TIGHT).rows(FILL, Height.LINE, NOTE_ROW, gap=0)
    draw_histogram(ui, bars.trimmed(left=CHANCE_LABELS), chart.chances, SIDES[chart.side], axes, Type.SMALL)
    ui.label(CAPTIONS.get(chart.of, chart.of), caption, Type.SMALL, MUTED, align="centre")


def _extent(chart: Bars, beside: Sequence[Bars]) -> tuple[float, float]:
    """Its lowest and highest value. Chances, and range dice, share them with any chart of the same kind."""
    form = chart.amounts[0].form
    alike = [each for each in beside if each.amounts[0].form == form] if form in ("chance", "signed") else []
    values = [amount.number for each in (chart, *alike) for amount in each.amounts]
    return min(0, *values), max(1 if form == "chance" else 0, *values)


def _draw_title(ui: Frame, row: Box, chart: Bars) -> None:
    """On one line or two."""
    sizes = range(Type.LEAD, Type.LABEL, -1)
    size = next((each for each in sizes if len(ui.wrap(chart.title, row.width, each, "heading")) <= 2), Type.LABEL)
    ui.prose(chart.title, row, size, SIDES[chart.side], "heading")


def _names(ui: Frame, labels: Sequence[str], width: float) -> tuple[int, list[list[str]]]:
    """The size of the bars' names, and each one's lines."""
    size = size_that_fits(ui, labels, width, Type.CONTROL, "strong")
    wrapped = [ui.wrap(each, width, size, "strong") if " " in each else (each,) for each in labels]
    last = MOST_NAME_LINES - 1
    return size, [[line.rstrip() for line in (*each[:last], "".join(each[last:])) if line] for each in wrapped]


def draw_bars(ui: Frame, box: Box, chart: Bars, beside: Sequence[Bars]) -> None:
    low, high = _extent(chart, beside)
    inside = titled_panel(ui, box).trimmed(bottom=-Space.TIGHT)
    name_size, lines = _names(ui, chart.labels, inside.width / len(chart.labels) - Space.HAIR)
    beneath = TITLE_ROW + NAME_LINE * (max(map(len, lines)) - 1)
    title, _, plot, _, names = inside.rows(
        2 * Type.LEAD * Type.LINE_SPACING, Height.ROW, FILL, Height.LINE if low < 0 else 0, beneath, gap=0
    )
    _draw_title(ui, title, chart)
    unit = plot.height / (high - low or 1)
    level = plot.y + high * unit
    slots = names.equal_columns(len(chart.amounts), gap=0)
    figures = [str(amount) for amount in chart.amounts]
    figure_size = size_that_fits(ui, figures, slots[0].width - Space.TIGHT, Type.LEAD, "heading")
    for place, (name, amount, slot) in enumerate(zip(lines, chart.amounts, slots, strict=True)):
        now, colour = chart.present in (None, place), SIDES[chart.side]
        foot, tip = slot.inset(Space.TIGHT, 0).placed(WIDEST_BAR), level - amount.number * unit
        ui.fill(foot._replace(y=min(level, tip), height=abs(level - tip)), colour if now else mix(PANEL, colour, 0.38))
        beyond_tip = tip + (-Height.ROW if tip <= level else Height.ROW) / 2
        ui.text(figures[place], (slot.centre_x, beyond_tip), figure_size, TEXT if now else MUTED, "heading", "centre")
        for number, line in enumerate(name):
            row = slot._replace(height=TITLE_ROW).moved(down=NAME_LINE * number)
            ui.label(line, row, name_size, TEXT if now else MUTED, "strong" if now else "body", "centre")
        if place == chart.present:
            ui.fill(foot.placed(height=UNDERLINE, down="bottom"), TEXT)
    ui.fill(plot._replace(y=level, height=1), FAINT)
