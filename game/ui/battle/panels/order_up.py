"""A duellist's order, in brief, while a question has the place of the cards and the dice."""

from game.report import phrases
from game.rules import events as ev
from game.text import successes
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import titled_panel
from game.ui.stage.timeline import Timeline

ICON, TWO_LINES = 12, 44


def _fate(timeline: Timeline, unit: int) -> str:
    if any(timeline.of(kind, unit) for kind in (ev.OrderLost, ev.AttackBlocked)):
        return "lost"
    rolled = [successes(each.roll.successes) for each in timeline.of(ev.DiceRolled, unit)]
    left = [f"{each.left} left" for each in timeline.of(ev.Countered, unit)]
    return ", ".join(rolled + left) or "not yet rolled"


def draw_order_up(ui: Frame, box: Box, timeline: Timeline, unit: int) -> None:
    for revealed in timeline.of(ev.OrderRevealed, unit):
        titled_panel(ui, box)
        mark, words = box.inset(Space.MARGIN, 0).placed(height=TWO_LINES).columns(2 * ICON, FILL)
        title, note = words.equal_rows(2, gap=0)
        icon(ui, revealed.order.action, mark.centre, ui.sides[unit], ICON)
        ui.label(phrases.order_title(revealed.order), title, Type.LARGE, TEXT, "heading")
        ui.label(f"Order {revealed.number} of {revealed.of} · {_fate(timeline, unit)}", note, Type.SMALL, MUTED)
