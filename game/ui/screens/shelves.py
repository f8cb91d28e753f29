"""The walls of battles: to command, to watch, to replay and to resume."""

from functools import partial
from pathlib import Path

from game.captains import DEFAULT_CAPTAIN, HUMAN
from game.chronicle import Chronicle, showing
from game.content.demos import stock_demos
from game.content.loading import stock_scenarios
from game.errors import UserError
from game.match import choose_seed, fresh_seed
from game.records import saves, shelf
from game.records.record import read_record
from game.report import phrases
from game.rules.scenario import Scenario
from game.text import printable
from game.ui.art.canvas import Box
from game.ui.controls import Action, Frame
from game.ui.panels.dialog import Dialog
from game.ui.screens.battle import BattleScreen
from game.ui.screens.library import Card, LibraryScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import button
from game.ui.window import Window


def _scenario_card(scenario: Scenario, press: Action) -> Card:
    return Card(
        scenario.title,
        f"{phrases.units(scenario.units, scenario.on_surface)} · {scenario.rules.name} rules",
        scenario.description,
        scenario,
        press,
    )


def fleet_library(window: Window, on_surface: bool = False) -> Screen:
    def command(scenario: Scenario) -> None:
        enemy = scenario.sides[1].captain
        window.push(
            BattleScreen(
                window,
                Chronicle(scenario.captained_by(HUMAN, DEFAULT_CAPTAIN if enemy == HUMAN else enemy), fresh_seed()),
            )
        )

    fleets = sorted(
        (
            each
            for each in stock_scenarios().values()
            if each.on_surface == on_surface and (on_surface or not each.is_duel)
        ),
        key=lambda each: (each.seed is not None, each.units),
    )
    return LibraryScreen(
        window,
        "Firefights" if on_surface else "Fleet battles",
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
            Card(each.title, each.when, each.result, each.scenario, partial(watch, each.path))
            for each in shelf.recent()
        ]

    return LibraryScreen(
        window,
        "Recent battles",
        "Replay one, export it, or take command from any turn",
        cards,
        empty="Nothing yet. Every battle that you play or watch is kept here.",
    )


def save_library(window: Window) -> Screen:
    def go_on(path: Path) -> None:
        window.push(resumed(window, path))

    def remove(path: Path) -> None:
        window.close()
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{path}: cannot be deleted: {error.strerror}") from None
        window.screen.resume()

    def bin_for(path: Path, ui: Frame, box: Box) -> None:
        asking = Dialog(
            "Delete this save?", printable(path.name), [("Keep it", window.close), ("Delete it", partial(remove, path))]
        )
        cell = box[0] + box[2] - 84, box[1] + 38, 70, 24
        button(ui, f"delete {path.name}", cell, "Delete", partial(window.open, asking), size=13)

    def cards() -> list[Card]:
        return [
            Card(
                each.title,
                each.when,
                each.result,
                each.scenario,
                partial(go_on, each.path),
                partial(bin_for, each.path),
            )
            for each in saves.saved_games()
        ]

    return LibraryScreen(
        window,
        "Saved games",
        "Each goes on exactly where it was",
        cards,
        empty="Nothing yet. A battle is saved each turn as you play.",
    )


def resumed(window: Window, path: Path) -> Screen:
    return BattleScreen.resumed(window, path)


def firefight_library(window: Window) -> Screen:
    return fleet_library(window, on_surface=True)
