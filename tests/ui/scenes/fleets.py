from dataclasses import replace

from game import limits
from game.content.loading import load_ruleset, load_scenario
from game.content.scenarios import Overrides
from tests.tabletop import CREW, scenario, ship, squadron

LONG_NAME = "The Most Serene and Exceedingly Well Armed Republic of Vega"


def largest_fleets():
    """As many squadrons as a side may have, and long names."""
    cruiser = ship(name=LONG_NAME, beam=120, shields=80)
    squadrons = [squadron(cruiser), *[squadron()] * (limits.SQUADRONS_A_SIDE - 1)]
    return _with_long_names(scenario(squadrons, squadrons, captains=("human", "script"), turn_limit=1))


def _with_long_names(battle):
    return replace(battle, title=LONG_NAME, sides=(replace(battle.sides[0], name=LONG_NAME), battle.sides[1]))


def _at_its_height(game):
    game.playback.paused, game.playback.time = True, game.playback.timeline.settles - 0.2
    return game.frame(3).frame(3)


def fleet_plotting(game):
    game.battle("picket-line").press("s", "m", "e").wait(2, 1)
    yield "desk"
    game.press("i").wait(2, 1)
    yield "ship"
    if game.window.controls.find("ship tab Crew"):
        game.click("ship tab Crew")
        yield "crew"
    _at_its_height(game.press("escape", "k").frame())
    yield "playing"


def fleet_without_crews(game):
    game.battle(load_scenario("gun-line", Overrides(load_ruleset("gunnery")))).wait(2, 1)
    yield "desk"


def fleet_demo(game):
    _at_its_height(game.battle("mixed-fleets", 49).press("n", "n", "n", "n"))
    yield "wide"
    game.press("i").frame(3).frame(3)
    yield "ship"


def firefight(game):
    game.battle("away-team").wait(2, 1)
    yield "desk"
    _at_its_height(game.press("return").frame())
    yield "playing"
    game.battle("crossfire").press("i").wait(2, 1)
    yield "parties"


def many_squadrons(game):
    game.battle(largest_fleets()).press("shift+q", "i").wait(2, 1)
    yield "desk"
    _at_its_height(game.press("k").frame())
    yield "playing"


def ending_with_long_names(game):
    game.battle(_with_long_names(scenario(rules=CREW, turn_limit=1))).next_decision().frame().settle()
    yield "page"
