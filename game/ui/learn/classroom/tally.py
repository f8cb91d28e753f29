"""How many have answered, or have finished rolling: a mark for each student, which says nothing of who or what."""

import math

from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import FAINT, MUTED, PLAYER, RIGHT, TEXT

FIGURE_TYPE, LARGEST_PITCH, SMALLEST_PITCH = 44, 26, 7


def draw_tally(ui: Frame, box: Box, done: int, expected: int, what: str) -> None:
    """`what` they have done, as in "answered"."""
    expected = max(done, expected)
    if not expected:
        ui.label("Nobody is here yet. Latecomers can join at any step.", box, Type.SUBTITLE, MUTED)
        return
    colour, words = RIGHT if done == expected else PLAYER, f" of {expected} {'has' if done == 1 else 'have'} {what}"
    figure = ui.text_width("0" * len(str(expected)), FIGURE_TYPE, "heading")
    ui.text(str(done), (box.x + figure, box.centre_y), FIGURE_TYPE, colour, "heading", "right")
    ui.label(words, box.trimmed(left=figure, top=Space.GAP), Type.TITLE, TEXT, "strong")
    room = box.trimmed(left=figure + ui.text_width(f" of {expected} have {what}", Type.TITLE, "strong") + Space.WIDE)
    for pitch in range(LARGEST_PITCH, SMALLEST_PITCH - 1, -1):
        rows = math.ceil(expected / max(1, room.width // pitch))
        if rows * pitch <= room.height:
            across = math.ceil(expected / rows)
            marks = room.placed(across * pitch, rows * pitch, "right")
            for place, cell in enumerate(marks.grid(across, rows, 0)[:expected]):
                ui.circle(cell.centre, pitch * 0.38, colour if place < done else FAINT, 0 if place < done else 1.5)
            return
