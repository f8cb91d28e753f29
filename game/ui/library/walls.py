"""The walls of battles: to command, to watch, to replay and to resume."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.content.demos import stock_demos
from game.content.loading import stock_scenarios
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, fresh_seed
from game.host.playlist import endless
from game.records import saves, shelf
from game.records.record import read_record
from game.report import phrases
from game.rules.scenario import Scenario
from game.text import printable
from game.ui import destinations as to
from game.ui.common.card_wall import Card, CardWall, marks_corner
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import button


def _scenario_card(scenario: Scenario, press: Callback) -> Card:
    return Card(
        scenario.title,
        f"{phrases.units(scenario.units, scenario.on_surface)} · {scenario.rules.name} rules",
        scenario.description,
        scenario,
        press,
    )


def fleet_library(window: GameWindow, on_surface: bool = False) -> Screen:
    def command(scenario: Scenario) -> None:
        enemy = scenario.sides[1].captain
        window.go(
            to.Battle(Host(scenario.captained_by(HUMAN, DEFAULT_CAPTAIN if enemy == HUMAN else enemy), fresh_seed()))
        )

    fleets = sorted(
        (
            each
            for each in stock_scenarios().values()
            if each.on_surface == on_surface and (on_surface or not each.is_duel)
        ),
        key=lambda each: (each.seed is not None, each.units),
    )
    return CardWall(
        window,
        "Firefights" if on_surface else "Fleet battles",
        "You command the side on the left",
        lambda: [_scenario_card(each, partial(command, each)) for each in fleets],
    )


def demo_library(window: GameWindow) -> Screen:
    def watch(scenario: Scenario) -> None:
        window.go(to.Battle(Host(scenario, choose_seed(scenario))))

    def watch_all() -> None:
        playlist = endless(stock_demos().values())
        window.go(to.Battle(next(playlist), playlist=playlist))

    cards = [_scenario_card(each, partial(watch, each)) for each in stock_demos().values()]
    return CardWall(
        window,
        "Demos",
        "Computer against computer, each with one point to make",
        lambda: cards,
        ("Play them all", watch_all),
    )


def record_library(window: GameWindow) -> Screen:
    def watch(path: Path) -> None:
        window.go(to.Battle(read_record(path).host()))

    def cards() -> list[Card]:
        return [
            Card(each.title, each.when, each.result, each.scenario, partial(watch, each.path))
            for each in shelf.recent()
        ]

    return CardWall(
        window,
        "Recent battles",
        "Replay one, export it, or take command from any turn",
        cards,
        empty="Nothing yet. Every battle that you play or watch is kept here.",
    )


def save_library(window: GameWindow) -> Screen:
    def go_on(path: Path) -> None:
        window.go(to.SavedBattle(path))

    def remove(path: Path) -> None:
        window.close()
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{path}: cannot be deleted: {error.strerror}") from None
        window.screen.resume()

    def bin_for(path: Path, ui: Frame, card: Box) -> None:
        asking = Dialog(
            "Delete this save?", printable(path.name), [("Keep it", window.close), ("Delete it", partial(remove, path))]
        )
        button(ui, f"delete {path.name}", marks_corner(card), "Delete", partial(window.open, asking), size=Type.LABEL)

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

    return CardWall(
        window,
        "Saved games",
        "Each goes on exactly where it was",
        cards,
        empty="Nothing yet. A battle is saved each turn as you play.",
    )


WALLS: dict[str, Callable[[GameWindow], Screen]] = {
    "fleets": fleet_library,
    "firefights": partial(fleet_library, on_surface=True),
    "demos": demo_library,
    "saves": save_library,
    "records": record_library,
}
