"""The panels under a stage: charts, and the battle screen's own dice, bridge, cards and triangle."""

from collections.abc import Sequence

from pygame import Vector2

from game.lessons.charts import Bars, Chart, Distribution
from game.lessons.lesson import Panel
from game.lessons.workings import Amount
from game.odds import exact
from game.text import counted
from game.ui.common.counter_triangle import draw_triangle
from game.ui.common.histogram import Axes, draw_histogram, shared_axes
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.theme import FAINT, MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import titled_panel
from game.ui.learn.lesson_stage import LessonStage
from game.ui.stage import bridge
from game.ui.stage.script_cards import card_back
from game.ui.stage.scripts import draw_scripts

HEIGHT = bridge.HEIGHT
_WIDTHS = {"bridge": bridge.WIDTH, "triangle": 330}
_BESIDE_DICE = 380


def draw_panels(
    ui: Frame,
    box: Bounds,
    panels: Sequence[Panel],
    charts: Sequence[Chart | None] | None,
    stage: LessonStage,
    why_not: str = "",
) -> None:
    """With no `charts`, each chart's place says `why_not`."""
    x, y, width, height = box
    beside = _BESIDE_DICE if any(each.kind == "dice" for each in panels) else 0
    widths = [_WIDTHS.get(each.kind, 0 if each.kind == "dice" else beside) for each in panels]
    spare = (width - 12 * (len(panels) - 1) - sum(widths)) / max(1, widths.count(0))
    spreads = [each for each in charts or () if isinstance(each, Distribution)]
    timeline, time = stage.playback.timeline, stage.playback.time
    for place, panel in enumerate(panels):
        cell, chart = (x, y, widths[place] or spare, height), charts[place] if charts else None
        x += cell[2] + 12
        if isinstance(chart, Distribution):
            draw_distribution(ui, cell, chart, shared_axes([each.chances for each in spreads if each.of == chart.of]))
        elif isinstance(chart, Bars):
            draw_bars(ui, cell, chart, [each for each in charts or () if isinstance(each, Bars)])
        elif panel.kind == "bridge":
            bridge.draw_bridge(ui, Box(*cell), timeline, time, panel.side)
        elif panel.kind == "dice" and timeline.number:
            draw_scripts(ui, cell, timeline, time, ())
        elif panel.kind in ("cards", "triangle") and not why_not:
            (_draw_cards if panel.kind == "cards" else _draw_triangle)(ui, cell, stage, panel.side)
        else:
            titled_panel(ui, cell)
            words = why_not or ("The dice land here when you play it." if panel.kind == "dice" else "Working it out…")
            ui.text("?" * bool(why_not), (cell[0] + cell[2] / 2, y + height / 2 - 26), 56, FAINT, "heading", "centre")
            ui.text(words, (cell[0] + cell[2] / 2, y + height / 2 + 28 * bool(why_not)), 18, MUTED, align="centre")


def _draw_cards(ui: Frame, box: Bounds, stage: LessonStage, side: int) -> None:
    (x, y, width, height), board = box, stage.playback.feed.opening
    cards = board.script_length(side, 1 - side)
    titled_panel(ui, box)
    ui.text(f"A script at {board.band(0, 1).title()}", (x + 20, y + 30), 22, SIDES[side], "heading")
    ui.text(counted(cards, "order"), (x + width - 20, y + 30), 24, TEXT, "heading", "right")
    pitch = (width - 30) / max(4, cards)
    for place in range(cards):
        ui.stamp(
            card_back(int(pitch / 1.4 - 7), SIDES[side], ui.scale * 1.4),
            (x + 15 + (place + 0.5) * pitch, y + height / 2 + 16),
        )
        ui.text(
            str(place + 1), (x + 15 + (place + 0.5) * pitch, y + height / 2 + 16), 28, SIDES[side], "heading", "centre"
        )


def _draw_triangle(ui: Frame, box: Bounds, stage: LessonStage, side: int) -> None:
    titled_panel(ui, box, "What counters what")
    orders = stage.scenario.sides[side].squadrons[0].orders
    draw_triangle(
        ui,
        Vector2(box[0] + box[2] / 2, box[1] + box[3] / 2 + 26),
        SIDES[side],
        orders[0].action if orders else "attack",
    )


def draw_distribution(ui: Frame, box: Bounds, chart: Distribution, axes: Axes) -> None:
    (x, y, width, height), right = box, box[0] + box[2] - 20
    titled_panel(ui, box)
    figures = (
        (Amount(exact.mean(chart.chances), "number"), "on average"),
        (Amount(float(chart.chances[0]), "chance"), "none at all"),
    )
    for amount, words in figures:
        ui.text(str(amount), (right, y + 28), 26, TEXT, "heading", "right")
        ui.text(words, (right, y + 53), 14, MUTED, align="right")
        right -= 92
    ui.text(chart.title, (x + 20, y + 28), 21, SIDES[chart.side], "heading", room=right - x - 10)
    ui.text(chart.working, (x + 20, y + 54), 15, MUTED, room=right - x - 6)
    draw_histogram(ui, (x + 54, y + 80, width - 74, height - 132), chart.chances, SIDES[chart.side], axes, 14)
    steps = f", in steps of {axes.step}" * (axes.step > 1)
    ui.text(
        f"{chart.of}{' from one volley' * (chart.of == 'damage')}{steps}",
        (x + width / 2, y + height - 17),
        14,
        MUTED,
        align="centre",
    )


def draw_bars(ui: Frame, box: Bounds, chart: Bars, beside: Sequence[Bars]) -> None:
    """Chances, and range dice, share their scale with any chart of the same kind `beside` it."""
    (x, y, width, height), form = box, chart.amounts[0].form
    titled_panel(ui, box)
    ui.paragraph(chart.title, (x + 20, y + 26), width - 40, 19, SIDES[chart.side], "heading", most=2)
    alike = [each for each in beside if each.amounts[0].form == form and form in ("chance", "signed")] or [chart]
    values = [0, *(amount.number for each in alike for amount in each.amounts), form == "chance"]
    top, tall, pitch = y + 88, height - 126 - 22 * (min(values) < 0), (width - 40) / len(chart.amounts)
    unit = tall / (max(values) - min(values) or 1)
    level = top + max(values) * unit
    for place, (label, amount) in enumerate(zip(chart.labels, chart.amounts, strict=True)):
        middle, rise, now = x + 20 + (place + 0.5) * pitch, amount.number * unit, chart.present in (None, place)
        wide, small = min(84, pitch - 6), pitch < 52
        ui.fill(
            (middle - wide / 2, min(level, level - rise), wide, abs(rise)),
            SIDES[chart.side] if now else mix(PANEL, SIDES[chart.side], 0.38),
        )
        at = middle, level - rise + (-14 if rise >= 0 else 14)
        ui.text(
            str(amount), at, 13 if small else 19, TEXT if now else MUTED, "strong" if small else "heading", "centre"
        )
        ui.text(
            label,
            (middle, y + height - 20),
            16,
            TEXT if now else MUTED,
            "strong" if now else "body",
            "centre",
            pitch - 2,
        )
        if place == chart.present:
            ui.fill((middle - wide / 2, y + height - 8, wide, 2), TEXT)
    ui.fill((x + 20, level, width - 40, 1), FAINT)
