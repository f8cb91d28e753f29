"""Counting a Speech: tick the pieces that are details, or give their number."""

import math
from collections.abc import Sequence
from functools import partial

from game.rules.questions import Question
from game.rules.speech import pieces
from game.text import counted, possessive
from game.ui.battle.master.card import Answering, draw_numbers
from game.ui.battle.master.tally import Tally, TallyCard
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, RAISED, TEXT, Colour
from game.ui.kit.widgets import BARE_STEPPER, says, stepper, switch
from game.ui.stage.timeline import Timeline

MOST_BUTTONS = 11


class SpeechCard(TallyCard):
    rest = "As suggested"

    def __init__(self, timeline: Timeline, questions: Sequence[Question], answer: Answering) -> None:
        super().__init__(timeline, questions, answer)
        self.pieces = pieces(self.rules, self.question.words)
        self.ticked = {place for place, piece in enumerate(self.pieces) if piece.counted}
        self.tally, self.page = Tally(range(self.question.size + 1), len(self.ticked)), 0

    @property
    def title(self) -> str:
        return f"Count {possessive(self.who)} Speech"

    @property
    def verdict(self) -> str:
        return counted(self.tally.value or 0, "detail")

    def _tick(self, place: int) -> None:
        self.ticked ^= {place}
        self.tally.set(len(self.ticked))

    def _turn_page(self, pages: int, step: int) -> None:
        self.page = (self.page + step) % pages

    def _draw_piece(self, ui: Frame, cell: Box, place: int, colour: Colour) -> None:
        words, on = self.pieces[place].words, place in self.ticked
        line, number = cell.trimmed(left=Space.LOOSE).columns(FILL, Space.WIDE, gap=0)
        size = Type.LEAD if cell.height >= Height.SMALL_BUTTON else Type.CONTROL
        tip = says("A detail?", words) if ui.text_width(words, size) > line.width else None
        switch(ui, f"piece {place}", cell, "", on, partial(self._tick, place), tip)
        ui.label(words, line, size, TEXT if on else MUTED)
        ui.fill(cell.placed(height=1, down="bottom"), RAISED)
        if on:
            ui.label(str(sum(each <= place for each in self.ticked)), number, size, colour, "heading", "right")

    def draw(self, ui: Frame, box: Box, colour: Colour) -> None:
        said, foot = box.rows(FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        rows = max(1, said.holds(Height.ROW))
        columns = 1 if len(self.pieces) <= rows else 2
        rows = max(1, min(rows, math.ceil(len(self.pieces) / columns)))
        pages = math.ceil(len(self.pieces) / (rows * columns))
        self.page = min(self.page, max(0, pages - 1))
        count, turner = foot.columns(FILL, BARE_STEPPER if pages > 1 else 0)
        if not self.pieces:
            words = "Nothing was written down. Hear the Speech, and count a detail for each thing that it says."
            ui.prose(words, said.trimmed(top=Space.GAP), Type.LARGE, MUTED)
        said = said.placed(height=rows * Height.LARGE_BUTTON)
        cells = [cell for column in said.equal_columns(columns) for cell in column.equal_rows(rows, gap=0)]
        for place, cell in zip(range(self.page * len(cells), len(self.pieces)), cells, strict=False):
            self._draw_piece(ui, cell, place, colour)
        draw_numbers(ui, count, "Details", self.tally.span[:MOST_BUTTONS], self.tally.value, self.tally.set, colour)
        if pages > 1:
            stepper(ui, "pieces", turner, partial(self._turn_page, pages), arrows=True)
