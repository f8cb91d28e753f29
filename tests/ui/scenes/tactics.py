from dataclasses import replace
from pathlib import Path

from game.content.loading import load_ruleset
from game.content.rulesets import stock_ruleset
from game.content.stock import names
from game.host.host import Host
from game.rules.design import Design
from game.rules.objectives import Objective
from game.rules.scenario import SquadronSetup, Start
from game.rules.zones import Zone
from game.ui import destinations as to
from tests.tabletop import CRUISER, scenario, ship, squadron

TACTICAL = stock_ruleset("tactical")
RAIDER = ship("small", missile=40, armour=10)


def named(name, at, design=CRUISER, count=1, **more):
    return SquadronSetup(design, count, name, at, **more)


def with_objectives(battle, own=(), theirs=()):
    first, second = battle.sides
    return replace(battle, sides=(replace(first, objectives=tuple(own)), replace(second, objectives=tuple(theirs))))


def passage(**changes):
    """Squadrons 0 to 3 are the player's. Talon, number 4, faces Warden and has its back to the dust."""
    own = [
        named("Lancer", (-1200, 900), count=3),
        named("Warden", (300, -1300), ship("large", mass_driver=200, armour=90), 2, start=Start(disposition=2)),
        named("Convoy", (1300, -1200), ship("medium", armour=60), 3, route=((4200, -1100),), speed=400),
        named("Relief", (-2600, 0), RAIDER, 4, arrives=3),
    ]
    theirs = [
        named("Talon", (700, 100), ship("large", missile=200, shields=90), 2),
        named("Ash wing", (2100, 200), RAIDER, 8),
        named("Maw", (3400, 300), ship("huge", beam=400, armour=200)),
        named("Ember", (1900, 1700), RAIDER, 3, arrives=2),
    ]
    zones = (
        Zone("dust", (200, 560), 420),
        Zone("moon", (-1500, -300), 320),
        Zone("asteroids", (2100, 200), 560),
        Zone("ion_storm", (3200, 1300), 420),
    )
    battle = scenario(own, theirs, TACTICAL, captains=("human", "script"), **changes)
    battle = replace(battle, title="The Kessen passage", zones=zones, turn_limit=12)
    escort = Objective("reach", "Convoy", (4200, -1100), 500), Objective("protect", "Convoy", at_least=2)
    return with_objectives(battle, escort, [Objective("destroy", "Convoy")])


def duel_by_a_moon():
    battle = scenario(squadron(at=(0, 0), hull=200, out={2: 2}), squadron(at=(2200, 0)), TACTICAL)
    zones = Zone("moon", (1100, 0), 260), Zone("dust", (1500, 700), 380)
    return replace(battle.captained_by("human", "script"), zones=zones)


def tactical_plotting(game):
    game.battle(passage()).press("q", "m").frame(3).click(on_map(game, (-100, 1300))).frame(3)
    yield "flank"
    game.click(on_map(game, (-2300, -500))).press("u", "o").frame(3)
    yield "hidden"
    game.press("f2").settle()
    yield "hint"


def tactical_duel(game):
    game.battle(duel_by_a_moon()).press("m", "p", "up", "up", "up", "up").frame(3)
    yield "picking"
    game.press("return", "s", "t")
    yield "speech"
    game.press("escape", "f1", "right")
    yield "help"


def ended_mission(game, won=True, number=0):
    """Convoy is a turn from the gate. It loses if the enemy has only to survive that turn."""
    battle = passage()
    near = [Objective("reach", "Convoy", (1700, -1200), 500), battle.sides[0].objectives[1]]
    battle = with_objectives(battle, near) if won else with_objectives(battle, (), [Objective("survive", turns=1)])
    game.window.go(to.Battle(Host(battle, 3, mission=names("missions")[number])))
    return game.frame().frame().press("k").next_decision().frame()


def mission_ending(game):
    ended_mission(game)
    yield "won"


def on_map(game, station):
    return tuple(game.screen.view.camera.point(complex(*station)))


def house_battle(squadrons=2):
    """A fourth weapon and band, a sixth hull, a d6, a kind of terrain, and scripts of five orders."""
    rules = load_ruleset(Path(__file__).parents[2] / "content" / "samples" / "frontier.yaml")
    titan = Design("Titan", "titan", {"plasma": 400}, {"flux screen": 200})
    own = [named("Titan", (0, 0), titan), named("Escort", (0, 900), count=2)][:squadrons]
    battle = scenario(own, [named("Foe", (4000, 0), titan)], rules, captains=("human", "script"))
    return replace(battle, zones=(Zone("wreckage", (2400, 200), 500),))


def house_rules(game):
    game.battle(house_battle()).press("u", "m").frame(3)
    yield "desk"
    game.press("f1")
    yield "help"
