"""One order on a fleet's desk: who takes it, each of its dice, and what is likely to come of it."""

from functools import partial

from pygame import Vector2

from game.drafts import wording
from game.drafts.draft import Draft
from game.drafts.order_odds import Figures, rings_shown
from game.rules.outlook import Prospect
from game.text import percent, successes
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.common.portrait import Face, draw_portrait
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.input import DOWN, UP
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, LEADERSHIP, MUTED, RAISED, TEXT, WHITE, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import badge, says
from game.ui.stage.plans import dice_words

HEAD, LINE, LINES = 29, 19, 3
BADGE_COLUMN, ICON, ICON_COLUMN = 28, 8, 26
DIAMOND, DIAMOND_PITCH, MOST_DIAMONDS = 6, 16, 5
FACE, FACE_SHARE = 44, 0.5
FULL_WIDTH, NAMED_WIDTH = 190, 104
"""A card narrower than the first has only its action and its dice, and than the second an icon for the action."""


def explain_reach(draft: Draft, place: int) -> Tip:
    rows = [(f"{successes(ring.successes)}: {ring.reach}", percent(ring.chance)) for ring in rings_shown(draft, place)]
    note = (
        "The squadron flies as far as its best pilot's roll allows, and stops short if that is not enough. "
        "An Attack on that pilot takes successes away, and dice from this script's earlier orders are not counted."
    )
    return Tip("Reach", rows, note)


class SlimCard:
    def __init__(self, ui: Frame, box: Box, plotting: Plotting, place: int, prospect: Prospect) -> None:
        self.ui, self.box, self.plotting, self.place, self.prospect = ui, box, plotting, place, prospect
        self.draft, self.colour, self.key = plotting.draft, ui.sides[plotting.side], f"card {place + 1}"
        self.order = self.draft.orders[place]
        self.who = plotting.called(self.draft.members[place])
        self.total = wording.total(self.draft, place, prospect)
        self.ink = CASUALTY if self.draft.is_lost(place) else WHITE

    def draw(self, outcome: Figures, details: Callback) -> None:
        """A click selects it, and another calls `details`."""
        ui, box, selected = self.ui, self.box, self.place == self.plotting.card
        ui.zone(self.key, box, click=lambda _: details() if selected else self.plotting.select_card(self.place))
        ui.panel(box, mix(RAISED, self.colour, 0.1 * selected), self.colour if selected else EDGE, Space.GAP)
        inside = box.inset(Space.GAP + Space.HAIR if box.width >= NAMED_WIDTH else Space.TIGHT, 3)
        head, *lines = inside.rows(HEAD, *[LINE] * LINES, gap=0)
        number, title = head.columns(BADGE_COLUMN, FILL, gap=0)
        badge(ui, str(self.place + 1), number.trimmed(right=Space.GAP).centre, self.colour)
        if face := self.plotting.face(self.draft.members[self.place]):
            lines = self._draw_face(face, lines)
        if box.width >= FULL_WIDTH:
            self._draw_head(title)
            self._draw_working(lines[1:], outcome, self._draw_who(lines[0]))
        else:
            self._draw_narrow(title, lines, outcome)

    def _draw_face(self, face: Face, lines: list[Box]) -> list[Box]:
        """Returns what is left of the lines. On a narrow card, the last keeps its whole width."""
        beside = LINES if self.box.width >= FULL_WIDTH else LINES - 1
        width = min(FACE, lines[0].width * FACE_SHARE)
        box = Box(lines[0].x, lines[0].y + 1, width, beside * LINE - 3)
        draw_portrait(self.ui, box, face)
        return [line.trimmed(left=width + Space.TIGHT) for line in lines[:beside]] + lines[beside:]

    def _explain(self, box: Box) -> None:
        hopes, rules = wording.may_grow(self.draft, self.place, self.prospect), self.draft.board.rules
        tip = partial(
            explain.pool, rules, self.who, self.order.action, self.prospect.pool, (), hopes, self.prospect.modifiers
        )
        self.ui.zone(f"{self.key} pool", box, tip=tip)

    def _draw_head(self, row: Box) -> None:
        ui, name = self.ui, self.order.action.title()
        size = size_that_fits(ui, [f"{name}  {self.total}"], row.width, Type.HEADING, "heading")
        words, figure = row.columns(FILL, ui.text_width(self.total, size, "heading") + 1, gap=0)
        after = ui.label(name, words, size, TEXT, "heading")
        if after + ICON_COLUMN + Space.TIGHT < figure.x:
            icon(ui, self.order.action, (after + ICON_COLUMN / 2 + Space.HAIR, row.centre_y), self.colour, ICON)
        ui.label(self.total, figure, size, self.ink, "heading", "right")
        self._explain(figure)

    def _draw_narrow(self, title: Box, lines: list[Box], outcome: Figures) -> None:
        ui, name = self.ui, self.order.action.title()
        if self.box.width >= NAMED_WIDTH:
            ui.label(name, title, size_that_fits(ui, [name], title.width, Type.LEAD, "heading"), TEXT, "heading")
        else:
            icon(ui, self.order.action, title.centre, self.colour, ICON)
        figure = lines[0]._replace(height=2 * LINE)
        words = self.total
        if ui.text_width(words, Type.LARGE if figure.x > lines[-1].x else Type.LABEL, "heading") >= figure.width:
            words = str(0 if self.draft.is_lost(self.place) else max(0, sum(self.prospect.pool)))
        ui.label(words, figure, size_that_fits(ui, [words], figure.width, Type.HEADING, "heading"), self.ink, "heading")
        notes = [f"{figure} {what}" for figure, what in outcome[:1]]
        fitting = (each for each in notes if ui.text_width(each, Type.LABEL) < lines[-1].width)
        ui.label(next(fitting, self.who), lines[-1], Type.LABEL, MUTED)
        self._explain(figure)

    def _draw_who(self, row: Box) -> bool:
        """Says whether the leadership dice are shown there, as diamonds."""
        most = self.draft.leadership
        shown = 0 < most <= MOST_DIAMONDS
        words, diamonds = row.columns(FILL, most * DIAMOND_PITCH * shown, gap=Space.TIGHT)
        base = f" · {wording.base(self.draft, self.place, self.prospect)}"
        if self.plotting.faces and self.ui.text_width(self.who + base, Type.SMALL) > words.width:
            base = ""
        name = words.trimmed(right=self.ui.text_width(base, Type.SMALL))
        self.ui.text(base, (self.ui.label(self.who, name, Type.SMALL, MUTED), row.centre_y), Type.SMALL, MUTED)
        if shown:
            self._draw_diamonds(diamonds)
        return shown

    def _draw_diamonds(self, row: Box) -> None:
        given, most = self.order.leadership, self.draft.leadership

        def give(pointer: Vector2) -> None:
            wanted = min(most, int((pointer.x - row.x) // DIAMOND_PITCH) + 1)
            change = -1 if wanted == given else wanted - given
            self.plotting.edit(lambda draft: draft.with_leadership(self.place, change), self.place)

        note = (
            f"Extra dice, shared out among a script's orders. Click a diamond, or press {UP.cap} or {DOWN.cap}. "
            f"{keys.DETAILS.cap} opens the rest of the order."
        )
        self.ui.zone(f"{self.key} leadership", row, tip=says(f"Leadership dice: {given} of {most}", note), click=give)
        for number, slot in enumerate(row.equal_columns(most, gap=0)):
            symbol, colour = ("diamond", LEADERSHIP) if number < given else ("hollow diamond", FAINT)
            icon(self.ui, symbol, slot.centre, colour, DIAMOND)

    def _draw_working(self, rows: list[Box], outcome: Figures, diamonds: bool) -> None:
        """The dice come first, and the outcome has what room they leave."""
        ui, room, terms = self.ui, rows[0].width, dice_words.extras(self.prospect)
        if self.place in self.draft.rings and self.draft.board.rules.move_distance:
            both = rows[0]._replace(height=len(rows) * LINE)
            ui.zone(f"{self.key} reach", both, tip=partial(explain_reach, self.draft, self.place))
        lines = dice_words.flowed(ui, terms, room, Type.SMALL)
        if len(lines) > 1 and diamonds:
            terms = [term for term in terms if term[1] != LEADERSHIP]
            lines = dice_words.flowed(ui, terms, room, Type.SMALL)
        size = Type.SMALL if len(lines) <= 1 else Type.LABEL
        lines = dice_words.flowed(ui, terms, room, size)
        if len(lines) > len(rows):
            lines = dice_words.flowed(ui, [(words.split()[0], ink) for words, ink in terms], room, size)
        for spans, row in zip(lines + self._outcome_lines(outcome, room, size), rows, strict=False):
            dice_words.draw_line(ui, spans, row.anchor("left"), room, size)

    def _outcome_lines(self, outcome: Figures, room: float, size: float) -> list[list[Span]]:
        lines: list[list[Span]] = []
        for figure, what in outcome:
            more = [(f"{dice_words.BETWEEN}{figure}", WHITE), (f" {what}", MUTED)]
            if lines and self.ui.spans_width(lines[-1] + more, size, "strong") <= room:
                lines[-1] += more
            else:
                lines.append([(figure, WHITE), more[1]])
        return lines
