from game.content.loading import load_ruleset, load_scenario
from game.content.scenarios import Overrides


def _at_its_height(game):
    game.playback.paused, game.playback.time = True, game.playback.timeline.settles - 0.2
    return game.frame(3).frame(3)


def fleet_plotting(game):
    game.battle("picket-line").press("s", "m", "e").wait(2, 1)
    yield "desk"
    game.press("i").wait(2, 1)
    yield "ship"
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
