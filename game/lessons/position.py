"""All that is known exactly of a scenario's first turn: dice, successes, damage and reach."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from game.dials.places import setups_of, with_setup
from game.dials.setting import SIDES
from game.host.match import unattended
from game.lessons.approach import Approach, approaching, first_chance, landing_of
from game.lessons.exchange import Exchange
from game.odds import exact
from game.odds.exact import Chances
from game.odds.reach import Ring
from game.rules.actions import ACTION_RULES, usual_action
from game.rules.battle import Board
from game.rules.gunnery import Shot
from game.rules.moves import reach_of, successes_for_most
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.outlook import lead_unit
from game.rules.scenario import Scenario
from game.rules.stats import SquadronStats
from game.rules.terms import Station


@lru_cache(maxsize=8)
def _attack(left: tuple[float, ...], shots: tuple[Shot, ...]) -> Chances:
    return exact.whole_attack(np.array(left), exact.volley(shots))


class Position:
    """A scenario as it opens. A side's measures are of its first squadron, against its target."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.rules = unattended(scenario), scenario.rules
        self.opening = open_battle(scenario)
        self.board = self.opening.board
        self.own = [self.board.remaining(side)[0].id for side in (0, 1)]
        self._approaches: dict[int, Approach] = {}

    def stats(self, side: int) -> SquadronStats:
        return self.board.stats[self.own[side]]

    @cached_property
    def exchange(self) -> Exchange:
        """The first turn."""
        return Exchange(self.opening, self.scenario.sides)

    def _lead(self, side: int) -> int:
        return lead_unit(self.board, self.own[side]).id

    def target(self, side: int) -> int:
        return self.board.target_of(self.own[side])

    def victim(self, side: int) -> int:
        """The squadron that its fire falls on or, with none in sight, its target."""
        many = len(self.board.squadrons) > len(SIDES)
        victim = self.exchange.victim_of(self._lead(side)) if many else None
        return self.target(side) if victim is None else victim

    def volley(self, side: int) -> tuple[Shot, ...]:
        return self.stats(side).volley(self.board.stats[self.victim(side)])

    def damage(self, side: int) -> Chances:
        return exact.volley(self.volley(side))

    def script(self, side: int) -> Script:
        """As the `script` captain plots it. A squadron on a route plots nothing."""
        return self.exchange.scripts.get(self.own[side]) or Script(self.target(side), ())

    def order(self, side: int) -> Order:
        """Its first."""
        return (*self.exchange.after.board.squadrons[self.own[side]].revealed, Order(usual_action("strikes")))[0]

    def is_lost(self, side: int) -> bool:
        """Whether its first order is never rolled."""
        return self.rules.crews and self._lead(side) not in self.exchange.rolls

    def pool(self, side: int) -> int:
        roll = self.exchange.rolls.get(self._lead(side))
        return sum(roll.pool) if roll else 0

    def named_dice(self, side: int) -> int:
        roll = self.exchange.rolls.get(self._lead(side))
        return roll.pool.modifiers if roll else 0

    def successes(self, side: int) -> Chances:
        return exact.CERTAINLY_NONE if self.is_lost(side) else exact.pool(self.rules, self.pool(side))

    def left(self, side: int) -> Chances:
        """Of the first order, after the enemy have countered it."""
        return self.exchange.left(self._lead(side)) if self.rules.crews else self.successes(side)

    def edge(self, side: int) -> float:
        return self.exchange.dealt([self.own[side]]) - self.exchange.taken(self.own[side])

    def script_turns(self, side: int) -> list[Exchange]:
        """Those of its first script, with nobody hit and nobody moving."""
        turns = [self.exchange]
        while turns[-1].after.board.squadrons[self.own[side]].orders_left and (following := turns[-1].following()):
            turns.append(following)
        return turns

    def station(self, side: int) -> Station:
        return self.board.squadrons[self.own[side]].station

    def goal(self, side: int) -> Station:
        """Where its first order would end, if a move had no limit."""
        return self._goals[side]

    @cached_property
    def _goals(self) -> list[Station]:
        return [landing_of(self.board, own, self.order(side), None) for side, own in enumerate(self.own)]

    def flight(self, side: int) -> int:
        return round(math.dist(self.station(side), self.goal(side)))

    def arrives(self, side: int) -> float:
        return first_chance(self.exchange, self.own[side], self.order(side))

    def rings(self, side: int) -> list[Ring]:
        """Of its first order as a Maneuver, after the enemy have countered it."""
        chances = exact.at_least(self.exchange.best_left(self.own[side])).tolist()
        needs = range(1, successes_for_most(self.rules) + 1)
        return [Ring(each, reach_of(self.rules, each), sum(chances[each : each + 1])) for each in needs]

    def approaching(self, side: int) -> Iterator[Approach | None]:
        return approaching(self.opening, self.scenario.sides, self.own[side], self.order(side))

    def approach(self, side: int) -> Approach:
        if side not in self._approaches:
            self._approaches[side] = next(each for each in self.approaching(side) if each is not None)
        return self._approaches[side]

    def there(self, side: int) -> "Position":
        """With the squadron at its goal and, if it was to Maneuver, Attacking instead."""
        scenario = self.scenario
        if not ACTION_RULES[self.order(side).action].moves:
            return self
        for each, setup in zip(self.board.squadrons, setups_of(scenario), strict=True):
            changed = replace(setup, at=self.goal(side), orders=()) if each.id == self.own[side] else None
            scenario = with_setup(scenario, each.id, changed or replace(setup, at=each.station))
        return Position(scenario)

    def attack_damage(self, side: int) -> Chances:
        """Of the first order as an Attack, however little hull the target has."""
        return _attack(tuple(self.left(side).tolist()), self.volley(side))

    def range_dice(self, side: int, board: Board | None = None) -> int:
        return self.stats(side).range_dice[(board or self.board).band(self.own[side], self.victim(side))]
