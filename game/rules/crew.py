"""Crew members, and who takes which order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game import limits
from game.rules.actions import ACTION_RULES, Action
from game.rules.matching import best_matching
from game.rules.modifiers import Modifier

ABLE = 0
DEAD = -1
Out = tuple[int, ...]
"""One entry a member: `ABLE`, `DEAD`, or the turns they have yet to miss."""
_AN_ORDER = limits.SKILL * limits.SCRIPT + 1
"""More than all the dice that skill can give a script."""


class Member(NamedTuple):
    name: str
    post: str
    attack: int
    maneuver: int
    evade: int
    save: int
    npc: bool = False
    modifiers: tuple[Modifier, ...] = ()

    def skill(self, action: Action) -> int:
        """The member's dice for an action. A Speech's come from its words, so they count 0 here."""
        skill = ACTION_RULES[action].skill
        dice: int = getattr(self, skill) if skill else 0
        return dice


class Naming(NamedTuple):
    """A ruleset's `crew_take_turns` and `name_the_knocked_out`."""

    take_turns: bool = True
    knocked_out: bool = False


IN_TURN = Naming()


@dataclass(frozen=True)
class Clash:
    """Why a member cannot take an order: they are not able, or already have the order `taken` of this round."""

    order: int
    member: int
    taken: int | None


def able(out: Out) -> list[int]:
    return [member for member, turns in enumerate(out) if turns == ABLE]


def counted_down(out: Out) -> Out:
    """A turn later: each knocked-out member has one turn fewer to miss."""
    return tuple([turns - 1 if turns > ABLE else turns for turns in out])


def _living(out: Out) -> list[int]:
    return [member for member, turns in enumerate(out) if turns != DEAD]


def eligible(out: Out) -> list[int]:
    """Who may be named for a script's first order under any rules: the able or, with nobody able, the living."""
    return able(out) or _living(out)


def back_by(out: Out, member: int, order: int) -> bool:
    """Whether the member will be able for the order in this place of a script, from 0, if nothing else befalls them."""
    return ABLE <= out[member] <= order


def _nameable(out: Out, naming: Naming) -> list[int]:
    return _living(out) if naming.knocked_out else eligible(out)


def _orders_a_round(out: Out, naming: Naming) -> int:
    """Nobody takes two orders of one round."""
    return len(eligible(out)) if naming.take_turns else 1


def clash(out: Out, named: Sequence[int | None], naming: Naming = IN_TURN) -> Clash | None:
    """The first way in which the named members may not be named, or fail to take turns where they must."""
    members, a_round = _nameable(out, naming), _orders_a_round(out, naming)
    for order, member in enumerate(named):
        if member is None:
            continue
        if member not in members:
            return Clash(order, member, None)
        for earlier in range(order - order % a_round, order):
            if named[earlier] == member:
                return Clash(order, member, earlier)
    return None


@lru_cache(maxsize=8192)
def assign(
    crew: tuple[Member, ...],
    out: Out,
    actions: tuple[Action, ...],
    named: tuple[int | None, ...],
    naming: Naming = IN_TURN,
) -> tuple[int, ...]:
    """Who takes each order: the named where they are legal, and otherwise whoever gives the most dice in total.

    Where the knocked-out may be named, it first loses as few orders as it can.
    """
    if clash(out, named, naming):
        named = (None,) * len(actions)

    def worth(member: int, order: int) -> int:
        in_time = naming.knocked_out and back_by(out, member, order)
        return crew[member].skill(actions[order]) + _AN_ORDER * in_time

    members, a_round, chosen = _nameable(out, naming), _orders_a_round(out, naming), list(named)
    for first in range(0, len(actions), a_round):
        unnamed = [order for order in range(len(actions))[first : first + a_round] if named[order] is None]
        free = [member for member in members if member not in named[first : first + a_round]]
        matched = best_matching([[worth(member, order) for member in free] for order in unnamed]) if unnamed else ()
        for order, place in zip(unnamed, matched, strict=True):
            chosen[order] = free[place]
    return tuple([member for member in chosen if member is not None])
