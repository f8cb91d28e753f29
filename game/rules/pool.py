"""Where an order's dice come from."""

from typing import NamedTuple

from game.rules.force import Force
from game.rules.orders import Order
from game.rules.speech import details
from game.rules.terms import Band


class Pool(NamedTuple):
    skill: int
    """The member's dice for the action or, for a Speech, one a detail."""
    leadership: int
    bank: int
    bonus: int
    range: int


def gather(force: Force, order: Order, member: int, led: bool, bank: int, bonus: int, band: Band) -> Pool:
    """The pool for an order, from a unit that holds `bank` and `bonus`, at `band` from its target."""
    action = order.action
    speaking = action == "speech"
    return Pool(
        len(details(order.words, force.rules.most_details)) if speaking else force.crew[member].skill(action),
        order.leadership if led else 0,
        min(order.bank, bank),
        bonus,
        force.range_dice[band] if action == "attack" else 0,
    )
