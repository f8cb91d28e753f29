"""The walls of battles: to command, to watch, to replay and to resume."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.content.demos import stock_demos
from game.content.loading import stock_scenarios
from game.host.host import Host
from game.host.match import choose_seed, fresh_seed
from game.host.playlist import endless
from game.records import shelf
from game.records.record import read_record
from game.report import phrases
from game.rules.scenario import Scenario
from game.text import rules_called
from game.ui import destinations as to
from game.ui.common.card_wall import Card, CardWall
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback
from game.ui.kit.screen import Screen
from game.ui.library.saves import SaveWall

WON_BY_THE_SECOND_SIDE = ("giant-and-swarm",)
"""Demos whose point is that the first side loses."""


def _scenario_card(scenario: Scenario, press: Callback) -> Card:
    return Card(
        scenario.title,
        f"{phrases.units(scenario.units, scenario.on_surface)} · {rules_called(scenario.rules.name)}",
        scenario.description,
        scenario,
        press,
    )


def offered_battles(on_surface: bool) -> dict[str, Scenario]:
    """The stock battles to command, smallest first and the demos last, each with a person on a side that can win."""
    offered = {}
    for name, scenario in stock_scenarios().items():
        if scenario.on_surface == on_surface and (on_surface or not scenario.is_duel):
            captains = [DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain for side in scenario.sides]
            captains[name in WON_BY_THE_SECOND_SIDE] = HUMAN
            offered[name] = scenario.captained_by(*captains)
    return dict(sorted(offered.items(), key=lambda each: (each[1].seed is not None, each[1].units)))


def fleet_library(window: GameWindow, on_surface: bool = False) -> Screen:
    def command(scenario: Scenario) -> None:
        window.go(to.Battle(Host(scenario, fresh_seed())))

    def card(scenario: Scenario) -> Card:
        made = _scenario_card(scenario, partial(command, scenario))
        if scenario.sides[0].captain == HUMAN:
            return made
        return made._replace(words=f"You command {scenario.sides[1].name}, on the right. {made.words}")

    cards = [card(each) for each in offered_battles(on_surface).values()]
    title = "Firefights" if on_surface else "Fleet battles"
    return CardWall(window, title, "You command the side on the left, unless the card says otherwise", lambda: cards)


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


WALLS: dict[str, Callable[[GameWindow], Screen]] = {
    "fleets": fleet_library,
    "firefights": partial(fleet_library, on_surface=True),
    "demos": demo_library,
    "saves": SaveWall,
    "records": record_library,
}
