"""The walls of battles: to command, to watch, to replay and to resume."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.captains.names import HUMAN
from game.catalogue.demos import alone, stock_playlist
from game.catalogue.files import load_playlist
from game.content.demos import stock_demos
from game.content.stock import names, own_files
from game.errors import UserError
from game.host.host import Host
from game.host.match import fresh_seed
from game.records import shelf
from game.records.record import read_record
from game.report import phrases
from game.rules.scenario import Scenario
from game.text import counted, listed, printable, rules_called
from game.ui import destinations as to
from game.ui.common.card_wall import Card, CardWall
from game.ui.common.neighbours import offered_battles
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback
from game.ui.kit.screen import Screen
from game.ui.library.saves import SaveWall


def _scenario_card(scenario: Scenario, press: Callback) -> Card:
    return Card(
        scenario.title,
        f"{phrases.units(scenario.units, scenario.on_surface)} · {rules_called(scenario.rules.name)}",
        scenario.description,
        scenario,
        press,
    )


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


def _playlist_card(window: GameWindow, name: str, whose: str) -> Card:
    """The file is read again when it is chosen, so that it can be edited while the wall is open."""

    def play() -> None:
        window.go(to.Show(load_playlist(name)))

    try:
        playlist = load_playlist(name)
    except UserError as error:
        return Card(Path(name).stem, f"{whose} · it has a fault", printable(str(error).splitlines()[0]), None, play)
    note = f"{whose} · {counted(len(playlist.entries), 'battle')}"
    words = playlist.description or f"{listed(each.title for each in playlist.entries)}."
    return Card(playlist.title, note, words, playlist.entries[-1].scenario, play)


def demo_library(window: GameWindow) -> Screen:
    def watch(scenario: Scenario) -> None:
        window.go(to.Show(alone(scenario)))

    def cards() -> list[Card]:
        return [
            *(_playlist_card(window, name, "Your playlist") for name in own_files("playlists")),
            *(_playlist_card(window, name, "Playlist") for name in names("playlists")),
            *(_scenario_card(each, partial(watch, each)) for each in stock_demos().values()),
        ]

    watch_all = "Play them all", lambda: window.go(to.Show(stock_playlist()))
    return CardWall(window, "Demos", "Computer against computer, each with one point to make", cards, watch_all)


def record_library(window: GameWindow) -> Screen:
    def watch(path: Path) -> None:
        window.go(to.Battle(read_record(path).host(), record=path))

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
