"""A ruleset's words for its hulls, weapons, defences and bands, and holding a file's words against them."""

from collections.abc import Mapping
from typing import Literal, Protocol

from game.content.faults import advice, quoted
from game.content.spelling import canonical
from game.rules.looks import BANDS, DEFENCES, SIZES, WEAPONS
from game.rules.ruleset import DefenceRule, Ruleset
from game.text import spaced

Table = Literal["hulls", "weapons", "defences", "bands"]
STOCK_WORDS: dict[Table, tuple[str, ...]] = {"hulls": SIZES, "weapons": WEAPONS, "defences": DEFENCES, "bands": BANDS}


class Entry(Protocol):
    @property
    def was(self) -> tuple[str, ...]: ...


def as_held(table: Table, key: str) -> str:
    """A hull's or a band's name is held with spaces, as everything shows it just as it is."""
    return spaced(key) if table in ("hulls", "bands") else key


def entries(rules: Ruleset, table: Table) -> Mapping[str, Entry]:
    if table == "defences":
        return {word: rules.named_defences.get(word) or DefenceRule() for word in rules.defences}
    found: Mapping[str, Entry] = getattr(rules, table)
    return found


def present_word(rules: Ruleset, table: Table, word: str) -> str | None:
    """What the ruleset calls the thing that has or had this name, if it has such a thing."""
    known, word = entries(rules, table), as_held(table, word)
    return word if word in known else next((each for each, entry in known.items() if word in entry.was), None)


def updated(rules: Ruleset, table: Table, typed: str) -> str:
    """The present name of what a person typed or, if it is the name of nothing, just what they typed."""
    return present_word(rules, table, canonical(typed)) or typed


def known_word(rules: Ruleset, table: Table, typed: object, refusal: str = "") -> str:
    """The same for what a person typed. The `ValueError` says what would be right."""
    word = canonical(typed) if isinstance(typed, str) else ""
    if present := present_word(rules, table, word):
        return present
    if word in STOCK_WORDS[table]:
        refusal = f"{rules.name} has no {table.removesuffix('s')} called {spaced(word)}"
    raise ValueError(f"{refusal or f'cannot be {quoted(typed)}'}; {advice(word, entries(rules, table))}")
