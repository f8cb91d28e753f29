"""What everyone is about to try. It keeps nothing that a die decides, so a lead that is told from it spoils no roll."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.report.story.draft import Facts
from game.report.story.lineup import Lineup, band_name
from game.rules import events as ev
from game.rules.actions import ACTION_RULES, Trait
from game.rules.modifiers import FLANK, NamedDice
from game.rules.orders import Order
from game.rules.pool import Pool
from game.rules.terms import Band
from game.text import dice

MOST_THRUSTS = 10
"""In a great battle, only so many are weighed one by one."""


class Attempt(NamedTuple):
    """One unit's order. Without crews, there is no pool."""

    unit: int
    victim: int | None
    member: int = 0
    pool: Pool | None = None
    modifiers: tuple[NamedDice, ...] = ()

    @property
    def bank(self) -> int:
        return self.pool.bank if self.pool else 0

    @property
    def flank(self) -> int:
        return sum(each.dice for each in self.modifiers if each.name == FLANK)


class Thrust(NamedTuple):
    """One squadron's Attacks on another."""

    squadron: int
    victim: int
    band: Band
    attempts: list[Attempt]
    weight: float
    """From 0 to 1: how much of its side's strength is in it."""

    @property
    def pair(self) -> tuple[int, int]:
        return self.squadron, self.victim


class Plans:
    def __init__(self, lineup: Lineup, events: Iterable[ev.Event]) -> None:
        self.lineup = lineup
        self.orders: dict[int, Order] = {}
        self.targets = {each.id: each.target for each in lineup.board.squadrons if each.target is not None}
        self.attempts: dict[int, Attempt] = {}
        """By unit."""
        self.blocked: list[ev.AttackBlocked] = []
        self.lost: list[ev.OrderLost] = []
        for event in events:
            self._note(event)
        self.thrusts = self._thrusts()
        self.chief_thrusts = sorted(self.thrusts, key=lambda each: -each.weight)[:MOST_THRUSTS]
        self.hunters: dict[int, list[int]] = {}
        """For each unit under fire, the squadron of each unit that fires on it."""
        for thrust in self.thrusts:
            for each in thrust.attempts:
                assert each.victim is not None
                self.hunters.setdefault(each.victim, []).append(thrust.squadron)

    def _note(self, event: ev.Event) -> None:
        if isinstance(event, ev.DiceRolled):
            self.attempts[event.unit] = Attempt(event.unit, event.victim, event.member, event.pool, event.modifiers)
        elif isinstance(event, ev.AttackLanded) and not self.lineup.rules.crews:  # every ship fires, whatever the dice
            self.attempts[event.unit] = Attempt(event.unit, event.victim)
        elif isinstance(event, ev.OrderRevealed):
            self.orders[event.squadron] = event.order
        elif isinstance(event, ev.ScriptPlotted | ev.Retargeted):
            self.targets[event.squadron] = event.target
        elif isinstance(event, ev.AttackBlocked):
            self.blocked.append(event)
        elif isinstance(event, ev.OrderLost):
            self.lost.append(event)

    def _thrusts(self) -> list[Thrust]:
        lineup, squadron_of = self.lineup, self.lineup.roster.squadron_of
        pairs: dict[tuple[int, int], list[Attempt]] = defaultdict(list)
        for each in self.attempts.values():
            own = squadron_of[each.unit]
            armed = lineup.stats[own].weapon or not lineup.stats[own].full_hull
            if each.victim is not None and armed and (each.pool is None or self.does(own, "strikes")):
                pairs[own, squadron_of[each.victim]].append(each)
        return [
            Thrust(
                own,
                victim,
                lineup.board.band(own, victim),
                attempts,
                lineup.standing(own) * len(attempts) / len(lineup.board.squadrons[own].units),
            )
            for (own, victim), attempts in pairs.items()
        ]

    def does(self, squadron: int, trait: Trait) -> bool:
        order = self.orders.get(squadron)
        return bool(order and getattr(ACTION_RULES[order.action], trait))

    def acting(self, squadron: int) -> list[Attempt]:
        """Those of its units whose order is not lost."""
        return [
            self.attempts[each.id] for each in self.lineup.board.squadrons[squadron].units if each.id in self.attempts
        ]

    def doing(self, trait: Trait) -> list[int]:
        return [squadron for squadron in self.orders if self.does(squadron, trait) and self.acting(squadron)]

    def pool_size(self, attempts: Iterable[Attempt]) -> str | None:
        """Such as "7 dice", if that is what each of them rolls."""
        sizes = {sum(each.pool) if each.pool else 0 for each in attempts}
        return dice(size) if len(sizes) == 1 and 0 < (size := sizes.pop()) <= self.lineup.rules.largest_pool else None

    def facts(self, thrust: Thrust) -> Facts:
        """What any wording about it may use."""
        lineup, first, count = self.lineup, thrust.attempts[0], len(thrust.attempts)
        return {
            "own": lineup.name(thrust.squadron),
            "ship": lineup.lone(thrust.squadron),
            "foe": lineup.name(thrust.victim),
            "foe_ship": lineup.lone(thrust.victim),
            "ships": lineup.several(count),
            "gunner": lineup.person(first.unit, first.member) if lineup.duel else None,
            "band": band_name(thrust.band),
            "weapon": lineup.weapon(thrust.squadron),
            "pool": self.pool_size(thrust.attempts),
        }
