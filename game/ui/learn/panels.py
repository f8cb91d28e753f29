"""The row of panels under a stage: charts, and the battle screen's own dice, bridge, cards and triangle."""

from collections.abc import Sequence

from game.lessons.charts import Bars, Chart, Distribution
from game.lessons.lesson import Panel
from game.rules.actions import ACTIONS
from game.text import counted
from game.ui.art.cards import back_sprite
from game.ui.common.counter_triangle import draw_triangle_in
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import titled_panel
from game.ui.learn.charts import draw_bars, draw_distributions
from game.ui.learn.lesson_stage import LessonStage
from game.ui.learn.maps.curves import draw_curves
from game.ui.learn.maps.pools import draw_pools
from game.ui.learn.maps.way_in import draw_way_in
from game.ui.stage import bridge, scripts

NARROWEST_PANEL = bridge.LEAST_WIDTH
CARD_SLOTS, CARD_HEIGHT, CARD_ZOOM = 4, 84, 1.4


def least_width(panels: Sequence[Panel]) -> float:
    widths = [scripts.LEAST_WIDTH if each.kind == "dice" else NARROWEST_PANEL for each in panels]
    return sum(widths) + Space.GUTTER * max(0, len(panels) - 1)


def _cells(box: Box, panels: Sequence[Panel]) -> list[Box]:
    """The dice take twice the room of anything else. Too many panels are all squeezed alike."""
    widths = {
        "dice": Fill(2, scripts.LEAST_WIDTH),
        "bridge": Fill(1, NARROWEST_PANEL, box.height * bridge.WIDTH / bridge.HEIGHT),
    }
    if least_width(panels) > box.width:
        return box.columns(*[Fill(2) if each.kind == "dice" else FILL for each in panels])
    return box.columns(*[widths.get(each.kind, Fill(1, NARROWEST_PANEL)) for each in panels])


def draw_panels(
    ui: Frame,
    box: Box,
    panels: Sequence[Panel],
    charts: Sequence[Chart | None] | None,
    stage: LessonStage,
) -> None:
    """`charts` has a place for each panel, once they have been worked out."""
    timeline, time = stage.playback.timeline, stage.playback.time
    distributions: list[tuple[Box, Distribution]] = []
    for panel, cell, chart in zip(panels, _cells(box, panels), charts or [None] * len(panels), strict=True):
        if isinstance(chart, Distribution):
            distributions.append((cell, chart))
        elif isinstance(chart, Bars):
            draw_bars(ui, cell, chart, [each for each in charts or () if isinstance(each, Bars)])
        elif panel.kind == "bridge":
            bridge.draw_bridge(ui, cell, timeline, time, panel.side)
        elif panel.kind == "dice" and timeline.number:
            scripts.draw_scripts(ui, cell, timeline, time, ())
        elif panel.kind == "pools":
            draw_pools(ui, cell, stage.live)
        elif panel.kind in ("by_distance", "by_weapon"):
            draw_curves(ui, cell, stage.live, panel)
        elif panel.kind == "approach":
            draw_way_in(ui, cell, stage.live, panel.side)
        elif panel.kind == "cards":
            _draw_cards(ui, cell, stage, panel.side)
        elif panel.kind == "triangle":
            _draw_triangle(ui, cell, stage, panel.side)
        else:
            words = "The dice land here when you play it." if panel.kind == "dice" else "Working it out…"
            ui.label(words, titled_panel(ui, cell), Type.LEAD, MUTED, align="centre")
    draw_distributions(ui, distributions)


def _draw_cards(ui: Frame, box: Box, stage: LessonStage, side: int) -> None:
    board = stage.playback.feed.opening
    cards = board.script_length(0, 1)
    title, table = titled_panel(ui, box).rows(Height.SMALL_BUTTON, FILL, gap=0)
    ui.label(f"A script at {board.band(0, 1).title()}", title, Type.HEADING, SIDES[side], "heading")
    ui.label(counted(cards, "order"), title, Type.SUBTITLE, TEXT, "heading", "right")
    for number, slot in enumerate(table.equal_columns(max(CARD_SLOTS, cards), Space.GAP)[:cards], 1):
        zoom = min(CARD_ZOOM, slot.width / CARD_HEIGHT * CARD_ZOOM)
        ui.stamp(back_sprite(int(slot.width / zoom), CARD_HEIGHT, SIDES[side], ui.scale * zoom), slot.centre)
        ui.label(str(number), slot, Type.TITLE, SIDES[side], "heading", "centre")


def _draw_triangle(ui: Frame, box: Box, stage: LessonStage, side: int) -> None:
    inside = titled_panel(ui, box, "What counters what")
    orders = stage.scenario.sides[side].squadrons[0].orders
    draw_triangle_in(ui, inside, SIDES[side], orders[0].action if orders else ACTIONS[0])
