"""The curve that a missile flies: launched off to one side, then steered onto its victim."""

import cmath
from functools import cache

import numpy as np
import pymunk

from game.motion.handling import Points

_STEP, _SPEED, _THRUST = 1 / 120, 1.0, 2.6


@cache
def missile_path(launch_degrees: int) -> Points:
    """From 0 to 1, at equal steps of time. Scale and turn it to join any launcher to any victim."""
    space, body = pymunk.Space(), pymunk.Body(1, 1)
    space.add(body)
    body.velocity = pymunk.Vec2d(_SPEED * 0.6, 0).rotated_degrees(launch_degrees)
    path = [0j]
    while path[-1].real < 1:
        wanted = cmath.rect(_SPEED * 1.6, cmath.phase(1.02 - path[-1])) - complex(*body.velocity)
        push = cmath.rect(min(_THRUST * (0.2 + path[-1].real * 1.5), abs(wanted) * 12), cmath.phase(wanted))
        body.force = push.real, push.imag
        space.step(_STEP)
        path.append(complex(*body.position))
    return np.array([point / path[-1] for point in path])
