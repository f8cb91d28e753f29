"""Rolls that come many at once, as a quick list: Saves, a fleet's orders, shots and defences, lots and deaths."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.report import phrases
from game.report.asking import SAVE_RULE, deadly_faces
from game.rules import events as ev
from game.rules.dice import is_chance_die
from game.rules.questions import Question
from game.text import dice, listed
from game.ui.art.dice import draw_blank_die
from game.ui.battle.master.card import DIGITS, Answering, Card, draw_numbers
from game.ui.battle.master.pool_card import likely_successes
from game.ui.battle.master.tally import Tally, typing_actions
from game.ui.battle.stops import POOLS
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import CONFIRM, LEFT, RIGHT, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, RAISED, TEXT, Colour, mix
from game.ui.kit.widgets import BARE_STEPPER, stepper
from game.ui.stage.timeline import Timeline

CELL_WIDTH, CELL_HEIGHT, TALLEST_CELL, FIGURE = 150, 42, 130, 34
WIDEST_DIE, NARROWEST_DIE = 44, 14
TITLES = {"order": "Roll the orders", "save": "Roll Saves", "lot": "Draw a lot", "death": "Roll for the wound"}


def _tally_for(question: Question) -> Tally:
    """A person counts the places in a lot from 1."""
    options, first = question.options, question.kind == "lot"
    assert isinstance(options, range)
    likely = likely_successes(question.size) if question.kind in POOLS else None
    return Tally(range(options.start + first, options.stop + first), likely=likely)


class ListCard(Card):
    """Whatever is left blank, the game rolls."""

    rest = "Roll the rest"

    def __init__(self, timeline: Timeline, questions: Sequence[Question], answer: Answering) -> None:
        super().__init__(timeline, questions, answer)
        self.tallies, self.place = [_tally_for(each) for each in questions], 0
        self._tally_of, self._a_page = dict(zip(questions, self.tallies, strict=True)), 1

    @property
    def icon(self) -> str:
        return "attack" if self.question.kind in ("shot", "defence") else "die"

    @property
    def title(self) -> str:
        return TITLES.get(self.question.kind, "Roll the shots")

    @property
    def note(self) -> str:
        whose = self.roster.name(self.questions[self.place].unit)
        return f"{whose} · {self.place + 1:,} of {len(self.questions):,}" if self.questions[1:] else whose

    @property
    def _goes_on(self) -> bool:
        return self.tallies[self.place].value is not None and self.place + 1 < len(self.tallies)

    @property
    def verdict(self) -> str:
        blank = sum(each.value is None for each in self.tallies)
        if self._goes_on or not blank:
            return "Next" if self._goes_on else "Done"
        return "Roll for me" if blank == len(self.tallies) else "Roll the rest"

    @property
    def confirms_all(self) -> bool:
        return not self._goes_on

    def confirm(self) -> None:
        if self._goes_on:
            self.place += 1
        else:
            self.answer({each: self.left_over(each) for each in self.questions})

    def left_over(self, question: Question) -> int | None:
        value = self._tally_of[question].value if question in self._tally_of else None
        return None if value is None else value - (question.kind == "lot")

    def _go_to(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.questions) - 1)

    def _step(self, by: int) -> None:
        self._go_to(self.place + by)

    def _pick(self, number: int) -> None:
        """One press is a whole answer for a pool, and a digit of any other."""
        if self.question.kind in POOLS:
            self.tallies[self.place].set(number)
            self._step(1)
        else:
            self.tallies[self.place].type(number)

    def actions(self) -> Actions:
        moving = {LEFT: partial(self._step, -1), RIGHT: partial(self._step, 1)}
        return typing_actions(lambda: self.tallies[self.place]) | moving

    def _advice(self) -> str:
        question = self.question
        if question.kind == "lot":
            tied = [self.roster.called(question.unit, member) for member in question.tied]
            places = listed((f"{place} is {name}" for place, name in enumerate(tied, 1)), "and")
            return f"A tie for the lowest Save: {places}." if tied else "A tie for who moves first, in list order."
        if question.kind == "death":
            return f"Roll one die: {deadly_faces(self.rules)}."
        return SAVE_RULE if question.kind == "save" else f"Type each number, and {CONFIRM.cap} for the next."

    def _wording(self, question: Question) -> tuple[str, str]:
        """Whose roll it is, and what is rolled."""
        unit, span = self.roster.name(question.unit), f"{question.size:,}"
        who = unit if question.member is None else self.roster.called(question.unit, question.member)
        pool = "a chance die" if is_chance_die(question.size) else dice(question.size)
        match question.kind:
            case "order":
                order = self.timeline.of(ev.OrderRevealed, self.roster.squadron_of[question.unit])[0].order
                return unit, f"{order.action.title()}, {pool}"
            case "save":
                return who, pool
            case "shot" | "defence":
                place = (question.number - self._first_number(question)) + 1
                return f"{question.kind.title()} {place}", f"0 to {span}"
        return who, f"1 to {span}"

    def _first_number(self, question: Question) -> int:
        return next(each.number for each in self.questions if each.kind == question.kind)

    def draw(self, ui: Frame, box: Box, colour: Colour) -> None:
        advice, table, foot = box.rows(Height.LINE, FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        ui.label(self._advice(), advice, Type.BODY, MUTED)
        across = max(2, round(table.width / CELL_WIDTH / 2) * 2)  # even, so that a shot lies beside its defence
        across = min(across, max(2, len(self.questions)))
        down = min(max(1, table.holds(CELL_HEIGHT, Space.TIGHT)), -(-len(self.questions) // across))
        self._a_page = across * down
        first = self.place - self.place % self._a_page
        cells = table.placed(height=down * TALLEST_CELL).grid(across, down, Space.TIGHT)
        for place, cell in zip(range(first, len(self.questions)), cells, strict=False):
            self._draw_cell(ui, cell, place)
        paged = len(self.questions) > self._a_page
        numbers, turner = foot.columns(FILL, BARE_STEPPER if paged else 0)
        words = "Successes" if self.question.kind in POOLS else "Rolled"
        draw_numbers(ui, numbers, words, range(len(DIGITS)), None, self._pick, colour)
        if paged:
            stepper(ui, "rolls", turner, lambda by: self._step(by * self._a_page), arrows=True)

    def _draw_cell(self, ui: Frame, cell: Box, place: int) -> None:
        question, value = self.questions[place], self.tallies[place].value
        colour, (who, what) = ui.sides[question.side], self._wording(question)
        working = phrases.working(question.pool, question.modifiers) if question.pool else what
        tip = partial(Tip, f"{who}: {what}", (), f"{self.roster.name(question.unit)}: {working}")
        lit = ui.zone(f"roll {place}", cell, partial(self._go_to, place), tip if question.pool else None)
        now = place == self.place
        ui.box(cell, mix(PANEL, colour, 0.16) if now else RAISED, colour if now else FAINT if lit else EDGE)
        inside = cell.inset(Space.GAP, Space.HAIR)
        if question.kind in POOLS and cell.height >= 2 * CELL_HEIGHT:
            inside, tray = inside.inset(Space.TIGHT).rows(CELL_HEIGHT, FILL, gap=0)
            self._draw_dice(ui, tray, max(1, question.size), value or 0, colour)
        words, figure = inside.columns(FILL, FIGURE if value is not None else Space.GUTTER, gap=0)
        upper, lower = words.placed(height=CELL_HEIGHT).equal_rows(2, gap=0)
        ui.label(who, upper, Type.BODY, colour, "strong")
        ui.label(what, lower, Type.LABEL, MUTED)
        shown = "?" if value is None else str(value)
        ui.text(shown, figure.anchor("right"), Type.HEADING, FAINT if value is None else TEXT, "heading", "right")

    def _draw_dice(self, ui: Frame, tray: Box, count: int, lit: int, colour: Colour) -> None:
        """If there is room for them all."""
        pitch = min(WIDEST_DIE, tray.width / count, tray.height)
        for place in range(count) if pitch >= NARROWEST_DIE else ():
            centre = Vector2(tray.x + (place + 0.5) * pitch, tray.centre_y)
            draw_blank_die(ui, self.rules.die_sides, centre, round(pitch * 0.46), colour, place < lit, dimmed=False)
