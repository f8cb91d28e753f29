"""`simulate`, `simulate-jobs` and `odds`."""

from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from random import Random

from game.bench.timing import seconds, side_by_side
from game.captains.names import SCRIPT
from game.content.loading import load_scenario
from game.host.match import Match
from game.lab.batch import Run, simulate_each
from game.odds import exact
from game.rules.opening import open_battle
from game.rules.orders import Order
from game.rules.scenario import Scenario

DUELS, SHARED_DUELS = 10_000, 50_000


def _duel() -> Scenario:
    """The Lancer and the Talon from Medium, each playing Attack, Maneuver, Attack, Evade."""
    stock, orders = (
        load_scenario("beam-and-missile"),
        (Order("attack", leadership=4), Order("maneuver"), Order("attack"), Order("evade")),
    )
    first, second = (
        replace(side, captain=SCRIPT, squadrons=(replace(side.squadrons[0], orders=orders),)) for side in stock.sides
    )
    return replace(stock, sides=(first, second))


def _simulating(duels: int, jobs: int) -> Callable[[], object]:
    runs = [Run(_duel(), range(duels))]
    return lambda: simulate_each(runs, jobs)


def _draws(duels: int) -> int:
    """How many random numbers those very duels draw."""
    scenario, count = _duel(), 0
    for seed in range(duels):
        match = Match(scenario, seed)

        def counting(draw: Callable[[], float] = match.dice.random) -> float:
            nonlocal count
            count += 1
            return draw()

        match.dice.random = counting
        list(match.play("nothing"))
    return count


def simulate() -> tuple[float, float]:
    draws, random = _draws(DUELS), Random(0).random

    def bare_loop() -> None:
        for _ in range(draws):
            random()

    return side_by_side(_simulating(DUELS, 1), bare_loop, 3)


def simulate_jobs() -> tuple[float, float]:
    """Starting the workers is part of the time."""
    return seconds(_simulating(SHARED_DUELS, 2)), seconds(_simulating(SHARED_DUELS, 1))


def odds() -> tuple[float, float] | None:
    if find_spec("icepool") is None:
        return None
    import icepool

    attacker, victim = open_battle(_duel()).board.stats
    shots = attacker.volley(victim)

    def oracle() -> object:
        return sum(
            (icepool.Die(range(attack + 1)) - icepool.Die(range(defence + 1))).map(lambda excess: max(0, excess))
            for _, attack, defence in shots
        )

    return side_by_side(lambda: exact.volley(shots), oracle, 25)
