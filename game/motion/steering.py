"""The thrust and torque that bring ships to where they should be, within what their hulls can do."""

import numpy as np

from game.motion.bodies import State
from game.motion.handling import Numbers, Points

_CLOSING, _ANSWER = 4.5, 14.0
"""Per second: how quickly a gap becomes a speed, and a wanted speed a push."""


def turn_between(heading: Numbers, wanted: Numbers) -> Numbers:
    return np.asarray((wanted - heading + np.pi) % (2 * np.pi) - np.pi)


def thrust(state: State, place: Points, velocity: Points, acceleration: Points, most: Numbers) -> Points:
    """The acceleration that follows a moving place, never approaching it too fast to stop."""
    gap = place - state.position
    closing = gap * np.minimum(_CLOSING, np.sqrt(most / np.maximum(abs(gap), 1e-9)))
    wanted = acceleration + (velocity + closing - state.velocity) * _ANSWER
    return np.asarray(wanted * np.minimum(1, most / np.maximum(abs(wanted), 1e-9)))


def torque(state: State, heading: Numbers, most: Numbers, fastest: Numbers) -> Numbers:
    turn = turn_between(state.heading, heading)
    rate = np.minimum(np.minimum(abs(turn) * _CLOSING, np.sqrt(1.4 * most * abs(turn))), fastest)
    return np.asarray(np.clip((np.sign(turn) * rate - state.spin) * _ANSWER, -most, most))
