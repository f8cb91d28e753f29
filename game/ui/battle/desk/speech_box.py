"""A Speech's words, a detail to a row and each numbered: on its card, and in the box where it is typed."""

import re
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game import limits
from game.rules.speech import LETTERS_IN_A_DETAIL, details
from game.text import counted
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK, CONFIRM, DOWN, UP, meant
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.painter import Painter
from game.ui.kit.prompt import draw_caret
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, SIDES, SPACE, TEXT, mix
from game.ui.kit.widgets import button, keycap, primary_button, titled_panel

_SENTENCE = re.compile(r"[^/.!?／．！？。｡\n]*[/.!?／．！？。｡ ]*\n?")
WIDTH, ROWS, ROW, SIZE = 620, 8, 26, 18


class Row(NamedTuple):
    start: int
    words: str
    number: int
    """Of the detail that ends on this row, or 0."""


def _rows(paint: Painter, words: str, most: int, room: float, size: float) -> list[Row]:
    ends, rows = [detail.end for detail in details(words, most)], []
    for sentence in _SENTENCE.finditer(words):
        start = sentence.start()
        for line in (
            paint.wrap(sentence[0].removesuffix("\n"), room, size) if sentence[0] or words[-1:] in ("", "\n") else ()
        ):
            number = next((number for number, end in enumerate(ends, 1) if start < end <= start + len(line)), 0)
            rows.append(Row(start, line, number))
            start += len(line)
    return rows


def draw_speech_preview(ui: Frame, box: Bounds, plotting: Plotting, place: int) -> None:
    (x, y, width, height), words, colour = box, plotting.draft.cards[place].words, SIDES[plotting.side]
    most = plotting.board.rules.most_details
    count, rows = len(details(words, most)), _rows(ui, words, most, width - 34, 14)

    def edit() -> None:
        plotting.select_card(place)
        plotting.start_typing()

    lit = ui.zone(f"order {place + 1} words", (x, y, width, height - 24), edit)
    ui.box((x, y, width, height - 24), SPACE, colour if lit else FAINT)
    fits = int((height - 30) // 19)
    for number, row in enumerate(rows[:fits]):
        ui.text(
            row.words.rstrip() + " …" * (number == fits - 1 and len(rows) > fits),
            (x + 8, y + 14 + number * 19),
            14,
            room=width - 30,
        )
        if row.number:
            ui.text(str(row.number), (x + width - 8, y + 14 + number * 19), 13, colour, "heading", "right")
    ui.spans(
        [(counted(count, "detail"), colour if count else CASUALTY), (f" of {most}", MUTED)], (x, y + height - 10), 14
    )
    ui.text("edit", (x + width - 28, y + height - 10), 14, MUTED, align="right")
    keycap(ui, keys.TYPE_SPEECH, (x + width, y + height - 10))


class SpeechEditor:
    """Shown while `plotting.typing`."""

    def __init__(self) -> None:
        self._rows: list[Row] = []

    def key(self, press: KeyPress, plotting: Plotting, entry: TextEntry) -> None:
        action = meant(press, (CONFIRM, CONFIRM.with_shift, BACK, UP, DOWN))
        if action == CONFIRM.with_shift:
            entry.insert("\n")
        elif action in (CONFIRM, BACK):
            plotting.stop_typing()
        elif action and self._rows:
            now = self._row_of(entry.caret)
            row = self._rows[max(0, min(len(self._rows) - 1, now + (1 if action == DOWN else -1)))]
            entry.move_to(row.start + min(entry.caret - self._rows[now].start, len(row.words.rstrip())))
        else:
            entry.key(press)
        plotting.keep_typed()

    def _row_of(self, place: int) -> int:
        return max(number for number, row in enumerate(self._rows) if row.start <= place)

    def draw(self, ui: Frame, plotting: Plotting, entry: TextEntry) -> None:
        ui.modal(0.55)
        colour, most, height = SIDES[plotting.side], plotting.board.rules.most_details, ROWS * ROW + 206
        x, y = (ui.width - WIDTH) / 2, (ui.height - height) / 2
        speaker = plotting.draft.stats.crew[plotting.draft.members[plotting.card]].name
        titled_panel(
            ui,
            (x, y, WIDTH, height),
            f"Order {plotting.card + 1} · {speaker} speaks",
            colour,
            f"{len(entry.text)} of {limits.SPEECH} characters",
        )
        self._rows = _rows(ui, entry.text, most, WIDTH - 100, SIZE)
        self._draw_text(ui, (x + 16, y + 40, WIDTH - 32, ROWS * ROW + 14), plotting, entry)
        count, y = len(details(entry.text, most)), y + ROWS * ROW + 76
        ui.spans(
            [(counted(count, "detail"), colour if count else CASUALTY), (f" of at most {most}, a die each", MUTED)],
            (x + 16, y),
            17,
            "strong",
        )
        advice = f"End each with . ! ? or /. A detail needs {LETTERS_IN_A_DETAIL} letters, and repeats count once."
        if entry.overflowed:
            advice = f"A Speech holds {limits.SPEECH} characters; the rest was left out."
        ui.text(advice, (x + 16, y + 25), 15, CASUALTY if entry.overflowed else MUTED)
        button(ui, "stock lines", (x + 16, y + 62, 190, 52), "Stock lines", plotting.stock_words, size=17)
        primary_button(ui, "done", (x + WIDTH - 236, y + 62, 220, 52), "Done", plotting.stop_typing)

    def _draw_text(self, ui: Frame, box: Bounds, plotting: Plotting, entry: TextEntry) -> None:
        (x, y, width, _), colour, (low, high) = box, SIDES[plotting.side], entry.selection
        caret_row = self._row_of(entry.caret)
        first = max(0, caret_row - ROWS + 1)

        def across(row: Row, place: int) -> float:
            return x + 14 + ui.text_width(row.words[: max(0, place - row.start)], SIZE)

        def point(pointer: Vector2, *_: object, selecting: bool = False) -> None:
            row = self._rows[max(0, min(len(self._rows) - 1, first + int((pointer.y - y - 7) // ROW)))]
            entry.move_to(
                min(
                    range(row.start, row.start + len(row.words) + 1),
                    key=lambda place: abs(across(row, place) - pointer.x),
                ),
                selecting,
            )

        ui.box(box, SPACE, colour)
        ui.zone("speech text", box, click=point, drag=partial(point, selecting=True))
        for number, row in enumerate(self._rows[first : first + ROWS]):
            middle, left, right = y + 20 + number * ROW, across(row, low), across(row, high)
            if right > left:
                ui.fill((left, middle - ROW / 2, right - left, ROW), mix(SPACE, colour, 0.3))
            ui.text(row.words, (x + 14, middle), SIZE, TEXT)
            if row.number:
                ui.text(str(row.number), (x + width - 14, middle), 15, colour, "heading", "right")
        caret = across(self._rows[caret_row], entry.caret), y + 20 + (caret_row - first) * ROW
        draw_caret(ui, caret, entry, SIZE, colour)
