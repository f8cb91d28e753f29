"""A small question or message over the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel, overlay_room
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, primary_button, section_bar

WIDTH, PADDING = 640, 28
TITLE_ROW, PROGRESS_ROW, OPTION = 28, 10, 46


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
    bar_height = 0 if progress is None else PROGRESS_ROW
    options_height = len(options) * (OPTION + Space.GAP) - Space.GAP
    all_but_words = 2 * PADDING + TITLE_ROW + options_height + 2 * Space.GUTTER
    if progress is not None:
        all_but_words += bar_height + Space.GUTTER
    lines = _lines(ui, words, overlay_room(ui).trimmed(top=all_but_words).holds(Height.LINE))
    words_height = max(1, len(lines)) * Height.LINE + Space.TIGHT
    inside = overlay_panel(ui, WIDTH, all_but_words + words_height).inset(PADDING)
    title_row, text, bar, buttons = inside.rows(TITLE_ROW, words_height, bar_height, options_height)
    ui.label(title.upper(), title_row, Type.SUBTITLE, TEXT, "heading")
    for line, row in zip(lines, text.stack(Height.LINE), strict=False):
        ui.text(line, row.anchor("left"), Type.CONTROL, MUTED)
    if progress is not None:
        section_bar(ui, bar, 1, progress, PLAYER)
    _draw_options(ui, buttons, options)


def _lines(ui: Frame, words: str, most: int) -> list[str]:
    lines = [line for paragraph in words.splitlines() for line in ui.wrap(paragraph, WIDTH - 2 * PADDING, Type.CONTROL)]
    return lines if len(lines) <= most else [*lines[: most - 1], "…"]


def _draw_options(ui: Frame, box: Box, options: Sequence[tuple[str, Callback]]) -> None:
    for place, ((label, press), row) in enumerate(zip(options, box.stack(OPTION, Space.GAP), strict=False)):
        if place:
            button(ui, label.lower(), row, label, press, size=Type.LARGE)
        else:
            primary_button(ui, label.lower(), row, label, press)


@dataclass
class Dialog(Overlay):
    title: str
    words: str
    options: Sequence[tuple[str, Callback]]

    def draw(self, ui: Frame) -> None:
        draw_dialog(ui, self.title, self.words, self.options)

    def actions(self) -> Actions:
        return {CONFIRM: self.options[0][1]}
