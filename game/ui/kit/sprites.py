"""One cache for every sprite, bounded by the memory that it holds."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from itertools import count
from operator import attrgetter
from threading import Lock
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
BUDGET = 96 * 2**20
"""Bytes."""
_KEPT = 0.92
"""The share of the budget that is left in use after making room."""
_BYTES_A_PIXEL, _BYTES_A_SURFACE = 4, 1000


@dataclass(slots=True)
class _Entry:
    key: Hashable
    surface: Surface
    weight: int
    last_used: int


class _Cache:
    """Those that have gone longest unused are dropped first."""

    def __init__(self) -> None:
        self.entries: dict[Hashable, _Entry] = {}
        self.weight, self._changing = 0, Lock()

    def keep(self, entry: _Entry) -> None:
        with self._changing:
            if self.entries.setdefault(entry.key, entry) is entry:
                self.weight += entry.weight
            if self.weight > BUDGET:
                self._make_room()

    def clear(self) -> None:
        with self._changing:
            self.entries, self.weight = {}, 0

    def _make_room(self) -> None:
        for entry in sorted(self.entries.values(), key=attrgetter("last_used")):
            if self.weight <= BUDGET * _KEPT:
                return
            self.weight -= self.entries.pop(entry.key).weight


_cache, _uses = _Cache(), count()
forget_sprites = _cache.clear


def sprite(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a function's surfaces by its positional arguments. Callers must not draw on them."""

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        if entry := _cache.entries.get((make, args)):
            entry.last_used = next(_uses)
            return entry.surface
        surface = make(*args, **kwargs)
        weight = surface.width * surface.height * _BYTES_A_PIXEL + _BYTES_A_SURFACE
        _cache.keep(_Entry((make, args), surface, weight, next(_uses)))
        return surface

    return cached
