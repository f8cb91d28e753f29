"""A Speech's words, a detail to a row and each numbered: on its card, and in the box where it is typed."""

import re
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game import limits
from game.captains.salient_lines import salient_lines
from game.rules.ruleset import Ruleset
from game.rules.speech import LETTERS_IN_A_DETAIL, details_of, with_only_endings
from game.text import counted
from game.ui import keys
from game.ui.battle.desk import salient_points
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK, CONFIRM, DOWN, UP, meant
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Painter
from game.ui.kit.prompt import draw_caret
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import button, keycap, keycap_width, primary_button, titled_panel

_SENTENCE = re.compile(r"[^/.!?／．！？。｡\n]*[/.!?／．！？。｡ ]*\n?")
WIDTH, SALIENT_WIDTH, ROWS, SALIENT_ROWS, SIZE = 620, 760, 8, 6, 18
NUMBER_COLUMN, PREVIEW_NUMBER_COLUMN, PREVIEW_ROW = 40, 14, 18
STOCK_BUTTON, DONE_BUTTON = 190, 220


class Row(NamedTuple):
    start: int
    words: str
    number: int
    """Of the detail that ends on this row, or 0."""


def _rows(paint: Painter, words: str, rules: Ruleset, room: float, size: float) -> list[Row]:
    ends, rows = [detail.end for detail in details_of(rules, words)], []
    for found in _SENTENCE.finditer(with_only_endings(rules, words)):
        start, sentence = found.start(), words[found.start() : found.end()]
        for line in paint.wrap(sentence.removesuffix("\n"), room, size) if sentence or words[-1:] in ("", "\n") else ():
            number = next((number for number, end in enumerate(ends, 1) if start < end <= start + len(line)), 0)
            rows.append(Row(start, line, number))
            start += len(line)
    return rows


def draw_speech_preview(ui: Frame, box: Box, plotting: Plotting, place: int) -> None:
    def edit() -> None:
        plotting.select_card(place)
        plotting.start_typing()

    words, colour = plotting.draft.cards[place].words, ui.sides[plotting.side]
    rules = plotting.board.rules
    field, footer = box.rows(FILL, Height.LINE, gap=Space.HAIR)
    lit = ui.zone(f"order {place + 1} words", field, edit)
    ui.box(field, SPACE, colour if lit else FAINT)
    inside = field.inset(Space.GAP, Space.HAIR)
    room, fits = inside.width - PREVIEW_NUMBER_COLUMN, inside.holds(PREVIEW_ROW)
    lines = inside.placed(height=fits * PREVIEW_ROW).stack(PREVIEW_ROW)
    widest = max(ui.text_width(line, Type.SMALL) for line in words.split("\n"))
    size = Type.SMALL if widest < room - 1 else Type.LABEL
    salient = rules.speech == "salient"
    for row, line in zip(_rows(ui, words, rules, room, size)[:fits], lines, strict=False):
        ui.label(row.words.rstrip(), line, size)
        if row.number and not salient:
            ui.label(str(row.number), line, Type.LABEL, colour, "heading", "right")
    count = len(details_of(rules, words))
    spans = [(counted(count, "detail"), colour if count else CASUALTY), (f" of {rules.most_details}", MUTED)]
    if rules.speech == "counted" and not count:
        spans = [("spoken aloud", colour)]
    if salient and count:
        spans = [(counted(len(salient_lines(plotting.board, plotting.squadron)), "salient point"), colour)]
    ui.spans(spans, footer.anchor("left"), Type.SMALL)
    before_key = footer.trimmed(right=keycap_width(ui, keys.TYPE_SPEECH) + Space.TIGHT)
    ui.label("edit", before_key, Type.SMALL, MUTED, align="right")
    keycap(ui, keys.TYPE_SPEECH, footer.anchor("right"))


def _draw_tally(ui: Frame, box: Box, count: int, rules: Ruleset, colour: Colour, warning: str) -> None:
    tally, guidance = box.equal_rows(2, gap=0)
    aloud, most = rules.speech == "counted", f" of at most {rules.most_details}, a die each"
    spans = [(counted(count, "detail"), colour if count or aloud else CASUALTY), (most, MUTED)]
    ui.spans(spans, tally.anchor("left"), Type.LARGE, "strong")
    advice = f"End each with . ! ? or /. A detail needs {LETTERS_IN_A_DETAIL} letters, and repeats count once."
    if aloud:
        advice = "A person counts them when it is made, so you may speak aloud instead."
    ui.label(warning or advice, guidance, colour=CASUALTY if warning else MUTED)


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
        colour, rules = ui.sides[plotting.side], plotting.board.rules
        speaker = plotting.called(plotting.draft.members[plotting.card])
        salient = plotting.board.rules.speech == "salient"
        width, rows, noted = WIDTH, ROWS, 2.0 * Height.ROW
        if salient:
            width, rows, noted = SALIENT_WIDTH, SALIENT_ROWS, salient_points.height_for(plotting)
        heights = rows * Height.ROW + Space.MARGIN, noted, Height.LARGE_BUTTON
        panel = ui.whole.placed(width, Height.PANEL_TITLE + sum(heights) + 2 * Space.GUTTER + Space.MARGIN)
        title = f"Order {plotting.card + 1} · {speaker} speaks"
        inside = titled_panel(ui, panel, title, colour, f"{len(entry.text)} of {limits.SPEECH} characters")
        field, notes, buttons = inside.rows(*heights)
        self._draw_text(ui, field, plotting, entry, rows)
        count = len(details_of(rules, entry.text))
        warning = f"A Speech holds {limits.SPEECH} characters; the rest was left out." * entry.overflowed
        if salient:
            empty = f"Say something: a phrase of {LETTERS_IN_A_DETAIL} letters or more." * (not count)
            salient_points.draw_points(ui, notes, plotting, entry, warning or empty)
        else:
            _draw_tally(ui, notes, count, rules, colour, warning)
        stock, _, done = buttons.columns(STOCK_BUTTON, FILL, DONE_BUTTON)
        button(ui, "stock lines", stock, "Stock lines", plotting.stock_words, size=Type.LARGE)
        primary_button(ui, "done", done, "Done", plotting.stop_typing)

    def _draw_text(self, ui: Frame, box: Box, plotting: Plotting, entry: TextEntry, rows: int) -> None:
        inside, colour = box.inset(Space.MARGIN, Space.GAP), ui.sides[plotting.side]
        self._rows = _rows(ui, entry.text, plotting.board.rules, inside.width - NUMBER_COLUMN, SIZE)
        caret_row = self._row_of(entry.caret)
        first = max(0, caret_row - rows + 1)

        def across(row: Row, place: int) -> float:
            return inside.x + ui.text_width(row.words[: max(0, place - row.start)], SIZE)

        def point(pointer: Vector2, *_: object, selecting: bool = False) -> None:
            row = self._rows[max(0, min(len(self._rows) - 1, first + int((pointer.y - inside.y) // Height.ROW)))]
            places = range(row.start, row.start + len(row.words) + 1)
            entry.move_to(min(places, key=lambda place: abs(across(row, place) - pointer.x)), selecting)

        ui.box(box, SPACE, colour)
        ui.zone("speech text", box, click=point, drag=partial(point, selecting=True))
        lines = inside.equal_rows(rows, gap=0)
        for row, line in zip(self._rows[first:], lines, strict=False):
            selected = line.between(*(across(row, end) for end in entry.selection))
            if selected.width:
                ui.fill(selected, mix(SPACE, colour, 0.3))
            ui.text(row.words, line.anchor("left"), SIZE, TEXT)
            if row.number and plotting.board.rules.speech != "salient":
                ui.label(str(row.number), line, Type.BODY, colour, "heading", "right")
        caret = across(self._rows[caret_row], entry.caret), lines[caret_row - first].centre_y
        draw_caret(ui, caret, entry, SIZE, colour)
