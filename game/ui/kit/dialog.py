"""A small question or message over the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, primary_button, section_bar, titled_panel

WIDTH, MOST_LINES = 640, 22


def draw_dialog(
    ui: Frame,
    title: str,
    words: str,
    options: Sequence[tuple[str, Callback]],
    progress: float | None = None,
    shade: float = 0.62,
) -> None:
    """The first option is the primary one."""
    ui.modal(shade)
    lines = [line for paragraph in words.splitlines() for line in ui.wrap(paragraph, WIDTH - 56, 16)]
    lines = lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "…"]
    height = 104 + len(lines) * 22 + 54 * len(options) + 26 * (progress is not None)
    x, y = (ui.width - WIDTH) / 2, (ui.height - height) / 2
    titled_panel(ui, (x, y, WIDTH, height))
    ui.text(title.upper(), (x + 28, y + 38), 24, TEXT, "heading", room=WIDTH - 56)
    for row, line in enumerate(lines):
        ui.text(line, (x + 28, y + 74 + row * 22), 16, MUTED)
    y += 82 + len(lines) * 22
    if progress is not None:
        section_bar(ui, (x + 28, y, WIDTH - 56, 10), 1, progress, PLAYER)
        y += 26
    for place, (label, press) in enumerate(options):
        box = x + 28, y + place * 54, WIDTH - 56, 46
        if place:
            button(ui, label.lower(), box, label, press, size=17)
        else:
            primary_button(ui, label.lower(), box, label, press)


@dataclass
class Dialog(Overlay):
    title: str
    words: str
    options: Sequence[tuple[str, Callback]]

    def draw(self, ui: Frame) -> None:
        draw_dialog(ui, self.title, self.words, self.options)

    def actions(self) -> Actions:
        return {CONFIRM: self.options[0][1]}
