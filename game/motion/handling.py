"""How each hull handles, and how big hulls are on the map."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.terms import Size

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

STEP = 1 / 30
"""Seconds of flight in one step of the physics."""

RADIUS = 0.6
"""The circle that holds a hull at any heading, as a share of its length."""


class Handling(NamedTuple):
    length: float
    """Relative to the other hulls. One scale a battle turns it into map units."""
    mass: float
    acceleration: float
    turn_acceleration: float
    turn_rate: float


HANDLING: dict[Size, Handling] = {
    "tiny": Handling(44, 1, 2400, 16, 6),
    "small": Handling(104, 6, 1700, 10, 4.5),
    "medium": Handling(190, 24, 1100, 6, 3),
    "large": Handling(280, 70, 700, 3.6, 2.1),
    "huge": Handling(430, 200, 420, 2.2, 1.4),
}
