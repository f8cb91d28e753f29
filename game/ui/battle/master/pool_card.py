"""An order's pool, die by die: how many banked dice go into it, and then its roll."""

from collections.abc import Sequence

from pygame import Vector2

from game.report import phrases
from game.report.asking import bank_words
from game.report.reference import dice_rule, success_faces
from game.rules.dice import is_chance_die
from game.rules.modifiers import NamedDice
from game.rules.pool import Pool
from game.rules.questions import Question
from game.text import dice, possessive, successes
from game.ui.art.dice import draw_blank_die, strike_out
from game.ui.battle.master.card import Answering, Card, draw_numbers
from game.ui.battle.master.tally import Tally, TallyCard
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, RIGHT, SPACE, TEXT, Colour
from game.ui.kit.widgets import stepper
from game.ui.stage.timeline import Timeline

WIDEST_PITCH, NARROWEST_PITCH, STEPPER = 84, 20, 60
OVERFLOW, MOST_BUTTONS = 44, 9
_INKS = {"leadership": LEADERSHIP, "banked": TEXT}


def likely_successes(size: int) -> int:
    """Dice that add dice can take a roll beyond its pool, but hardly to twice that."""
    return 2 * max(size, 1) + 1


def _ink(part: NamedDice, first: bool, colour: Colour) -> Colour:
    return colour if first else _INKS.get(part.name, RIGHT if part.dice > 0 else CASUALTY)


def draw_pool(ui: Frame, box: Box, card: Card, pool: Pool, colour: Colour, lit: int = 0) -> None:
    """Each die in the colour of where it comes from, with any that are taken away struck out, over the sum."""
    parts, size = phrases.pool_parts(pool, card.question.modifiers), sum(pool)
    inks = [_ink(part, not place, colour) for place, part in enumerate(parts)]
    tray, working = box.rows(FILL, Height.ROW, gap=0)
    thrown = [ink for part, ink in zip(parts, inks, strict=True) for _ in range(part.dice)]
    thrown = thrown if size > 0 else [MUTED]
    if len(thrown) * NARROWEST_PITCH > tray.width:
        tray, overflow = tray.columns(FILL, OVERFLOW, gap=0)
        ui.label(f"+{len(thrown) - int(tray.width / NARROWEST_PITCH):,}", overflow, Type.BODY, TEXT, "strong", "right")
    shown = thrown[: int(tray.width / NARROWEST_PITCH)]
    pitch = min(WIDEST_PITCH, tray.width / len(shown), tray.height)
    left = tray.centre_x - pitch * len(shown) / 2
    for place, ink in enumerate(shown):
        centre, radius = Vector2(left + (place + 0.5) * pitch, tray.centre_y), round(pitch * 0.46)
        spent = place >= max(size, 1)
        draw_blank_die(ui, card.rules.die_sides, centre, radius, ink, place < lit and not spent, dimmed=spent)
        if spent:
            strike_out(ui, centre, radius)
        elif place < lit:
            icon(ui, "tick", centre, SPACE, radius * 0.4)
        else:
            ui.text("?", centre, max(Type.LABEL, round(radius * 0.8)), ink, "heading", "centre")
    total = "a chance die" if is_chance_die(size) else dice(size)
    left = working.right - ui.text_width(total, Type.HEADING, "heading") - Space.GUTTER
    ui.label(total, working, Type.HEADING, TEXT, "heading", "right")
    line = working.between(working.x, left)
    for place, (part, ink) in enumerate(zip(parts, inks, strict=True)):
        sign = "" if not place else "+ " if part.dice > 0 else "− "
        name = part.name if place or card.order.order.words == "" else "for the Speech"
        if line.width > Space.LOOSE:
            line = line.between(ui.label(f"{sign}{abs(part.dice)} {name} ", line, Type.BODY, ink, "strong"), line.right)


def _draw_count(ui: Frame, row: Box, words: str, tally: Tally, colour: Colour) -> None:
    numbers, more = row.columns(FILL, STEPPER if len(tally.span) > MOST_BUTTONS else 0, gap=Space.GAP)
    draw_numbers(ui, numbers, words, tally.span[:MOST_BUTTONS], tally.value, tally.set, colour)
    if more.width:
        stepper(ui, "count", more, tally.step)


class OrderCard(TallyCard):
    rest = "Roll them all"

    def __init__(self, timeline: Timeline, questions: Sequence[Question], answer: Answering) -> None:
        super().__init__(timeline, questions, answer)
        self.tally = Tally(range(len(self.question.options)), likely=likely_successes(self.question.size))

    @property
    def title(self) -> str:
        return f"{possessive(self.who)} {self.order.order.action.title()}"

    @property
    def verdict(self) -> str:
        return "Roll for me" if self.tally.value is None else successes(self.tally.value)

    def draw(self, ui: Frame, box: Box, colour: Colour) -> None:
        assert self.question.pool is not None
        advice, pool, count = box.rows(Height.LINE, FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        ui.label(self._advice(), advice, Type.BODY, MUTED)
        draw_pool(ui, pool, self, self.question.pool, colour, self.tally.value or 0)
        _draw_count(ui, count, "Successes", self.tally, colour)

    def _advice(self) -> str:
        if is_chance_die(self.question.size):
            return f"Roll one real die: only {success_faces(self.rules, chance=True)} succeeds."
        return f"Roll real dice. {dice_rule(self.rules)}."


class BankCard(TallyCard):
    rest = "All as plotted"

    def __init__(self, timeline: Timeline, questions: Sequence[Question], answer: Answering) -> None:
        super().__init__(timeline, questions, answer)
        assert self.question.pool is not None
        self.pool = self.question.pool
        self.tally = Tally(range(self.question.size + 1), self.pool.bank)

    @property
    def title(self) -> str:
        return f"Banked dice for {possessive(self.who)} {self.order.order.action.title()}?"

    @property
    def verdict(self) -> str:
        return f"Spend {self.tally.value or 'none'}"

    def draw(self, ui: Frame, box: Box, colour: Colour) -> None:
        advice, pool, count = box.rows(Height.LINE, FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        ui.label(bank_words(self.question), advice, Type.BODY, MUTED)
        draw_pool(ui, pool, self, self.pool._replace(bank=self.tally.value or 0), colour)
        _draw_count(ui, count, "Spend", self.tally, colour)
