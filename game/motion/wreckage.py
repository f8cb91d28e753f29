"""A destroyed hull throws out burning shards, which tumble and bounce off ships and moons."""

import cmath
import math
from random import Random

from game.motion.bodies import WRECK, Bodies
from game.motion.handling import HANDLING
from game.motion.tracks import Shard

SHARD_CENTRE = 0.12
"""How far a shard's middle starts from its hull's, as a share of the hull's length."""


def shatter(
    bodies: Bodies, unit: int, pieces: int, length: float, pose: tuple[complex, float, complex], rng: Random
) -> list[Shard]:
    """`pose` is the hull's position, heading and velocity."""
    position, heading, drift = pose
    for piece in range(pieces):
        outward = cmath.rect(length, heading + math.tau * piece / pieces)
        body = bodies.add(position + outward * SHARD_CENTRE, heading, length * 0.05, HANDLING["tiny"].mass / 200, WRECK)
        velocity = drift + outward * cmath.rect(rng.uniform(0.12, 0.4), rng.uniform(-0.4, 0.4))
        body.velocity, body.angular_velocity = (velocity.real, velocity.imag), rng.uniform(-3, 3)
    return [Shard(unit, piece, pieces) for piece in range(pieces)]
