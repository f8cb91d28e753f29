"""The caption that says what matters in a fleet battle."""

from game.report.captions import Caption
from game.ui import keys
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import link, titled_panel

HEIGHT = 76


def draw_caption(ui: Frame, box: Bounds, caption: Caption, why: Callback | None) -> None:
    x, y, width, height = box
    titled_panel(ui, box)
    ui.fill((x + 16, y + 15, 3, height - 30), SIDES[caption.side])
    right = link(ui, "Why?", keys.LOG, (x + width - 18, y + 25), why) - 16 if why else x + width - 16
    after = ui.text(caption.lesson, (x + 32, y + 25), 22, TEXT, "heading", room=right - x - 32)
    ui.text(caption.figure, (after, y + 25), 22, SIDES[caption.side], "heading", room=max(20, right - after))
    size = 17 if ui.text_width(caption.sentence, 17) < width - 48 else 15
    ui.text(caption.sentence, (x + 32, y + 53), size, MUTED, room=width - 48)
