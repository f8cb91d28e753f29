"""A destroyed hull comes apart into shards, which tumble and bounce off ships and moons."""

import cmath
import math
from random import Random

from game.motion.bodies import WRECK, Bodies
from game.motion.handling import HANDLING
from game.motion.tracks import Shard

SHARD_CENTRE = 0.2
"""How far a shard's middle is from its hull's, as a share of the hull's length."""


def shatter(
    bodies: Bodies, unit: int, pieces: int, length: float, pose: tuple[complex, float, complex], rng: Random
) -> list[Shard]:
    """`pose` is the hull's position, heading and velocity."""
    position, heading, drift = pose
    for piece in range(pieces):
        outward = cmath.rect(length, heading + math.tau * piece / pieces)
        body = bodies.add(position + outward * SHARD_CENTRE, heading, length * 0.14, HANDLING["tiny"].mass / 200, WRECK)
        velocity = drift + outward * cmath.rect(rng.uniform(0.02, 0.1), rng.uniform(-0.4, 0.4))
        body.velocity, body.angular_velocity = (velocity.real, velocity.imag), rng.uniform(-0.9, 0.9)
    return [Shard(unit, piece, pieces) for piece in range(pieces)]
