"""The captains against each other, in mirror duels and in a mirrored fleet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.captains.names import SCRIPT
from game.captains.speeches import LINES
from game.content.loading import load_scenario, stock_ships
from game.content.rulesets import stock_ruleset
from game.lab.batch import Run, Tally, simulate_each
from game.rules.actions import ACTION_RULES, Action, actions_with, usual_action
from game.rules.orders import WHOLE_BANK, Order
from game.rules.scenario import Scenario, Side, SquadronSetup

Cycle = tuple[Action, ...]
Opponent = str | Cycle

ORDER = (("cadet", "random"), ("veteran", "cadet"), ("admiral", "veteran"))
LONGEST_CYCLE, BEST_CYCLES, FLEET = 3, 3, "picket-line"
SCREENINGS = ((10, 12), (2, BEST_CYCLES))
"""Each round of the search for the best cycles: what the battles are divided by, and how many cycles go on."""


class Standing(NamedTuple):
    battle: str
    captain: str
    against: str
    tally: Tally


def cycles() -> list[Cycle]:
    """Every cycle of up to three orders that Attacks at all, and is no repeat of a shorter one."""
    every = (cycle for length in range(1, LONGEST_CYCLE + 1) for cycle in product(ACTION_RULES, repeat=length))
    striking = set(actions_with("strikes"))
    return [cycle for cycle in every if striking & set(cycle) and (len(cycle) == 1 or len(set(cycle)) > 1)]


def _order(action: Action, leadership: int) -> Order:
    """An Attack takes all the leadership and the bank that there is, and a Speech has every detail that counts."""
    rule = ACTION_RULES[action]
    order = Order(action, words=" ".join(LINES["level"]) if rule.spoken else "")
    return order._replace(leadership=leadership, bank=WHOLE_BANK) if rule.strikes else order


def _duels(captain: str, against: Opponent, seeds: range) -> list[Run]:
    rules = stock_ruleset("standard")
    duels, runs = list(product(rules.bands, stock_ships().values())), []
    for place, (band, ship) in enumerate(duels):
        orders = () if isinstance(against, str) else tuple(_order(each, ship.leadership or 0) for each in against)
        enemy = Side("Second", against if isinstance(against, str) else SCRIPT, (SquadronSetup(ship, orders=orders),))
        duel = Scenario("Mirror", rules, (Side("First", captain, (SquadronSetup(ship),)), enemy), band)
        runs.append(Run(duel, seeds[place :: len(duels)]))
    return runs


def _fleets(captain: str, against: str, seeds: range) -> list[Run]:
    stock = load_scenario(FLEET)
    mirrors = [replace(stock, sides=(side, side), range=band) for side, band in product(stock.sides, stock.rules.bands)]
    return [Run(each.captained_by(captain, against), seeds[n :: len(mirrors)]) for n, each in enumerate(mirrors)]


def standings(battles: int, jobs: int | None, progress: Callable[[float], object]) -> list[Standing]:
    """The cycles are chosen on other seeds than they are scored on."""
    stages = iter(range(len(SCREENINGS) + 1))

    def fought(groups: Sequence[list[Run]]) -> list[Tally]:
        stage, totals = next(stages), [Tally() for _ in groups]
        runs = [run for group in groups for run in group]
        tallies = simulate_each(runs, jobs, lambda share: progress((stage + share * (1, 1, 18)[stage]) / 20))
        for owner, tally in zip(
            (total for total, group in zip(totals, groups, strict=True) for _ in group), tallies, strict=True
        ):
            owner.merge(tally)
        return totals

    best, seeds = cycles(), range(battles)
    for number, (fewer, kept) in enumerate(SCREENINGS, 1):
        trial = range(number * battles, number * battles + max(1, battles // fewer))
        scores = dict(zip(best, fought([_duels("veteran", cycle, trial) for cycle in best]), strict=True))
        best = sorted(best, key=lambda cycle: scores[cycle].score(0))[:kept]
    fixed: list[Opponent] = ["random", (usual_action("strikes"),), *best]
    duels: list[tuple[str, Opponent]] = [*ORDER, *(("admiral", each) for each in fixed)]
    tallies = fought([*(_duels(*each, seeds) for each in duels), *(_fleets(*each, seeds) for each in ORDER)])
    names = [("duel", captain, each if isinstance(each, str) else "-".join(each)) for captain, each in duels]
    names += [("fleet", *each) for each in ORDER]
    return [Standing(*name, tally) for name, tally in zip(names, tallies, strict=True)]
