"""The way in: how long a squadron's Maneuvers take to get it somewhere, and the fire that it takes until they do.

It is exact while the enemy hold their stations and nobody is knocked out or lost. Bonus dice count for a lone ship.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from game.lessons.exchange import Exchange
from game.odds import exact
from game.rules.actions import ACTION_RULES
from game.rules.battle import Battle, Board
from game.rules.moves import heading_for, landing, reach_of, successes_for_most
from game.rules.orders import Order
from game.rules.ranges import band_between
from game.rules.scenario import Side
from game.rules.terms import Station

MOST_TURNS, SETTLED, NEGLIGIBLE = 40, 1e-4, 1e-6


class Approach(NamedTuple):
    arrived: tuple[float, ...] = ()
    """By turn, the chance of being there as it ends."""
    taken: tuple[float, ...] = ()
    """By turn, its share of the mean damage on the way."""

    @property
    def turns(self) -> float:
        return sum(1 - each for each in (0, *self.arrived[:-1])) if self.arrived else 0

    @property
    def damage(self) -> float:
        return sum(self.taken)


def landing_of(board: Board, squadron: int, order: Order, reach: int | None) -> Station:
    """Where the order ends, with this reach or with no limit."""
    own, target = board.squadrons[squadron], board.target_of(squadron)
    if not ACTION_RULES[order.action].moves or squadron in board.arena.anchored:
        return own.station
    others = [each.station for each in board.squadrons if each.units and each.id != squadron]
    enemies = [each.station for each in board.enemies_of(own.side)]
    sighted = board.squadrons[target].station, board.band(squadron, target)
    goal = heading_for(board.rules, order, own.station, *sighted, others, enemies)
    return landing(board.rules, board.arena, own.station, goal, reach, others)


def _has_arrived(board: Board, squadron: int, order: Order, goal: Station, station: Station) -> bool:
    """A move by bands has, once it is in its goal's band."""
    if station == goal or order.to or order.withdraws:
        return station == goal
    target = board.squadrons[board.target_of(squadron)].station
    return band_between(board.rules, station, target) == band_between(board.rules, goal, target)


class _Leg(NamedTuple):
    """One turn, from one state of the battle."""

    exchange: Exchange
    taken: float
    bonus_per_success: int
    leads_to: list[int | None]
    """By successes left, as far as more make a difference: the next state, or `None` on arriving."""


class _Ways:
    def __init__(self, opening: Battle, sides: Sequence[Side], squadron: int, order: Order) -> None:
        self.sides, self.squadron, self.order = sides, squadron, order
        self.goal = landing_of(opening.board, squadron, order, None)
        self._cycles = [len(each.orders) or 1 for side in sides for each in side.squadrons]
        self._states: dict[Hashable, int] = {}
        self._battles: dict[int, Battle] = {}
        self.legs: dict[int, _Leg] = {}
        self._onward: dict[tuple[int, int], dict[tuple[int, int] | None, float]] = {}

    def state_of(self, battle: Battle) -> int:
        """Battles that will go on alike share a number."""
        board = battle.board
        squadrons = tuple(
            (each.station, each.target, each.orders_left, len(each.revealed) % cycle, each.units, plan and plan.orders)
            for each, cycle, plan in zip(board.squadrons, self._cycles, battle.plans, strict=True)
        )
        state = self._states.setdefault((squadrons, board.turn if board.arena.arrives_on else 0), len(self._states))
        self._battles.setdefault(state, battle)
        return state

    def _after(self, battle: Battle, order: Order, successes: int) -> int | None:
        board, own = battle.board, battle.board.squadrons[self.squadron]
        if not own.units or not board.enemies_of(own.side):
            return None
        reach = reach_of(board.rules, successes)
        station = landing_of(board, self.squadron, order, reach) if successes else own.station
        if successes and _has_arrived(board, self.squadron, self.order, self.goal, station):
            return None
        moved = tuple(each._replace(station=station) if each is own else each for each in board.squadrons)
        return self.state_of(battle._replace(board=board._replace(squadrons=moved)))

    def leg(self, state: int) -> _Leg:
        if state not in self.legs:
            exchange = Exchange(self._battles[state], self.sides)
            own, rules = exchange.after.board.squadrons[self.squadron], exchange.board.rules
            order = own.revealed[-1]
            bonus = rules.bonus_per_success * (ACTION_RULES[order.action].gives_bonus and len(own.units) == 1)
            ways = [self._after(exchange.after, order, each) for each in range(successes_for_most(rules) + 1)]
            self.legs[state] = _Leg(exchange, exchange.taken(self.squadron), bonus, ways)
        return self.legs[state]

    def onward(self, state: int, bonus: int) -> dict[tuple[int, int] | None, float]:
        """The chance of each next state with its bonus, and of arriving."""
        if (state, bonus) not in self._onward:
            leg, chances = self.leg(state), defaultdict[tuple[int, int] | None, float](float)
            for successes, chance in enumerate(leg.exchange.best_left(self.squadron, bonus).tolist()):
                following = leg.leads_to[min(successes, len(leg.leads_to) - 1)]
                if chance > NEGLIGIBLE:
                    chances[None if following is None else (following, successes * leg.bonus_per_success)] += chance
            self._onward[state, bonus] = chances
        return self._onward[state, bonus]


def first_chance(exchange: Exchange, squadron: int, order: Order) -> float:
    """Of arriving in one move."""
    board, left = exchange.board, exact.capped(exchange.best_left(squadron), successes_for_most(exchange.board.rules))
    goal = landing_of(board, squadron, order, None)
    if goal == board.squadrons[squadron].station:
        return 1
    ends = ((each, landing_of(board, squadron, order, reach_of(board.rules, each))) for each in range(1, len(left)))
    return sum(float(left[each]) for each, end in ends if _has_arrived(board, squadron, order, goal, end))


def approaching(opening: Battle, sides: Sequence[Side], squadron: int, order: Order) -> Iterator[Approach | None]:
    """To where `order`, the squadron's first, heads. It gives `None` as it plays each turn, and then the answer."""
    ways = _Ways(opening, sides, squadron, order)
    if ways.goal == opening.board.squadrons[squadron].station:
        yield Approach()
        return
    flying, arrived, taken = {(ways.state_of(opening), 0): 1.0}, [0.0], list[float]()
    while sum(flying.values()) > SETTLED and len(taken) < MOST_TURNS:
        onward, there, damage = defaultdict[tuple[int, int], float](float), arrived[-1], 0.0
        for (state, bonus), chance in flying.items():
            if state not in ways.legs:
                yield None
            damage += chance * ways.leg(state).taken
            for following, share in ways.onward(state, bonus).items():
                if following is None:
                    there += chance * share
                else:
                    onward[following] += chance * share
        flying = onward
        arrived.append(there)
        taken.append(damage)
    yield Approach(tuple(arrived[1:]), tuple(taken))
