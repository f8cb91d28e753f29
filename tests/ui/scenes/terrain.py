from dataclasses import replace

from game.content.rulesets import stock_ruleset
from game.rules import events as ev
from game.rules.objectives import Objective
from game.rules.orders import Order
from game.rules.ruleset import MoveDistance
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.zones import Zone
from tests.tabletop import ship
from tests.ui.scenes.duels import show

TACTICAL = replace(
    stock_ruleset("tactical"), success_on=3, move_distance=MoveDistance(600, 300, 1800), withdraw_turns=2
)
"""With dice that hardly ever fail, so that the orders below happen."""
ZONES = (
    Zone("dust", (1500, 100), 450),
    Zone("asteroids", (3200, -300), 560),
    Zone("moon", (700, -900), 380),
    Zone("ion_storm", (4200, 900), 430),
    Zone("gravity_well", (1700, 1400), 420),
)


def _squadron(name, size, count, at, *orders, look="", **more):
    design = replace(ship(size, name, beam=3 * 2 ** list(TACTICAL.hulls).index(size), shields=10), look=look)
    return SquadronSetup(design, count, at=at, orders=orders, **more)


def passage(captain="script"):
    """Every kind of zone and of objective, and every new event within three turns."""
    attack, away = Order("attack"), Order("maneuver", move="withdraw")
    ours = (
        _squadron("Lancer", "medium", 3, (300, 400), Order("maneuver", to=(3400, 1100)), attack),
        _squadron("Bulwark", "huge", 1, (-900, 0), attack),
        _squadron("Shrike", "tiny", 10, (-1500, 1200), away),
        _squadron("Anvil", "small", 5, (310, -950), attack),
        _squadron(
            "Convoy", "medium", 3, (1200, -1700), look="freighter", route=((2600, -1700), (4400, -1300)), speed=600
        ),
    )
    theirs = (
        _squadron("Talon", "large", 2, (2300, -400), attack),
        _squadron("Maw", "huge", 1, (4600, -100), attack),
        _squadron("Ash wing", "tiny", 10, (4150, 850), attack),
        _squadron("Depot", "large", 1, (3200, 1500), attack, look="station", anchored=True),
        _squadron("Wolves", "small", 4, (2900, -1100), attack, arrives=3),
    )
    goals = Objective("reach", "Convoy", (4400, -1300), 500), Objective("protect", "Convoy", at_least=2)
    sides = (
        Side("Concord", captain, ours, objectives=(*goals, Objective("destroy", "Maw"))),
        Side("Reavers", "script", theirs, objectives=(Objective("hold", at=(2600, 100), radius=700, turns=5),)),
    )
    return Scenario("The Kessen Passage", TACTICAL, sides, zones=ZONES)


def round_the_moon(captain="script"):
    """A duel that begins with a moon in the way, and goes round it."""
    ours = _squadron("Lancer", "medium", 1, (0, 0), Order("attack"), Order("maneuver", to=(900, 900)), Order("attack"))
    sides = (
        Side("Blue", captain, (ours,)),
        Side("Red", "script", (_squadron("Talon", "medium", 1, (2400, 0), Order("attack")),)),
    )
    zones = Zone("moon", (1100, -100), 330), Zone("ion_storm", (2500, 100), 450), Zone("dust", (200, 700), 400)
    return Scenario("Round the moon", TACTICAL, sides, zones=zones)


def turn_with(game, kind):
    """Go on to the next turn that has such an event."""
    for number in range(max(1, game.playback.timeline.number), 9):
        game.until(lambda number=number: game.host.turns >= number or not game.press("n"), 0, 50)
        game.playback.paused = True
        game.playback.seek(number)
        if game.frame(0).playback.timeline.all(kind):
            return game.playback.timeline
    raise AssertionError(f"no {kind.__name__}")


def terrain_plotting(game):
    game.battle(passage("human")).wait(2, 1)
    yield "fleet"
    game.battle(round_the_moon("human")).wait(2, 1)
    yield "duel"


def terrain_playing(game):
    timeline = turn_with(game.battle(passage()), ev.ZoneShook)
    show(game, timeline.settles - 0.15)
    yield "storm"
    show(game, turn_with(game, ev.SquadronArrived).beats["news"].start + 0.5)
    yield "arrival"
    show(game, turn_with(game.battle(round_the_moon()), ev.AttackBlocked).settles - 0.15)
    yield "blocked"
    show(game, turn_with(game, ev.SquadronMoved).beats["move"].end)
    yield "turned"
