"""A wall of battles to choose from: fleet scenarios, demos, or recent records."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.captains import DEFAULT_CAPTAIN, HUMAN
from game.chronicle import Chronicle, showing
from game.content.demos import stock_demos
from game.content.loading import stock_scenarios
from game.match import choose_seed, fresh_seed
from game.records import shelf
from game.records.record import read_record
from game.rules.scenario import Scenario
from game.rules.terms import SIZES, Size
from game.text import counted
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.canvas import Box
from game.ui.art.ship import Ship, draw_ship
from game.ui.controls import ENTER, Action, Frame
from game.ui.playback.reel import is_duel
from game.ui.screens.battle import BattleScreen
from game.ui.theme import EDGE, MUTED, PANEL, PLAYER, SIDES, TEXT, mix
from game.ui.widgets import primary_button, screen_title, stepper
from game.ui.window import Screen, Window

COLUMNS, ROWS = 4, 3
LENGTHS = {"tiny": 30, "small": 52, "medium": 72, "large": 88, "huge": 108}


class Card(NamedTuple):
    title: str
    note: str
    words: str
    fleets: Sequence[Sequence[Size]]
    """For each side, the size of each of its ships."""
    press: Action


class LibraryScreen(Screen):
    def __init__(
        self,
        window: Window,
        title: str,
        note: str,
        cards: Callable[[], list[Card]],
        primary: tuple[str, Action] | None = None,
    ) -> None:
        self.window, self.title, self.note, self.primary = window, title, note, primary
        self._cards, self.cards, self.page = cards, cards(), 0

    def resume(self) -> None:
        self.cards = self._cards()

    def _turn_page(self, step: float) -> None:
        self.page = max(0, min(self.page + round(step), (len(self.cards) - 1) // (COLUMNS * ROWS)))

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_ESCAPE:
            self.window.back()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn_page(1 if event.key == pygame.K_PAGEDOWN else -1)
        elif event.key in ENTER and self.cards:
            (self.primary[1] if self.primary else self.cards[0].press)()
        else:
            return False
        return True

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        ui.zone("pages", (0, 0, ui.width, ui.height), scroll=lambda steps: self._turn_page(-steps))
        width, height = (ui.width - 20) / COLUMNS, (ui.height - 92) / (2 if len(self.cards) <= 2 * COLUMNS else ROWS)
        for place, card in enumerate(self.cards[self.page * COLUMNS * ROWS :][: COLUMNS * ROWS]):
            self._draw_card(
                ui, (16 + place % COLUMNS * width, 88 + place // COLUMNS * height, width - 12, height - 12), place, card
            )
        if not self.cards:
            ui.text(
                "Nothing yet. Every battle that you play or watch is kept here.",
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

    def _draw_card(self, ui: Frame, box: Box, place: int, card: Card) -> None:
        x, y, width, height = box
        lit = ui.zone(f"card {place}", box, card.press)
        ui.panel(box, mix(PANEL, PLAYER, 0.08 * lit), PLAYER if lit else EDGE)
        ui.text(card.title.upper(), (x + 16, y + 26), 19, TEXT, "heading", room=width - 32)
        ui.text(card.note, (x + 16, y + 49), 14, MUTED, room=width - 32)
        lines = 4 if height > 300 else 2
        ui.paragraph(card.words, (x + 16, y + height - lines * 21.4 - 4), width - 32, 16, TEXT, most=lines)
        middle, room = y + (height - lines * 21.4 + 46) / 2, min(1.15, (height - lines * 21.4 - 90) / 170)
        for side, sizes in enumerate(card.fleets):
            ranked, way = sorted(sizes, key=SIZES.index, reverse=True), 1 - 2 * side
            lead = Vector2(x + width / 2 - way * 110, middle)
            for place, escort in enumerate(ranked[1 :: max(1, len(ranked) // 4)][:4]):
                offset = Vector2(way * (26 - place // 2 * 62), (62 + place // 2 * 6) * room * (place % 2 * 2 - 1))
                draw_ship(ui, Ship(side, escort, lead + offset, 180 * side, min(48, LENGTHS[escort] * 0.8) * room))
            draw_ship(ui, Ship(side, ranked[0], lead, 180 * side, LENGTHS[ranked[0]] * room), ui.clock * lit)
            ui.text(
                f"{len(sizes):,}",
                (x + width / 2 - way * 8, middle),
                17,
                SIDES[side],
                "heading",
                "left" if side else "right",
            )


def _scenario_card(scenario: Scenario, press: Action) -> Card:
    fleets = [side.sizes for side in scenario.sides]
    return Card(
        scenario.title,
        f"{counted(scenario.units, 'ship')} · {scenario.rules.name} rules",
        scenario.description,
        fleets,
        press,
    )


def fleet_library(window: Window) -> Screen:
    def command(scenario: Scenario) -> None:
        enemy = scenario.sides[1].captain
        window.push(
            BattleScreen(
                window,
                Chronicle(scenario.captained_by(HUMAN, DEFAULT_CAPTAIN if enemy == HUMAN else enemy), fresh_seed()),
            )
        )

    fleets = sorted(
        (each for each in stock_scenarios().values() if not is_duel(each) and not each.on_surface),
        key=lambda each: (each.seed is not None, each.units),
    )
    return LibraryScreen(
        window,
        "Fleet battles",
        "You command the side on the left",
        lambda: [_scenario_card(each, partial(command, each)) for each in fleets],
    )


def demo_library(window: Window) -> Screen:
    def watch(scenario: Scenario) -> None:
        window.push(BattleScreen(window, Chronicle(scenario, choose_seed(scenario))))

    def watch_all() -> None:
        playlist = showing(stock_demos().values())
        window.push(BattleScreen(window, next(playlist), playlist=playlist))

    cards = [_scenario_card(each, partial(watch, each)) for each in stock_demos().values()]
    return LibraryScreen(
        window,
        "Demos",
        "Computer against computer, each with one point to make",
        lambda: cards,
        ("Play them all", watch_all),
    )


def record_library(window: Window) -> Screen:
    def watch(path: Path) -> None:
        window.push(BattleScreen(window, read_record(path).chronicle(), replay=True))

    def cards() -> list[Card]:
        return [
            Card(each.title, each.when, each.result, each.fleets, partial(watch, each.path)) for each in shelf.recent()
        ]

    return LibraryScreen(window, "Recent battles", "Replay one, export it, or take command from any turn", cards)
