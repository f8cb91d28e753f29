"""The focus ring, and the tooltip of whatever the focus or the pointer is on. Drawn last."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.controls import Frame, Tip
from game.ui.kit.easing import clamp
from game.ui.kit.theme import EDGE, FAINT, MUTED, PLAYER, SPACE, TEXT, WHITE, mix

ROW, PAD = 21, 14


def draw_focus_and_tip(ui: Frame, footer: Callable[[], str]) -> None:
    focused = ui.controls.find(ui.controls.focus)
    if focused:
        x, y, width, height = focused.rect
        for grow in (2, 3):
            ui.box((x - grow, y - grow, width + 2 * grow, height + 2 * grow), None, WHITE, 3 + grow)
    zone = focused or ui.controls.find(ui.controls.hovered)
    if zone and zone.tip:
        _draw_tip(ui, zone.tip(), zone.rect, footer())


def _draw_tip(ui: Frame, tip: Tip, beside: FRect, footer: str) -> None:
    widths = [ui.text_width(what, 15) + ui.text_width(amount, 15, "strong") + 28 for what, amount in tip.rows]
    room = min(
        440,
        max(
            ui.text_width(footer, 13) + 2,
            ui.text_width(tip.title, 16, "strong") + 2,
            min(310, ui.text_width(tip.note, 14) + 2),
            *widths,
        ),
    )
    notes = ui.wrap(tip.note, room, 14) if tip.note else ()
    ruled = bool(notes and tip.rows)
    width, height = (
        room + 2 * PAD,
        58 + ROW * len(tip.rows) + 18.8 * len(notes) + 10 * ruled + 4 * bool(notes or tip.rows),
    )
    if beside.height > ui.height / 3:  # a column of a chart, with more to see below it
        x, y = beside.right + 8 if beside.right + width + 16 < ui.width else beside.left - width - 8, beside.top
    else:
        x = beside.centerx - width / 2
        y = beside.bottom + 8 if beside.centery < ui.height / 2 else beside.top - height - 8
    x, y = clamp(x, 8, ui.width - width - 8), clamp(y, 8, ui.height - height - 8)
    ui.panel((x, y, width, height), SPACE, FAINT, 8)
    ui.text(tip.title, (x + PAD, y + 19), 16, TEXT, "strong", room=room)
    ui.text(footer, (x + PAD, y + height - 16), 13, mix(MUTED, PLAYER, 0.5))
    y += 42
    for what, amount in tip.rows:
        ui.text(what, (x + PAD, y), 15, MUTED, room=room - ui.text_width(amount, 15, "strong") - 12)
        ui.text(amount, (x + width - PAD, y), 15, TEXT, "strong", "right")
        y += ROW
    if ruled:
        ui.fill((x + PAD, y - 6, room, 1), EDGE)
        y += 10
    if notes:
        ui.paragraph(tip.note, (x + PAD, y - 1), room, 14, MUTED)
