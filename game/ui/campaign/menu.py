"""The run's menu, and the keys that work on any of its pages."""

from functools import partial

from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.campaign.parts.sheets.battles import BattlesSheet
from game.ui.campaign.parts.sheets.fleet import FleetSheet
from game.ui.campaign.parts.sheets.officer import OfficerSheet
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, Actions

IF_GIVEN_UP = "The pursuit takes the ship, and the run goes to the hall as lost. This cannot be undone."


def run_actions(window: GameWindow, live: LiveRun) -> Actions:
    return {
        BACK: partial(_open_menu, window, live),
        keys.FLEET: lambda: window.open(FleetSheet(window, live)),
        keys.OFFICERS: lambda: window.open(OfficerSheet(window, live)),
        keys.LOG: lambda: window.open(BattlesSheet(window, live)),
    }


def _open_menu(window: GameWindow, live: LiveRun) -> None:
    run = live.run
    options: list[tuple[str, Callback]] = [
        ("Resume", window.close),
        ("Battles so far", run_actions(window, live)[keys.LOG]),
        *[("The memorial", partial(window.go, to.Memorial(live)))] * bool(run.dead),
        ("The rules", window.open_reference),
        ("Settings", partial(window.go, to.Settings())),
        ("Leave for the main menu", window.ask_back),
        ("Give up the run", partial(_ask_to_give_up, window, live)),
    ]
    saved = live.failure or "The run is saved after every choice, and Continue in the menu takes it up."
    window.open(Dialog(run.book.title, f"{run.difficulty.title()}, seed {run.seed}.\n{saved}", options))


def _ask_to_give_up(window: GameWindow, live: LiveRun) -> None:
    def give_up() -> None:
        window.close()
        live.give_up()

    window.open(Dialog("Give up the run?", IF_GIVEN_UP, [("Fight on", window.close), ("Give it up", give_up)]))
