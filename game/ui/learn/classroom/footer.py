"""The words under a step: how many have answered or rolled, and then the reveal or the verdict."""

import math
import re

from game.table.classroom.overview import StepView
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import FAINT, MUTED, PLAYER, RIGHT, TEXT, Colour
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.classroom.challenge import is_tied, verdict_of
from game.ui.learn.classroom.frame import FOOT, draw_words, prose_size

FIGURE_TYPE, REVEAL_TYPE, TALLEST_FOOT, LARGEST_PITCH, SMALLEST_PITCH = 44, 30, 132, 26, 7
_FIGURE = re.compile(r"(\d+(?:[.,]\d+)*%?)")


def _said(view: StepView) -> tuple[str, Colour, str]:
    """Once the step is revealed: a heading, that heading's colour, and the words."""
    card = view.card
    if card.ballot:
        return verdict_of(view)
    return "", TEXT, card.reveal or f"The answer is {card.answer}." * card.asks


def foot_height(ui: Frame, view: StepView, width: float) -> float:
    """A long reveal makes it taller."""
    title, _, words = _said(view) if view.phase == "revealed" else ("", TEXT, "")
    room = width - 2 * Space.WIDE - ui.text_width(title.upper(), REVEAL_TYPE, "heading") - Space.MARGIN
    return max(FOOT, min(TALLEST_FOOT, ui.prose_height(words, room, Type.HEADING) + Space.MARGIN))


def draw_foot_words(ui: Frame, box: Box, view: StepView, expected: int) -> None:
    if view.phase == "asking":
        _draw_tally(ui, box, view.answered, expected, "voted" if view.card.ballot else "answered")
    elif view.phase == "rolling":
        _draw_tally(ui, box, view.rolled_out, expected, "finished rolling")
    elif view.phase == "counted":
        draw_words(ui, _prompt(view), box, REVEAL_TYPE, MUTED)
    else:
        _draw_reveal(ui, box, view)


def _prompt(view: StepView) -> str:
    if not view.answered:
        return "Nobody answered in time."
    if not view.card.ballot:
        return "Talk it over: who is right, and why?"
    return "A tie. Play the top one, or vote again." if is_tied(view) else "The top one wins, and is played next."


def _draw_reveal(ui: Frame, box: Box, view: StepView) -> None:
    """Its figures stand out, and the answer most."""
    title, colour, words = _said(view)
    if not words:
        ui.label("Nothing to answer here: eyes on this screen.", box, Type.SUBTITLE, MUTED)
        return
    if title:
        box = box.between(ui.label(title.upper(), box, REVEAL_TYPE, colour, "heading") + Space.MARGIN, box.right)
    one_line = size_that_fits(ui, [words], box.width - Space.GAP, REVEAL_TYPE)
    size = one_line if one_line > Type.HEADING else prose_size(ui, words, box, Type.SUBTITLE)
    lines, pitch = ui.wrap(words, box.width, size), size * Type.LINE_SPACING
    for line, row in zip(lines, box.placed(height=len(lines) * pitch).stack(pitch), strict=False):
        parts = enumerate(_FIGURE.split(line.rstrip()))
        spans = [(part, TEXT if not at % 2 else RIGHT if part == view.card.answer else PLAYER) for at, part in parts]
        ui.spans([each for each in spans if each[0]], row.anchor("left"), size)


def _draw_tally(ui: Frame, box: Box, done: int, expected: int, what: str) -> None:
    """A mark for each student, which says nothing of who or what."""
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
            marks = room.placed(across * pitch, rows * pitch, "left")
            for place, cell in enumerate(marks.grid(across, rows, 0)[:expected]):
                ui.circle(cell.centre, pitch * 0.38, colour if place < done else FAINT, 0 if place < done else 1.5)
            return
