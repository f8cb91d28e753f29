"""The physics half of the frame benchmarks' baseline."""

from collections.abc import Callable
from random import Random

import pymunk


def bare_step(bodies: int) -> Callable[[], None]:
    """One step of a space of drifting circles that nothing steers."""
    space, rng = pymunk.Space(), Random(0)
    for number in range(bodies):
        body = pymunk.Body(1, 10)
        body.position, body.velocity = (
            (number % 40 * 60, number // 40 * 60),
            (rng.uniform(-30, 30), rng.uniform(-30, 30)),
        )
        space.add(body, pymunk.Circle(body, 12))
    return lambda: space.step(1 / 60)
