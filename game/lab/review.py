"""Looking back on a battle: each side's luck, and the chance of winning after each turn."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.captains.names import SCRIPT
from game.host.history import History
from game.host.match import Match
from game.lab.batch import Tally
from game.odds import exact
from game.report.roster import Roster
from game.rules import events as ev
from game.rules.battle import Battle
from game.rules.gunnery import mean_damage
from game.rules.scenario import Scenario

MOST_PLAYOUTS, FEWEST_PLAYOUTS, UNIT_TURNS, MOST_POINTS = 200, 4, 100_000, 24
LONGEST_PLAYOUT = 150
SLOWER = 8
"""Veterans take about this many times as long as cadets, and get that much less work."""


@dataclass
class Luck:
    rolled: float = 0
    expected: float = 0


class SideLuck(NamedTuple):
    successes: Luck
    """Of its orders' pools, before any counter."""
    damage: Luck
    """Of the shots that it did fire, wasted or not."""


def luck_of(history: History) -> tuple[SideLuck, SideLuck]:
    sides, roster = (SideLuck(Luck(), Luck()), SideLuck(Luck(), Luck())), Roster(history.opening)
    for number in range(1, len(history.entries) + 1):
        for event in history.turn(number, "totals").events:
            if isinstance(event, ev.DiceRolled):
                luck = sides[roster.side(event.unit)].successes
                luck.rolled += event.roll.successes
                luck.expected += exact.mean(exact.pool(history.scenario.rules, sum(event.pool)))
            elif isinstance(event, ev.AttackLanded) and event.shots:
                luck = sides[roster.side(event.unit)].damage
                luck.rolled += event.damage + event.wasted
                luck.expected += event.successes * mean_damage(
                    roster.stats(event.unit).volley(roster.stats(event.victim))
                )
    return sides


class Prospects(NamedTuple):
    playouts: int
    chances: dict[int, float]
    """The first side's, a draw counting half, by the number of turns played."""

    @property
    def turning_point(self) -> tuple[int, int] | None:
        """The turns between which the chance swung most towards whoever came out ahead."""
        way = list(self.chances.values())[-1] - 0.5

        def swing(pair: tuple[int, int]) -> float:
            change = self.chances[pair[1]] - self.chances[pair[0]]
            return change * way if way else abs(change)

        best = max(pairwise(self.chances), key=swing, default=None)
        return best if best and swing(best) > 0 else None


def playout_captain(scenario: Scenario) -> str:
    """Who stands in for people and the slower captains. A cadet is quick, but plays an objective poorly."""
    return "veteran" if any(side.objectives for side in scenario.sides) else "cadet"


def prospects(history: History) -> Iterator[Prospects | None]:
    """Play on from each turn with fresh dice, again and again. It gives `None` while a round is under way."""
    scenario, turns = history.scenario, len(history.entries)
    stand_in = playout_captain(scenario)
    kept, work = (SCRIPT, "random", "cadet"), UNIT_TURNS // (1 if stand_in == "cadet" else SLOWER)
    quick = (each.captain if each.captain in kept else stand_in for each in scenario.sides)
    scenario = scenario.captained_by(*quick)
    battles = [*(entry.before for entry in history.entries), history.battle]
    points = min(MOST_POINTS, max(6, work // (FEWEST_PLAYOUTS * scenario.units * max(1, turns))))
    tallies = {turn: Tally() for turn in (*range(0, turns, math.ceil(turns / points) or 1), turns)}
    rounds = max(FEWEST_PLAYOUTS, min(MOST_PLAYOUTS, work // (scenario.units * len(tallies) * (turns // 2 + 1))))
    for seed in range(rounds):
        for turn, tally in tallies.items():
            yield from _play_on(Match(scenario, seed, battles[turn]), battles[turn], tally)
        yield Prospects(seed + 1, {turn: tally.score(0) for turn, tally in tallies.items()})


def _play_on(match: Match, start: Battle, tally: Tally) -> Iterator[None]:
    for turn in match.play("nothing"):
        if turn.number - start.board.turn >= LONGEST_PLAYOUT:
            break
        yield None
    tally.add(match.battle.board)
