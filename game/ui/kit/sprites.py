"""One cache for every sprite, bounded by the memory that it holds."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
BUDGET = 56 * 2**20
"""Bytes in each of two generations: the sprites in use, and those that were until the last turnover."""
_BYTES_A_PIXEL, _BYTES_A_SURFACE = 4, 400


class _Generations:
    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.weight = 0

    def keep(self, key: Hashable, surface: Surface) -> None:
        weight = surface.width * surface.height * _BYTES_A_PIXEL + _BYTES_A_SURFACE
        if self.weight + weight > BUDGET:
            self.old, self.young, self.weight = self.young, {}, 0
        self.young[key] = surface
        self.weight += weight


_cache = _Generations()


def sprite(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a function's surfaces by its positional arguments. Callers must not draw on them."""

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = make, args
        surface = _cache.young.get(key)
        if surface is None:
            surface = _cache.old.pop(key, None) or make(*args, **kwargs)
            _cache.keep(key, surface)
        return surface

    return cached
