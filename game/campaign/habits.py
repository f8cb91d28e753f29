"""What a rival will do next. Their habit is a cycle, and every order that they have played is public."""

from typing import NamedTuple

from game.campaign.run import Run
from game.captains.script import cycled
from game.rules.battle import Squadron
from game.rules.orders import Order


class Habit(NamedTuple):
    step: int
    """The place in the cycle of their next order, from 1."""
    steps: int
    coming: tuple[Order, ...]


def habit_of(run: Run, rival: str, squadron: Squadron, turns: int) -> Habit:
    cycle, played = [each.build() for each in run.book.rivals[rival].orders], len(squadron.revealed)
    return Habit(played % len(cycle) + 1, len(cycle), cycled(cycle, played, turns, 0))
