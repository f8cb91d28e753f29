"""`turn-growth`: whether a turn's cost grows in step with its ships."""

from collections.abc import Callable

from game.bench.timing import side_by_side
from game.content.loading import stock_ships
from game.content.rulesets import stock_ruleset
from game.host.match import Match
from game.rules.dice import Dice
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.turn import resolve

FLEET = ("dart", "flint", "gnat", "rapier", "mastiff", "shrike", "lancer", "warden", "talon", "anvil")


def _turns(ships: int, turns: int) -> Callable[[], object]:
    """Resolving the opening turn of ten squadrons a side, with every shot reported."""
    side = Side("Fleet", "script", tuple(SquadronSetup(stock_ships()[name], ships // 20) for name in FLEET))
    match = Match(Scenario("Growth", stock_ruleset("standard"), (side, side), "medium"), 0)
    scripts = match.scripts({})
    return lambda: [resolve(match.battle, scripts, Dice(seed)).number for seed in range(turns)]


def turn_growth() -> tuple[float, float]:
    return side_by_side(_turns(2000, 1), _turns(200, 10), 15)
