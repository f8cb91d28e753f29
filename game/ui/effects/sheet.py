"""Many small sprites drawn at once, each picked by a number."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from pygame import Surface

from game.motion.handling import Indices, Points

Placed = tuple[Surface, tuple[float, float]]
"""A sprite and its corner."""


class Sheet:
    """A sprite is made when it is first drawn. Whoever caches sheets must bound how many."""

    def __init__(self, make: Callable[..., Surface], *shape: int) -> None:
        """`make` takes one index for each axis of `shape`."""
        self._make, self._shape, count = make, shape, int(np.prod(shape))
        self._images, self._halves = np.empty(count, object), np.zeros(count, np.complex128)

    def placed(self, centres: Points, *indices: Indices) -> Iterable[Placed]:
        """`centres` are in pixels. An index beyond its axis is taken as the axis's end."""
        if not len(centres):
            return ()
        codes = np.ravel_multi_index(indices, self._shape, mode="clip")
        if not self._halves[codes].all():
            for _ in self.fill_in(*indices):
                pass
        corners = np.rint((centres - self._halves[codes]).view(np.float64)).astype(np.intp).tolist()
        return zip(self._images[codes].tolist(), zip(corners[::2], corners[1::2], strict=True), strict=True)

    def draw(self, surface: Surface, centres: Points, *indices: Indices, flags: int = 0) -> None:
        surface.fblits(self.placed(centres, *indices), flags)

    def fill_in(self, *indices: Indices) -> Iterator[None]:
        """Make those of these sprites that are missing, one at a time."""
        codes = np.ravel_multi_index(indices, self._shape, mode="clip")
        for code in np.unique(codes[self._halves[codes] == 0]).tolist():
            image = self._images[code] = self._make(*map(int, np.unravel_index(code, self._shape)))
            self._halves[code] = complex(*image.size) / 2
            yield


def chance(seeds: Indices, draw: int) -> np.ndarray:
    """For each seed, a number from 0 to 1 that is always the same. Each `draw` gives another."""
    return np.asarray(np.sin(seeds * 12.9898 + draw * 78.233) * 43758.5453 % 1)
