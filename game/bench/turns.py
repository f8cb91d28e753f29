"""`turn-growth`: whether a turn's cost grows in step with its ships."""

from collections.abc import Callable
from itertools import cycle

from game.bench.timing import side_by_side
from game.content.loading import stock_ships
from game.content.rulesets import stock_ruleset
from game.host.match import Match
from game.rules.dice import Dice
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.turn import resolve
from game.rules.zones import Zone

FLEET = ("dart", "flint", "gnat", "rapier", "mastiff", "shrike", "lancer", "warden", "talon", "anvil")


def _zones(rules: Ruleset) -> tuple[Zone, ...]:
    """Twenty, of every kind in turn, between the two lines. Solid ones are small, so that the ships can fire."""
    places = [(x, y) for y in (-1500, -900, -300, 300, 900) for x in (100, 700, 1300, 1900)]
    return tuple(
        Zone(kind, at, 60 if rules.terrain[kind].solid else 350)
        for kind, at in zip(cycle(rules.terrain), places, strict=False)
    )


def _turns(rules: Ruleset, ships: int, turns: int) -> Callable[[], object]:
    """Resolving the opening turn of ten squadrons a side with every shot reported, among any zones."""
    side = Side("Fleet", "script", tuple(SquadronSetup(stock_ships()[name], ships // 20) for name in FLEET))
    match = Match(Scenario("Growth", rules, (side, side), "medium", zones=_zones(rules)), 0)
    scripts = match.scripts({})
    return lambda: [resolve(match.battle, scripts, Dice(seed)).number for seed in range(turns)]


def turn_growth(ruleset: str) -> tuple[float, float]:
    rules = stock_ruleset(ruleset)
    return side_by_side(_turns(rules, 2000, 1), _turns(rules, 200, 10), 15)
