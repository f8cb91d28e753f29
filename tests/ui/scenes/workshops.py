from dataclasses import replace
from itertools import cycle, islice
from random import Random
from unittest.mock import patch

from game import limits
from game.content.loading import stock_ships
from game.content.stock import names
from game.lab.batch import Tally
from game.lab.study import Study
from game.rules.design import Technology
from game.skirmish import editing, matchup
from game.ui import destinations as to


def _tried(game, *clicks):
    """With only a few of the shipyard's trial battles."""
    with patch.object(matchup, "BATTLES", 5):
        game.click(*clicks).settle()


def shipyard(game):
    _tried(game, "shipyard")
    yield "ship"
    game.click("open")
    yield "picker"
    _tried(game, "pick leviathan")
    yield "huge"
    game.click("look")
    yield "looks"
    _tried(game, "pick choir")
    yield "choir"
    game.click("name")
    yield "prompt"


def _crowd(game, sides):
    """As many squadrons as a side may have, under caps, and with technology."""
    setup = game.screen.setup
    for side in sides:
        setup.scenario = editing.with_side(setup.scenario, side, squadron_cap=limits.SQUADRONS_A_SIDE)
        given = len(setup.scenario.sides[side].squadrons)
        for design in islice(cycle(stock_ships().values()), limits.SQUADRONS_A_SIDE - given):
            setup.scenario = editing.added(setup.scenario, side, design)
        terms = {"credits": 9_000, "logistics": 2_500, "technology": Technology(150, 125, 100)}
        setup.scenario = editing.with_side(setup.scenario, side, **terms)
    game.frame()


def skirmish(game):
    game.click("skirmish")
    yield "ships"
    game.click("own faction")
    yield "factions"
    game.click("pick guild", "map")
    yield "maps"
    game.click("pick twin-moons", "add reach objective", "add protect objective", "tab enemy", "add hold objective")
    yield "objectives"
    game.click("terrain 3", "tab terms")
    yield "terms"
    game.click("backdrop")
    yield "backdrops"
    game.click("pick rings", "house rules")
    yield "house-rules"
    game.press("escape").click("tab own", *["add hold objective"] * (limits.OBJECTIVES - 2))
    _crowd(game, (0, 1))
    game.click("station 1 20")
    yield "crowded"
    game.click("kind parties", "discard them")
    yield "parties"
    _tried(game, "own refit")
    yield "party-refit"


def mission(game):
    game.window.progress.medals[names("missions")[-1]] = ["victory", "flawless"]
    game.click("missions")
    yield "medals"
    game.click(f"card {len(names('missions')) - 1}")
    yield "briefing"
    game.window.go_instead(to.Mission("better-guns"))
    _crowd(game, (0,))
    yield "crowded"
    game.window.go_instead(to.Mission("the-kite"))
    setup = game.screen.setup
    setup.scenario = replace(setup.scenario, description=" ".join([setup.scenario.description] * 5))
    game.frame()
    yield "long-briefing"


def _run_with_made_up_tallies(game):
    def fight(study, seeds, *_):
        rng, study.seeds = Random(1), seeds
        for row, column in study.cells:
            share = (column + rng.random()) / len(study.columns.values)
            wins = round(len(seeds) * (rng.random() if study.round_robin else share))
            study.tallies[row, column] = Tally(len(seeds), [wins, len(seeds) - wins], turns=9 * len(seeds))
        return iter([1.0])

    with patch.object(Study, "fight", fight):
        game.click("run").settle()


def lab(game):
    game.click("the lab")
    yield "sweep"
    game.click("kind sizes")
    yield "ladder"
    game.click("kind ships")
    yield "ships"
    game.click("kind sweep")
    _run_with_made_up_tallies(game)
    yield "line"
    game.click("and vary", "pick range")
    _run_with_made_up_tallies(game)
    yield "table"
    game.click("rules", "pick tactical", "vary", "topic Terrain")
    yield "dials"
    game.press("escape")
    game.click("kind ships")
    _run_with_made_up_tallies(game)
    game.click("cell 3 5").settle()
    yield "chosen"
