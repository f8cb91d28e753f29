"""Where an order's dice come from."""

from typing import NamedTuple

from game.rules.actions import ACTION_RULES
from game.rules.orders import Order
from game.rules.speech import details
from game.rules.stats import SquadronStats
from game.rules.terms import Band


class Pool(NamedTuple):
    skill: int
    """The member's dice for the action or, for a Speech, one a detail."""
    leadership: int
    bank: int
    bonus: int
    range: int


def gather(stats: SquadronStats, order: Order, member: int, led: bool, bank: int, bonus: int, band: Band) -> Pool:
    """The pool for an order, from a unit that holds `bank` and `bonus`, at `band` from its target."""
    rule = ACTION_RULES[order.action]
    parts = (
        getattr(stats.crew[member], rule.skill) if rule.skill else len(details(order.words, stats.rules.most_details)),
        order.leadership if led else 0,
        min(order.bank, bank),
        bonus,
        stats.range_dice[band] if rule.strikes else 0,
    )
    return tuple.__new__(Pool, parts)  # as `Pool(*parts)`, at a third of the cost
