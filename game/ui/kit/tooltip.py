"""The focus ring, and the tooltip of whatever the focus or the pointer is on. Drawn last."""

from collections.abc import Callable

from game.ui.kit.controls import Frame, Tip
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PLAYER, SPACE, TEXT, WHITE, mix

PADDING = 14
TITLE_ROW, ROW, RULE_ROW, FOOTER_ROW = 24, 21, 10, 22
WIDEST, WIDEST_FOR_A_NOTE = 440, 310


def draw_focus_and_tip(ui: Frame, footer: Callable[[], str]) -> None:
    focused = ui.controls.find(ui.controls.focus)
    if focused:
        for grow in (2, 3):
            ui.box(Box(*focused.rect).inset(-grow), None, WHITE, 3 + grow)
    zone = focused or ui.controls.find(ui.controls.hovered)
    if zone and zone.tip:
        _draw_tip(ui, zone.tip(), Box(*zone.rect), footer())


def _draw_tip(ui: Frame, tip: Tip, beside: Box, footer: str) -> None:
    width = _text_width(ui, tip, footer)
    rule_height = RULE_ROW if tip.note and tip.rows else 0
    note_height = ui.prose_height(tip.note, width, Type.SMALL) if tip.note else 0
    heights = TITLE_ROW, ROW * len(tip.rows), rule_height, note_height
    panel = _placed(ui, width + 2 * PADDING, sum(heights) + FOOTER_ROW + 2 * Space.GAP, beside)
    title, table, rule, note, foot = panel.inset(PADDING, Space.GAP).rows(*heights, FILL, gap=0)
    ui.panel(panel, SPACE, FAINT, Space.GAP)
    ui.label(tip.title, title, Type.CONTROL, TEXT, "strong")
    ui.label(footer, foot.trimmed(top=Space.TIGHT), Type.LABEL, mix(MUTED, PLAYER, 0.5))
    for (what, amount), row in zip(tip.rows, table.stack(ROW), strict=False):
        ui.label(what, row.trimmed(right=ui.text_width(amount, face="strong") + Space.GUTTER), colour=MUTED)
        ui.label(amount, row, face="strong", align="right")
    if rule_height:
        ui.fill(rule.placed(height=1), EDGE)
    if tip.note:
        ui.prose(tip.note, note, Type.SMALL, MUTED)


def _text_width(ui: Frame, tip: Tip, footer: str) -> float:
    rows = [ui.text_width(what) + Space.WIDE + ui.text_width(amount, face="strong") for what, amount in tip.rows]
    title = ui.text_width(tip.title, Type.CONTROL, "strong")
    note = min(WIDEST_FOR_A_NOTE, ui.text_width(tip.note, Type.SMALL))
    return min(WIDEST, max(ui.text_width(footer, Type.LABEL), title, note, *rows) + Space.HAIR)


def _placed(ui: Frame, width: float, height: float, beside: Box) -> Box:
    """Next to the thing that it explains, on the side with more room, and within the window."""
    room, clear = ui.whole.inset(Space.GAP), beside.inset(-Space.GAP)
    if beside.height > ui.height / 3:  # a column of a chart, with more to see below it
        x = clear.right if clear.right + width < room.right else clear.x - width
        y = beside.y
    else:
        x = beside.centre_x - width / 2
        y = clear.bottom if beside.centre_y < ui.height / 2 else clear.y - height
    return Box(clamp(x, room.x, room.right - width), clamp(y, room.y, room.bottom - height), width, height)
