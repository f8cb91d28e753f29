"""A wall of cards to choose from."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.rules.scenario import Scenario
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.facing_sides import draw_facing_sides
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.navigator import Navigator
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.widgets import PAGER, pager, primary_button, screen_areas, screen_title, title_end

GRIDS = (3, 1), (2, 2), (3, 2), (4, 2), (3, 3), (4, 3)
"""Columns and rows. A wall takes the first that holds its cards, and pages if none does."""
A_PAGE = math.prod(GRIDS[-1])
PRIMARY_BUTTON = 270
TITLE_ROW, NOTE_ROW, MARKS_CORNER = 28, 18, 70
NARROW_CARD, LOWEST_PICTURE, MOST_LINES = 340, 52, 5


class Card(NamedTuple):
    title: str
    note: str
    words: str
    scenario: Scenario | None
    press: Callback
    marks: Callable[[Frame, Box], object] | None = None
    """Draws whatever else the card shows, given the whole card. `marks_corner` is kept clear for it."""
    picture: Callable[[Frame, Box], object] | None = None
    """For a card that has no scenario to show."""


def marks_corner(card: Box) -> Box:
    _, note, _ = _card_rows(card)
    return note.placed(MARKS_CORNER, across="right").inset(0, -Space.TIGHT)


def _card_rows(card: Box) -> list[Box]:
    """Its title, its note, and the rest."""
    return card.inset(Space.MARGIN, Space.GUTTER).rows(TITLE_ROW, NOTE_ROW, FILL, gap=0)


class CardWall(Screen):
    def __init__(
        self,
        window: Navigator[Any],
        title: str,
        note: str,
        cards: Callable[[], list[Card]],
        primary: tuple[str, Callback] | None = None,
        empty: str = "",
    ) -> None:
        self.empty = empty
        self.window, self.title, self.note, self.primary = window, title, note, primary
        self._cards, self.cards, self.page = cards, cards(), 0

    def resume(self) -> None:
        self.cards = self._cards()
        self._turn_page(0)

    @property
    def _pages(self) -> int:
        return math.ceil(len(self.cards) / A_PAGE)

    def _turn_page(self, step: float) -> None:
        self.page = max(0, min(self.page + round(step), self._pages - 1))

    def actions(self) -> Actions:
        actions: dict[InputAction, Callback] = {
            keys.PREVIOUS_PAGE: partial(self._turn_page, -1),
            keys.NEXT_PAGE: partial(self._turn_page, 1),
        }
        if self.cards:
            actions[CONFIRM] = self.primary[1] if self.primary else self.cards[0].press
        return actions

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        ui.zone("pages", ui.whole, scroll=lambda steps: self._turn_page(-steps))
        _, wall = screen_areas(ui)
        if self.cards:
            self._draw_cards(ui, wall)
        else:
            ui.label(self.empty, ui.whole, Type.HEADING, MUTED, align="centre")
        words, turner, primary = title_end(ui).columns(
            FILL, PAGER if self._pages > 1 else 0, PRIMARY_BUTTON if self.primary else 0
        )
        screen_title(ui, self.title, self.note, self.window.back, words.right)
        if self.primary:
            primary_button(ui, self.primary[0].lower(), primary, *self.primary)
        if self._pages > 1:
            pager(ui, turner, self.page, self._pages, self._turn_page)

    def _draw_cards(self, ui: Frame, wall: Box) -> None:
        shown = self.cards[self.page * A_PAGE :][:A_PAGE]
        columns, rows = next((grid for grid in GRIDS if math.prod(grid) >= len(self.cards)), GRIDS[-1])
        boxes = wall.placed(height=rows * 1.5 * wall.width / columns).grid(columns, rows)
        *_, room = _card_rows(boxes[0])
        size = Type.CONTROL if boxes[0].width >= NARROW_CARD else Type.SMALL
        line = size * Type.LINE_SPACING
        wanted = max(len(ui.wrap(card.words, room.width, size, "body")) for card in shown)
        lines = min(wanted, MOST_LINES, room.trimmed(top=LOWEST_PICTURE).holds(line))
        for place, (card, box) in enumerate(zip(shown, boxes, strict=False)):
            _draw_card(ui, box, place, card, size, lines * line)


def _draw_card(ui: Frame, box: Box, place: int, card: Card, size: float, words_height: float) -> None:
    lit = ui.zone(f"card {place}", box, card.press)
    ui.panel(box, mix(PANEL, PLAYER, 0.08) if lit else PANEL, PLAYER if lit else EDGE)
    title, note, rest = _card_rows(box)
    picture, words = rest.trimmed(top=Space.GAP).rows(FILL, words_height, gap=Space.GAP)
    ui.label(card.title.upper(), title, Type.LEAD, TEXT, "heading")
    ui.label(card.note, note.trimmed(right=MARKS_CORNER if card.marks else 0), Type.SMALL, MUTED)
    ui.prose(card.words, words, size)
    if card.scenario:
        draw_facing_sides(ui, picture.between(box.x + 1, box.right - 1), card.scenario, place)
    if card.picture:
        card.picture(ui, picture)
    if card.marks:
        card.marks(ui, box)
