"""Where an order's dice come from."""

from typing import NamedTuple

from game.rules.actions import ACTION_RULES
from game.rules.arena import NO_KINDS
from game.rules.battle import Unit
from game.rules.crew import ABLE
from game.rules.lines import Line
from game.rules.modifiers import Circumstances
from game.rules.orders import Order
from game.rules.speech import details_of
from game.rules.stats import SquadronStats
from game.rules.terms import Band


class Pool(NamedTuple):
    skill: int
    """The member's dice for the action or, for a Speech, one a detail or the ruleset's `speech_dice`."""
    leadership: int
    bank: int
    bonus: int
    range: int
    modifiers: int = 0
    """The sum of the named dice that go with the pool."""


def gather(
    stats: SquadronStats, order: Order, member: int, led: bool, bank: int, bonus: int, band: Band, modifiers: int = 0
) -> Pool:
    """The pool for an order, from a unit that holds `bank` and `bonus`, at `band` from its victim."""
    rule = ACTION_RULES[order.action]
    parts = (
        getattr(stats.crew[member], rule.skill) if rule.skill else _speech_dice(stats, order.words),
        order.leadership if led else 0,
        min(order.bank, bank),
        bonus,
        stats.range_dice[band] if rule.strikes else 0,
        modifiers,
    )
    return tuple.__new__(Pool, parts)  # as `Pool(*parts)`, at a third of the cost


def _speech_dice(stats: SquadronStats, words: str) -> int:
    rules = stats.rules
    return min(rules.speech_dice, rules.most_details) if rules.speech == "salient" else len(details_of(rules, words))


def circumstances_of(
    stats: SquadronStats,
    unit: Unit,
    line: Line,
    inside: frozenset[str] = NO_KINDS,
    larger_victim: bool = False,
    squadrons: int = 1,
) -> Circumstances:
    """Of a unit's roll. `line` runs to its victim, and `inside` has the kinds of zone at its own station."""
    nerve_low, leader_out = stats.below_half(unit.disposition), unit.out[0] != ABLE
    facts = (
        line.band,
        stats.weapon,
        line.through,
        inside,
        line.flank,
        nerve_low,
        leader_out,
        any(unit.out),
        larger_victim,
        squadrons,
    )
    return tuple.__new__(Circumstances, facts)
