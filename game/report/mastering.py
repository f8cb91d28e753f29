"""What a game master can change about a unit, in words. The window and the phone both list these."""

from typing import Literal, NamedTuple

from game.report.roster import Roster
from game.rules.battle import Board, Unit
from game.rules.crew import ABLE, DEAD
from game.rules.edits import span_of
from game.rules.events import Edit
from game.rules.modifiers import ANY_ORDER, Granted
from game.text import signed


class Figure(NamedTuple):
    what: Literal["hull", "disposition", "bank"]
    title: str
    value: int
    span: range
    full: int | None
    """A bank is never full."""
    warning: str = ""
    line: int | None = None
    """Below this, a shake forces Saves."""


def figures(board: Board, squadron: int, unit: Unit) -> list[Figure]:
    """Those that these rules have."""
    stats = board.stats[squadron]
    shaken = "below half" * stats.below_half(unit.disposition)
    hull, nerve, bank = (span_of(board, squadron, what) for what in ("hull", "disposition", "bank"))
    every = [
        Figure("hull", "Hull", unit.hull, hull, stats.full_hull),
        Figure("disposition", "Disposition", unit.disposition, nerve, stats.full_disposition, shaken, stats.save_line),
        Figure("bank", "Bank", unit.bank, bank, None),
    ]
    return [each for each in every if each.span]


def unit_words(board: Board, squadron: int, unit: Unit) -> str:
    """Such as "Hull 40/60, Disposition 3/8, 1 out"."""
    parts = [f"{each.title} {each.value:,}/{each.full:,}" for each in figures(board, squadron, unit) if each.full]
    absent = {"out": sum(turns > ABLE for turns in unit.out), "dead": unit.out.count(DEAD)}
    return ", ".join([*parts, *(f"{count} {state}" for state, count in absent.items() if count)])


def roll_title(roll: str) -> str:
    return "Any order" if roll == ANY_ORDER else roll.title()


def granted_title(granted: Granted) -> str:
    return f"{granted.modifier.name} {signed(granted.modifier.dice)}"


def granted_words(roster: Roster, unit: int, granted: Granted) -> str:
    """Such as "Attack, for Reyes, this turn"."""
    who = "everyone" if granted.member is None else roster.called(unit, granted.member)
    return f"{roll_title(granted.modifier.roll)}, for {who}, {'until removed' if granted.lasting else 'this turn'}"


def removal(unit: int, granted: Granted) -> Edit:
    return Edit("modifier", unit, 0, granted.member, granted.modifier.name)
