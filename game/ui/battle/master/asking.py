"""The panel that puts a stopped turn's questions, one card at a time."""

from collections.abc import Callable, Mapping, Sequence

from game.host.intents import Intent, Reply
from game.rules.questions import Answer, Kind, Question
from game.ui import keys
from game.ui.battle.master.card import Card
from game.ui.battle.master.choice_cards import MoveCard, WoundCard
from game.ui.battle.master.list_card import ListCard
from game.ui.battle.master.pool_card import BankCard, OrderCard
from game.ui.battle.master.speech_card import SpeechCard
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, TEXT, mix
from game.ui.kit.widgets import button, primary_button
from game.ui.stage.timeline import Timeline

Submit = Callable[[Intent], object]
ICON, MAIN_BUTTON, OTHER_BUTTON = 11, 260, 190
MOST_ORDERS_IN_TURN = 2
"""More are listed together."""
_ONE_AT_A_TIME: dict[Kind, type[Card]] = {
    "details": SpeechCard,
    "bank": BankCard,
    "order": OrderCard,
    "move": MoveCard,
    "wound": WoundCard,
}
_FIRST: tuple[Kind, ...] = ("details", "bank")
"""Nothing is rolled until these are settled, so that no roll sways them."""


def _like(one: Question, other: Question) -> bool:
    return one.kind == other.kind or {one.kind, other.kind} == {"shot", "defence"}


class Asking:
    def __init__(self, submit: Submit) -> None:
        self._submit = submit
        self.card: Card | None = None
        self._like: list[Question] = []
        """The open questions that are of the card's kind."""

    def put(self, timeline: Timeline, questions: Sequence[Question]) -> None:
        """Call it with those that are open, whenever they may have changed. What is half typed is kept."""
        questions = [each for each in questions if each.kind != "words"]
        if not questions:
            self.card, self._like = None, []
            return
        first = min(questions, key=lambda each: each.kind not in _FIRST)
        self._like = like = [each for each in questions if _like(each, first)]
        in_turn = first.kind in _ONE_AT_A_TIME and not (first.kind == "order" and like[MOST_ORDERS_IN_TURN:])
        asked = like[:1] if in_turn else like
        if self.card is None or self.card.questions != asked:
            self.card = (_ONE_AT_A_TIME[first.kind] if in_turn else ListCard)(timeline, asked, self._answer)
        self.card.timeline = timeline

    def _answer(self, answers: Mapping[Question, Answer]) -> None:
        self._submit(Reply(answers))

    def _settle_the_rest(self) -> None:
        if card := self.card:
            self._answer({each: card.left_over(each) for each in self._like})

    def actions(self) -> Actions:
        if not self.card:
            return {}
        return {**self.card.actions(), CONFIRM: self.card.confirm, keys.THE_REST: self._settle_the_rest}

    def draw(self, ui: Frame, box: Box) -> None:
        if not (card := self.card):
            return
        colour = ui.sides[card.question.side]
        ui.set_aside(box)
        ui.panel(box, PANEL, mix(PANEL, colour, 0.75))
        inside = box.inset(Space.MARGIN, Space.GUTTER)
        head, body, foot = inside.rows(Height.SMALL_BUTTON, FILL, Height.BUTTON + Space.TIGHT, gap=Space.GAP)
        note_width = ui.text_width(card.note, Type.BODY, "strong") + Space.HAIR
        if note_width + ui.text_width(card.title, Type.LARGE, "heading") > head.width - 2 * Space.WIDE:
            note_width = 0
        mark, title, note = head.columns(2 * ICON + Space.TIGHT, FILL, note_width, gap=Space.GAP)
        icon(ui, card.icon, mark.centre, colour, ICON)
        fits = ui.text_width(card.title, Type.SUBTITLE, "heading") <= title.width
        ui.label(card.title, title, Type.SUBTITLE if fits else Type.LARGE, TEXT, "heading")
        if note_width:
            ui.label(card.note, note, Type.BODY, colour, "strong", "right")
        card.draw(ui, body, colour)
        other, more, main = foot.columns(OTHER_BUTTON, FILL, Fill(3, most=MAIN_BUTTON), gap=Space.GAP)
        primary_button(ui, "answer", main, card.verdict, card.confirm)
        if len(self._like) > len(card.questions) or not card.confirms_all:
            button(ui, "the rest", other, card.rest, self._settle_the_rest, hotkey=keys.THE_REST)
        if waiting := len(self._like) - len(card.questions):
            ui.label(f"{waiting:,} more", more, Type.BODY, MUTED)
