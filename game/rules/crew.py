"""Crew members, and who takes which order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.actions import ACTION_RULES, Action
from game.rules.matching import best_matching
from game.rules.modifiers import Modifier

ABLE = 0
DEAD = -1
Out = tuple[int, ...]
"""One entry a member: `ABLE`, `DEAD`, or the turns they have yet to miss."""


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


def eligible(out: Out) -> list[int]:
    """Who may be named in a script: the able or, with nobody able, the living."""
    return able(out) or [member for member, turns in enumerate(out) if turns != DEAD]


def clash(out: Out, named: Sequence[int | None], take_turns: bool = True) -> Clash | None:
    """The first way in which the named members are not able, or fail to take turns where they must."""
    members = eligible(out)
    for order, member in enumerate(named):
        if member is None:
            continue
        if member not in members:
            return Clash(order, member, None)
        for earlier in range(order - order % len(members), order) if take_turns else ():
            if named[earlier] == member:
                return Clash(order, member, earlier)
    return None


@lru_cache(maxsize=8192)
def assign(
    crew: tuple[Member, ...],
    out: Out,
    actions: tuple[Action, ...],
    named: tuple[int | None, ...],
    take_turns: bool = True,
) -> tuple[int, ...]:
    """Who takes each order: the named where they are legal, and otherwise whoever gives the most dice in total."""
    if clash(out, named, take_turns):
        named = (None,) * len(actions)
    members = eligible(out)
    chosen: tuple[int, ...] = ()
    orders_a_round = len(members) if take_turns else 1
    for first in range(0, len(actions), orders_a_round):
        this_round = slice(first, first + orders_a_round)
        chosen += _best_round(crew, members, actions[this_round], named[this_round])
    return chosen


def _best_round(
    crew: Sequence[Member], members: list[int], actions: Sequence[Action], named: Sequence[int | None]
) -> tuple[int, ...]:
    """The orders that name nobody are shared among the members whom no order names."""
    unnamed = [action for action, name in zip(actions, named, strict=True) if name is None]
    free = [member for member in members if member not in named]
    dice = {action: [crew[member].skill(action) for member in free] for action in set(unnamed)}
    chosen = iter(best_matching([dice[action] for action in unnamed]) if unnamed else ())
    return tuple([free[next(chosen)] if name is None else name for name in named])
