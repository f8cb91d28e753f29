from dataclasses import replace

from game import limits
from game.content.loading import load_scenario, stock_ships
from game.rules.design import Technology
from game.ui import destinations as to


def _crowded(design):
    crew = [design.crew[place % len(design.crew)] for place in range(limits.CREW)]
    return replace(design, crew=tuple(each._replace(name=f"{each.name} {place}") for place, each in enumerate(crew, 1)))


def _dreadnought():
    return replace(
        _crowded(stock_ships()["leviathan"]),
        name="Dreadnought",
        weapons={"beam": 1100, "mass_driver": 1000, "missile": 1200},
        defences={"shields": 1400, "armour": 1300, "point_defence": 1500},
        technology=Technology(200, 150, 1000),
        leadership=12,
    )


def _shipyard(game, *arguments):
    game.window.go(to.Shipyard(*arguments))
    game.frame().sees("Wins from").screen.leave()
    return game.frame()


def full_shipyard(game):
    _shipyard(game, _dreadnought())
    yield "everything"
    scenario = load_scenario("picket-line")
    side = replace(scenario.sides[0], credits=2000, technology=Technology(20, 10, 10))
    _shipyard(game, replace(_dreadnought(), name="Her Majesty's " * 4), scenario.rules, side, lambda _: None)
    yield "capped-refit"
    scenario = load_scenario("away-team")
    _shipyard(game, _crowded(scenario.sides[0].squadrons[0].design), scenario.rules)
    yield "party"


def huge_duel(game):
    game.click("duel", "own meridian", "enemy leviathan")
    yield "page"
