"""A wall of cards to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Vector2

from game.rules.crew import Member
from game.rules.design import crew_of
from game.rules.scenario import Scenario, Side
from game.rules.terms import SIZES
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.ground import draw_soil
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions, InputAction
from game.ui.kit.navigator import Navigator
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, SIDES, TEXT, mix
from game.ui.kit.widgets import primary_button, screen_title, stepper

COLUMNS, ROWS = 4, 3
LENGTHS = {"tiny": 30, "small": 52, "medium": 72, "large": 88, "huge": 108}


class Card(NamedTuple):
    title: str
    note: str
    words: str
    scenario: Scenario | None
    press: Callback
    marks: Callable[[Frame, Bounds], object] | None = None
    """Draws whatever else the card shows."""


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

    def _turn_page(self, step: float) -> None:
        self.page = max(0, min(self.page + round(step), (len(self.cards) - 1) // (COLUMNS * ROWS)))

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
        ui.zone("pages", (0, 0, ui.width, ui.height), scroll=lambda steps: self._turn_page(-steps))
        columns, rows = (3, 1) if len(self.cards) <= 3 else (COLUMNS, 2 if len(self.cards) <= 2 * COLUMNS else ROWS)
        width, height = (ui.width - 20) / columns, (ui.height - 92) / rows
        shown = self.cards[self.page * COLUMNS * ROWS :][: COLUMNS * ROWS]
        lines = min(3, max((len(ui.wrap(card.words, width - 44, 16, "body")) for card in shown), default=0))
        for place, card in enumerate(shown):
            box = 16 + place % COLUMNS * width, 88 + place // COLUMNS * height, width - 12, height - 12
            self._draw_card(ui, box, place, card, lines)
        if not self.cards:
            ui.text(
                self.empty,
                (ui.width / 2, ui.height / 2),
                21,
                MUTED,
                align="centre",
            )
        left = screen_title(ui, self.title, self.note, self.window.back) - 24
        if self.primary:
            primary_button(ui, self.primary[0].lower(), (left - 270, 18, 270, 52), *self.primary)
        elif (pages := -(-len(self.cards) // (COLUMNS * ROWS))) > 1:
            stepper(
                ui,
                "page",
                (left - 150, 28, 150, 32),
                self._turn_page,
                (self.page > 0, self.page < pages - 1),
                arrows=True,
            )
            ui.text(f"Page {self.page + 1} of {pages}", (left - 75, 44), 15, TEXT, align="centre")

    def _draw_card(self, ui: Frame, box: Bounds, place: int, card: Card, lines: int) -> None:
        x, y, width, height = box
        lit = ui.zone(f"card {place}", box, card.press)
        ui.panel(box, mix(PANEL, PLAYER, 0.08 * lit), PLAYER if lit else EDGE)
        ui.text(card.title.upper(), (x + 16, y + 26), 19, TEXT, "heading", room=width - 32)
        ui.text(card.note, (x + 16, y + 49), 14, MUTED, room=width - 32)
        ui.paragraph(card.words, (x + 16, y + height - lines * 21.4 - 4), width - 32, 16, TEXT, most=lines)
        middle, room = y + (height - lines * 21.4 + 46) / 2, min(1.15 * width / 383, (height - lines * 21.4 - 90) / 170)
        if card.scenario and card.scenario.on_surface:
            with ui.clipped((x + 1, y + 68, width - 2, 2 * (middle - y - 68))):
                draw_soil(ui, (x + place * 170, y), 800)
        if card.scenario:
            _draw_sides(ui, card.scenario, Vector2(x + width / 2, middle), width, room)
        if card.marks:
            card.marks(ui, box)


def _draw_sides(ui: Frame, scenario: Scenario, middle: Vector2, width: float, room: float) -> None:
    for side, each in enumerate(scenario.sides):
        outward = Vector2(2 * side - 1, 0)
        lead, count = middle + outward * width * 0.287, len(each.sizes)
        if scenario.on_surface:
            crews = [crew_of(scenario.rules, one.design) for one in each.squadrons]
            count = sum(one.count * len(crew) for one, crew in zip(each.squadrons, crews, strict=True))
            _draw_party(ui, lead, crews[0], side, room)
        else:
            _draw_fleet(ui, lead, each, side, room)
        ui.text(f"{count:,}", middle + outward * 8, 17, SIDES[side], "heading", "left" if side else "right")


def _draw_fleet(ui: Frame, lead: Vector2, fleet: Side, side: int, room: float) -> None:
    ranked, way = sorted(fleet.sizes, key=SIZES.index, reverse=True), 1 - 2 * side
    for place, escort in enumerate(ranked[1 :: max(1, len(ranked) // 4)][:4]):
        offset = Vector2(way * (26 - place // 2 * 62), (62 + place // 2 * 6) * room * (place % 2 * 2 - 1))
        draw_ship(ui, Ship(side, escort, lead + offset, 180 * side, min(48, LENGTHS[escort] * 0.8) * room))
    draw_ship(ui, Ship(side, ranked[0], lead, 180 * side, LENGTHS[ranked[0]] * room))


def _draw_party(ui: Frame, lead: Vector2, crew: Sequence[Member], side: int, room: float) -> None:
    for place, member in enumerate(crew[:5]):
        offset = Vector2((1 - 2 * side) * (26 - (place + 1) // 2 * 32), (place + 1) // 2 * 36 * (place % 2 * 2 - 1))
        ui.stamp(afoot_sprite(side, 180 * side, looks_of(member.name), 0, ui.scale * 1.25 * room), lead + offset * room)
