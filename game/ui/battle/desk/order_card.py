"""One order being plotted: who takes it, its leadership and banked dice, and its action's own controls."""

from collections.abc import Callable
from functools import partial

from game.drafts import wording
from game.drafts.draft import Draft
from game.drafts.order_odds import Figures
from game.report import phrases
from game.report.reference import action_effect
from game.rules.actions import ACTION_RULES
from game.rules.outlook import Prospect
from game.rules.terms import MOVES, Move
from game.text import signed
from game.ui import keys
from game.ui.battle.desk.crew_chips import CrewChips
from game.ui.battle.desk.speech_box import draw_speech_preview
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import DOWN, UP
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import EDGE, FAINT, LEADERSHIP, MUTED, PANEL, TEXT, mix
from game.ui.kit.widgets import button, keycap, says, stepper

ROOMY_WIDTH, ROOMY_HEIGHT = 212, 310
"""A smaller card has smaller type and margins."""
HEAD, CREW, STEPPER, POOL = Fill(1, 28, 36), Fill(1, 38, 44), Fill(1, 24, 26), Fill(1, 28, 34)
DETAIL = Fill(1, 110)
"""The action's own controls and its odds."""
ODDS_LINE, MOVE_BUTTON, WIDEST_STEPPER = 18, 30, 140
ICON, ICON_COLUMN = 11, 26
DIAMOND, DIAMOND_PITCH, MOST_DIAMONDS = 6, 16, 4


class OrderCard:
    def __init__(self, ui: Frame, box: Box, plotting: Plotting, place: int, prospect: Prospect) -> None:
        self.ui, self.box, self.plotting, self.place, self.prospect = ui, box, plotting, place, prospect
        self.draft, self.colour = plotting.draft, ui.sides[plotting.side]
        self.order = self.draft.orders[place]
        self.rule = ACTION_RULES[self.order.action]
        self.key = f"order {place + 1}"
        self.roomy = box.width >= ROOMY_WIDTH
        self.size = Type.BODY if self.roomy else Type.SMALL

    def draw(self, figures: list[Figures]) -> None:
        ui, selected = self.ui, self.place == self.plotting.card
        ui.zone(self.key, self.box, click=lambda _: self.plotting.select_card(self.place))
        ui.panel(self.box, mix(PANEL, self.colour, 0.08 if selected else 0.02), self.colour if selected else EDGE)
        inside = self.box.inset(Space.GUTTER if self.roomy else Space.GAP, Space.TIGHT)
        if self.box.height >= ROOMY_HEIGHT:
            inside = inside.trimmed(top=Space.TIGHT)
        head, crew, leadership, bank, detail, pool = inside.rows(
            HEAD, CREW, STEPPER, STEPPER, DETAIL, POOL, gap=Space.TIGHT
        )
        self._draw_head(head, selected)
        CrewChips(ui, self.plotting, self.place).draw(crew)
        self._draw_leadership(leadership)
        self._draw_bank(bank)
        lines = self._odds_lines(figures, detail.width)
        own, odds = detail.trimmed(top=Space.HAIR).rows(FILL, ODDS_LINE * len(lines), gap=0)
        if self.rule.skill is None:
            draw_speech_preview(ui, own, self.plotting, self.place)
        elif self.rule.moves:
            self._draw_moves(own)
        else:
            self._draw_effect(own)
        self._draw_odds(odds, lines)
        self._draw_pool(pool)

    def _draw_head(self, row: Box, selected: bool) -> None:
        symbol, name = row.columns(ICON_COLUMN, FILL, gap=Space.GAP)
        icon(self.ui, self.order.action, symbol.centre, self.colour, ICON)
        self.ui.label(self.order.action.title(), name, Type.HEADING if self.roomy else Type.LEAD, TEXT, "heading")
        keycap(self.ui, keys.NUMBERS[self.place], row.anchor("right"), self.colour if selected else MUTED)

    def _draw_stepper(
        self, row: Box, name: str, change: Callable[[Draft, int, int], Draft], can: tuple[bool, bool], note: str
    ) -> Box:
        """Returns the room for its value."""

        def step(by: int) -> None:
            self.plotting.edit(lambda draft: change(draft, self.place, by), self.place)

        longest_name = self.ui.text_width("Leadership", self.size) + Space.TIGHT
        label, control = row.columns(FILL, min(WIDEST_STEPPER, row.width - longest_name), gap=0)
        self.ui.label(name, label, self.size, MUTED)
        self.ui.zone(f"{self.key} {name}", label, tip=says(name, note))
        stepper(self.ui, f"{self.key} {name.lower()}", control, step, can)
        return control.inset(control.height, 0)

    def _draw_leadership(self, row: Box) -> None:
        given, most = self.order.leadership, self.draft.leadership
        note = f"Extra dice, shared out among a script's orders. Unused ones lapse. Keys: {UP.cap} and {DOWN.cap}."
        value = self._draw_stepper(row, "Leadership", Draft.with_leadership, (given > 0, given < most), note)
        if not 0 < most <= MOST_DIAMONDS:
            self.ui.label(f"{given} of {most}", value, self.size, LEADERSHIP if most else FAINT, "strong", "centre")
            return
        slots = value.inset(Space.HAIR, 0).placed(most * DIAMOND_PITCH).equal_columns(most, gap=0)
        for number, slot in enumerate(slots):
            symbol, colour = ("diamond", LEADERSHIP) if number < given else ("hollow diamond", FAINT)
            icon(self.ui, symbol, slot.centre, colour, DIAMOND if self.roomy else DIAMOND - 1)

    def _draw_bank(self, row: Box) -> None:
        asked, most = self.order.bank, self.draft.most_banked(self.place)
        note = (
            "Spend up to this many of whatever the bank holds when the order is rolled. "
            f"Speeches fill it. Keys: {keys.MORE_BANK.cap} and {keys.MORE_BANK.with_shift.cap}."
        )
        value = self._draw_stepper(row, "Banked", Draft.with_bank, (asked > 0 and most > 0, asked < most), note)
        words = wording.banked(self.draft, self.place)
        self.ui.text(words, value.centre, self.size, TEXT if asked and most else MUTED, "strong", "centre")

    def _choose_move(self, move: Move) -> None:
        self.plotting.edit(lambda draft: draft.with_move(self.place, move), self.place)

    def _draw_moves(self, box: Box) -> None:
        buttons, result = box.trimmed(top=Space.HAIR).rows(MOVE_BUTTON, Height.LINE, gap=Space.TIGHT)
        for move, cell in zip(MOVES, buttons.equal_columns(len(MOVES), Space.TIGHT), strict=True):
            button(
                self.ui,
                f"{self.key} {move}",
                cell,
                move,
                partial(self._choose_move, move),
                chosen=move == self.order.move and not self.order.to,
                colour=self.colour,
                size=self.size,
                tip=says(f"{move.title()}: {keys.MOVES[move].cap}"),
            )
        band, after = self.prospect.band, self.prospect.band_after
        stays = "Holds " if self.order.move == "hold" else "Already at "
        if self.prospect.station != self.prospect.origin:
            stays = "Moves within "
        spans = [(f"{band.title()} → " if after != band else stays, MUTED), (after.title(), TEXT)]
        self.ui.spans(spans, result.anchor("left"), self.size, "strong")

    def _draw_effect(self, box: Box) -> None:
        ui, draft = self.ui, self.draft
        if self.rule.strikes and any(draft.stats.range_dice.values()):
            line, box = box.rows(Height.LINE, FILL, gap=0)
            here = f"{signed(self.prospect.pool.range)} at {self.prospect.band.title()}"
            ui.spans([("Range dice: ", MUTED), (here, TEXT)], line.anchor("left"), self.size)
        words = wording.effect(draft, self.place)
        fits = ui.prose_height(words, box.width, Type.SMALL) <= box.height
        ui.prose(words, box, Type.SMALL if fits else Type.LABEL, MUTED)

    def _spans(self, figures: Figures) -> list[Span]:
        spans = [span for figure, what in figures for span in ((f"  {figure}", self.colour), (f" {what}", MUTED))]
        return [(words if place else words.lstrip(), ink) for place, (words, ink) in enumerate(spans)]

    def _odds_lines(self, given: list[Figures], room: float) -> list[list[Span]]:
        """A line that is too wide is abbreviated or, failing that, hands its last figure to the next."""

        def too_wide(figures: Figures) -> bool:
            return self.ui.spans_width(self._spans(figures), Type.LABEL, "strong") > room

        lines: list[Figures] = []
        handed_on: Figures = []
        for figures in given:
            line, handed_on = handed_on + figures, []
            if too_wide(line):
                line = [(figure, what.replace("knockout", "KO")) for figure, what in line]
            while len(line) > 1 and too_wide(line):
                handed_on.insert(0, line.pop())
            lines.append(line)
        if handed_on:
            lines.append(handed_on)
        return [self._spans(line) for line in lines]

    def _draw_odds(self, box: Box, lines: list[list[Span]]) -> None:
        fits = all(self.ui.spans_width(spans, Type.SMALL, "strong") <= box.width for spans in lines)
        for spans, row in zip(lines, box.stack(ODDS_LINE), strict=False):
            self.ui.spans(spans, row.anchor("left"), Type.SMALL if fits else Type.LABEL, "strong")
        note = f"Exact, if nothing counters it. {action_effect(self.draft.board.rules, self.order.action)}"
        self.ui.zone(f"{self.key} odds", box, tip=says("This order's odds", note))

    def _working(self, room: float) -> str:
        pool = self.prospect.pool
        if not any(pool[1:]) and not self.prospect.modifiers:
            return "skill alone" if self.rule.skill else wording.base(self.draft, self.place, self.prospect)
        in_full = phrases.working(pool, self.prospect.modifiers)
        terms = [count for count in (*pool[1:-1], *(each.dice for each in self.prospect.modifiers)) if count]
        numbers = [str(pool.skill), *(part for count in terms for part in (signed(count)[0], str(abs(count))))]
        fitting = (each for each in (in_full, " ".join(numbers)) if self.ui.text_width(each, Type.SMALL) <= room)
        return next(fitting, "".join(numbers))

    def _draw_pool(self, row: Box) -> None:
        ui, pool, rules = self.ui, self.prospect.pool, self.draft.board.rules
        hopes = wording.may_grow(self.draft, self.place, self.prospect)
        total = wording.total(self.draft, self.place, self.prospect)
        size = Type.LEAD if self.roomy and sum(pool) > 0 else Type.CONTROL
        working, result = row.trimmed(top=Space.HAIR).columns(
            FILL, ui.text_width(total, size, "heading"), gap=Space.TIGHT
        )
        ui.fill(row.placed(height=1, down="top"), EDGE)
        ui.label(self._working(working.width), working, Type.SMALL, MUTED)
        ui.text(total, result.anchor("right"), size, TEXT, "heading", "right")
        who = self.plotting.called(self.draft.members[self.place])
        ui.zone(
            f"{self.key} pool",
            row,
            tip=partial(explain.pool, rules, who, self.order.action, pool, (), hopes, self.prospect.modifiers),
        )
