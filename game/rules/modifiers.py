"""A modifier: a named number of dice on a roll, when some conditions hold."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.terms import Band, Weapon

ANY_ORDER = "order"
SAVE = "save"
"""What a modifier's `roll` may be, besides an action."""
FLANK = "Flank"
"""The name of the dice for an Attack from behind."""


class Circumstances(NamedTuple):
    """All that a modifier can ask about a roll. Each field is a condition's name."""

    band: Band
    weapon: Weapon | None
    through: frozenset[str]
    inside: frozenset[str]
    flank: bool
    below_half: bool
    leader_out: bool
    crewmate_out: bool
    larger_victim: bool
    squadrons: int
    """How many of its side's are taking orders. The condition asks for at least so many."""


class NamedDice(NamedTuple):
    name: str
    dice: int


class Modifier(NamedTuple):
    name: str
    dice: int
    roll: str
    when: tuple[tuple[str, str | int], ...] = ()
    """Each condition's name, and what it asks for."""

    def concerns(self, roll: str) -> bool:
        return self.roll == roll or (self.roll == ANY_ORDER and roll != SAVE)

    def holds(self, circumstances: Circumstances) -> bool:
        for condition, wanted in self.when:
            actual = getattr(circumstances, condition)
            if isinstance(actual, frozenset):
                met = wanted in actual
            else:
                met = actual >= wanted if condition == "squadrons" else actual == wanted
            if not met:
                return False
        return True


class Granted(NamedTuple):
    """A modifier that a game master has given a squadron, or one of its members."""

    modifier: Modifier
    member: int | None
    lasting: bool
    """If not, it lapses at the end of the turn."""


def applying(modifiers: Iterable[Modifier], roll: str, circumstances: Circumstances) -> tuple[NamedDice, ...]:
    return tuple(
        NamedDice(each.name, each.dice) for each in modifiers if each.concerns(roll) and each.holds(circumstances)
    )


def total(named: Iterable[NamedDice]) -> int:
    return sum([each.dice for each in named])
