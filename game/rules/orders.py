"""Orders and scripts."""

from typing import NamedTuple

from game.rules.actions import ACTION_RULES, Action
from game.rules.terms import Move, Station

WHOLE_BANK = 10_000
"""As an order's `bank`: spend whatever the bank holds."""


class Order(NamedTuple):
    action: Action
    member: int | None = None
    """A place in the crew list, or `None` to leave the choice to the unit."""
    leadership: int = 0
    bank: int = 0
    """Spend up to this many banked dice."""
    move: Move = "hold"
    words: str = ""
    to: Station | None = None
    """A point to move to, in place of `move`."""

    @property
    def withdraws(self) -> bool:
        return self.move == "withdraw" and ACTION_RULES[self.action].moves


class Script(NamedTuple):
    """What a squadron plots. Without crews it has no orders, and lasts one turn."""

    target: int
    orders: tuple[Order, ...] = ()
    focus: int = 1
