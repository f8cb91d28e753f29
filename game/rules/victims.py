"""Which enemy unit each unit aims at."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

WEAKEST_FIRST = attrgetter("hull", "disposition")
U = TypeVar("U", bound=Any)
"""A unit, in a turn or between turns."""


class Victims(Generic[U]):
    """The list that a squadron shares out. What lies beyond its target is ranked only if the fire spills that far."""

    def __init__(self, targets: Sequence[U], others: Callable[[], Sequence[U]] | None = None) -> None:
        self._ranked = sorted(targets, key=WEAKEST_FIRST) if len(targets) > 1 else targets
        self._others = others

    def of(self, place: int, focus: int) -> U | None:
        """The victim of the unit in this place, from 0, or `None` if there is nobody to fire on."""
        if self._others and place // focus >= len(self._ranked):
            self._ranked, self._others = [*self._ranked, *sorted(self._others(), key=WEAKEST_FIRST)], None
        return self._ranked[place // focus % len(self._ranked)] if self._ranked else None
