"""Orders and scripts."""

from typing import NamedTuple

from game.rules.actions import Action
from game.rules.terms import Move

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


class Script(NamedTuple):
    """What a squadron plots. Without crews it has no orders, and lasts one turn."""

    target: int
    orders: tuple[Order, ...] = ()
    focus: int = 1
