"""The panel of the way in: the chance of having arrived by each turn, and what the trip costs."""

from functools import partial

from game.lessons.approach import Approach
from game.lessons.workings import Amount
from game.text import percent
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, MUTED, RAISED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, titled_panel
from game.ui.learn.maps.live import Live

TURNS_SHOWN, NARROWEST_BAR, FIGURE_COLUMN, FIGURE_ROW = 8, 40, 132, 18


def draw_way_in(ui: Frame, box: Box, live: Live, side: int) -> None:
    approach, there = live.approach(side, ui.controls.holding), live.there(side)
    lead = round(there.position.edge(side)) if there else 0
    ui.keep(f"way in {side}", box, (approach, lead), partial(_draw, ui, box, approach, lead, side))


def _draw(ui: Frame, box: Box, approach: Approach, lead: int, side: int) -> None:
    inside = titled_panel(ui, box).inset(0, -Space.TIGHT)
    if not approach.arrived:
        ui.label("It is going nowhere.", inside, Type.LEAD, MUTED, align="centre")
        return
    chart, figures = inside.columns(FILL, FIGURE_COLUMN, gap=Space.MARGIN)
    title, plot, names = chart.rows(Height.ROW, FILL, Height.LINE, gap=Space.HAIR)
    wordings = "Chance of being there, by turn", "There by turn"
    roomy = ui.text_width(wordings[0].upper(), Type.LABEL, "heading") < title.width
    heading(ui, wordings[not roomy], title.anchor("left"), room=title.width)
    plot = plot.trimmed(top=FIGURE_ROW)
    slots = plot.equal_columns(max(1, min(TURNS_SHOWN, int(plot.width / NARROWEST_BAR))), Space.TIGHT)
    for turn, slot in enumerate(slots):
        chance = approach.arrived[min(turn, len(approach.arrived) - 1)]
        bar = slot.trimmed(top=slot.height * (1 - chance))
        ui.fill(slot, RAISED)
        ui.fill(bar, ui.sides[side])
        ui.text(percent(chance), (slot.centre_x, bar.y - FIGURE_ROW / 2), Type.LABEL, TEXT, "strong", "centre")
        ui.label(str(turn + 1), names.between(slot.x, slot.right), Type.SMALL, MUTED, align="centre")
    ui.fill((plot.x, plot.bottom, plot.width, 1), FAINT)
    rows = [
        (f"{approach.turns:.1f}", "turns, on average", TEXT),
        (f"{approach.damage:,.0f}", "damage on the way", ui.sides[1 - side]),
        (str(Amount(lead, "signed")), "your lead a turn there", ui.sides[side if lead > 0 else 1 - side]),
    ]
    for (figure, words, ink), row in zip(rows, figures.equal_rows(len(rows), 0), strict=True):
        number, name = row.placed(height=Type.TITLE + FIGURE_ROW).rows(FILL, FIGURE_ROW, gap=0)
        ui.label(
            figure, number, size_that_fits(ui, [figure], row.width, Type.TITLE, "heading"), ink, "heading", "right"
        )
        ui.label(words, name, Type.SMALL, MUTED, align="right")
