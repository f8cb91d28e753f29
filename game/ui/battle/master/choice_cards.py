"""Questions with a few answers, each on a large button: steering, and a ruling on a wound."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from game.drafts.wording import leads
from game.report.asking import rulings
from game.rules import events as ev
from game.rules.questions import BY_THE_RULES, Answer, Question
from game.rules.terms import MOVES
from game.text import successes
from game.ui import keys
from game.ui.battle.master.card import Card
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, MUTED, TEXT, Colour
from game.ui.kit.widgets import button, keycap, keycap_width

TALLEST, ICON = 170, 20
_ICONS: dict[Answer, str] = {
    "closer": "closer",
    "hold": "hold",
    "farther": "farther",
    False: "pause",
    True: "cross",
    BY_THE_RULES: "die",
}


class Choice(NamedTuple):
    answer: Answer
    title: str
    note: str
    hotkey: InputAction
    icon: str


class ChoiceCard(Card):
    @property
    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @property
    @abstractmethod
    def words(self) -> str: ...

    def confirm(self) -> None:
        self.give(self.left_over(self.question))

    def actions(self) -> Actions:
        return {each.hotkey: partial(self.give, each.answer) for each in self.choices}

    def draw(self, ui: Frame, box: Box, colour: Colour) -> None:
        words, row = box.rows(Height.LINE, FILL, gap=Space.GAP)
        ui.label(self.words, words, Type.BODY, MUTED)
        cells = row.placed(height=TALLEST).equal_columns(len(self.choices), Space.GAP)
        for choice, cell in zip(self.choices, cells, strict=True):
            button(ui, choice.title.lower(), cell, "", partial(self.give, choice.answer), colour=colour)
            inside = cell.inset(Space.TIGHT, Space.GAP)
            mark, title, note, cap = inside.rows(FILL, Height.ROW, Height.LINE, Height.ROW, gap=0)
            ink = CASUALTY if choice.answer is True else colour
            icon(ui, choice.icon, mark.centre, ink, min(ICON, round(mark.height * 0.36)))
            ui.label(
                choice.title, title, Type.HEADING, CASUALTY if choice.answer is True else TEXT, "heading", "centre"
            )
            ui.label(choice.note, note, Type.BODY, MUTED, align="centre")
            keycap(ui, choice.hotkey, (cap.centre_x + keycap_width(ui, choice.hotkey) / 2, cap.centre_y))


class MoveCard(ChoiceCard):
    rest = "All as plotted"

    @property
    def title(self) -> str:
        return f"{self.who} steers"

    @property
    def verdict(self) -> str:
        return "As plotted"

    @property
    def words(self) -> str:
        unit, order = self.question.unit, self.order.order
        left = [each.roll.successes for each in self.timeline.of(ev.DiceRolled, unit)]
        left += [each.left for each in self.timeline.of(ev.Countered, unit)]
        plotted = "a move to a point" if order.to else order.move
        return f"The {order.action.title()} stands, with {successes(left[-1])}. The script says {plotted}."

    @property
    def choices(self) -> list[Choice]:
        board = self.timeline.after
        target = board.squadrons[self.squadron].target
        band = None if target is None else board.band(self.squadron, target)
        notes = {move: leads(self.rules, band, move) if band else "" for move in MOVES}
        return [Choice(move, move.title(), notes[move], keys.MOVES[move], _ICONS[move]) for move in MOVES]


class WoundCard(ChoiceCard):
    rest = "All knocked out"
    icon = "cross"

    @property
    def title(self) -> str:
        return f"Is it fatal for {self.who}?"

    @property
    def verdict(self) -> str:
        return "Only wounded"

    @property
    def words(self) -> str:
        return f"{self.who}, an NPC, rolled the lowest Save and is down. The game master rules."

    @property
    def choices(self) -> list[Choice]:
        offered = zip(rulings(self.rules, self.question.size), keys.NUMBERS, strict=False)
        return [Choice(*ruling, key, _ICONS[ruling.answer]) for ruling, key in offered]

    def left_over(self, question: Question) -> Answer:
        return False
