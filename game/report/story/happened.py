"""What came of a turn's orders, sorted for those who write its result."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from game.report.caption import Moment
from game.report.story.lineup import share_of
from game.report.story.plans import Plans
from game.report.tug import balance
from game.rules import events as ev
from game.rules.battle import Board

E = TypeVar("E")


class Happened:
    def __init__(self, plans: Plans, events: Iterable[ev.Event], after: Board) -> None:
        self.plans, self.lineup, self.after = plans, plans.lineup, after
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        for event in events:
            self._by_kind[type(event)].append(event)
        self.units = {unit.id: unit for each in after.squadrons for unit in each.survivors + each.lost}
        self.landed = {each.unit: each for each in self.all(ev.AttackLanded)}
        self._hits: dict[int, list[ev.AttackLanded]] = defaultdict(list)
        for attack in self.landed.values():
            if attack.damage or attack.wasted or attack.shakes:
                self._hits[attack.victim].append(attack)
        self.gone: tuple[list[int], list[int]] = [], []
        """Each side's units that were destroyed or broken."""
        for removed in self.all(ev.UnitRemoved):
            self.gone[self.lineup.roster.side(removed.unit)].append(removed.unit)
        self.balance = balance(after)
        self.swing = share_of(0, self.balance) - share_of(0, self.lineup.balance)
        """Towards the first side, in hundredths."""

    def all(self, kind: type[E]) -> list[E]:
        return self._by_kind.get(kind, [])

    def hits_on(self, units: Iterable[int]) -> list[ev.AttackLanded]:
        """The Attacks that did them harm."""
        return [attack for unit in units for attack in self._hits.get(unit, ())]

    def destroyed(self, units: Iterable[int]) -> list[int]:
        return [unit for unit in units if self.units[unit].fate == "destroyed"]

    def fled(self, units: Iterable[int]) -> list[int]:
        """Not those that are broken because their whole crew is dead."""
        return [unit for unit in units if self.units[unit].fate == "broken" and not self.units[unit].disposition]

    def left(self, side: int) -> int:
        """On the map, once the losses are off it."""
        return self.lineup.present[side] - len(self.gone[side])

    def squadrons_of(self, units: Sequence[int]) -> tuple[int, ...]:
        """From the one that has most of them."""
        return tuple(each for each, _ in Counter(self.lineup.roster.squadron_of[unit] for unit in units).most_common())

    @property
    def counted(self) -> Moment:
        """When the turn's losses can all be counted."""
        gone = [*self.gone[0], *self.gone[1]]
        return "losses" if len(self.destroyed(gone)) + len(self.fled(gone)) == len(gone) else "blast"

    @property
    def weighed(self) -> Moment:
        """When the tug of war has stopped moving."""
        return "news" if self.all(ev.SquadronWithdrew) else self.counted
