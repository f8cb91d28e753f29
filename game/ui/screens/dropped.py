"""Opening a file that is dropped on the window, on whichever screen suits it."""

from dataclasses import replace
from pathlib import Path

from game.chronicle import Chronicle
from game.content.loading import check_file
from game.content.missions import Mission
from game.content.record_schema import SAVE_FORMAT
from game.content.rulesets import stock_ruleset
from game.match import choose_seed
from game.records.record import is_record, read_record
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.ui.screens.battle import BattleScreen
from game.ui.screens.lesson import LessonScreen
from game.ui.screens.missions import MissionScreen
from game.ui.screens.screen import Screen
from game.ui.screens.shipyard import ShipyardScreen
from game.ui.screens.skirmish import SkirmishScreen, blank_skirmish
from game.ui.window import Window


def open_file(window: Window, path: Path) -> None:
    window.push(_screen_for(window, path))


def _screen_for(window: Window, path: Path) -> Screen:
    if is_record(path, SAVE_FORMAT):
        return BattleScreen.resumed(window, path)
    if is_record(path) or path.suffix.lower() == ".json":
        return BattleScreen(window, read_record(path).chronicle(), replay=True)
    _, content = check_file(path)
    if isinstance(content, Scenario):
        return BattleScreen(window, Chronicle(content, choose_seed(content)))
    if isinstance(content, Design):
        return ShipyardScreen(window, content, None if content.size else stock_ruleset("crew"))
    if isinstance(content, Ruleset):
        return SkirmishScreen(window, replace(blank_skirmish(on_surface=False), rules=content))
    return (MissionScreen if isinstance(content, Mission) else LessonScreen)(window, str(path.resolve()))
