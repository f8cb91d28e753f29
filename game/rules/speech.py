"""Cutting a Speech into pieces, and counting those that are details."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from game.rules.ruleset import Ruleset

LETTERS_IN_A_DETAIL = 3
_PIECE = re.compile(r"[^/.!?／．！？。｡\n\r\v\f\x85\u2028\u2029]+")
_SHORT_FORMS = (
    "adm|approx|brig|capt|cdr|cdre|cmd|cmdr|cmdre|col|cpl|cpt|dr|ens|ft|gen|gov|hon|jr|lcdr|lieut|lt|maj|messrs|mk|mme"
    "|mr|mrs|ms|mt|mx|prof|pte|pvt|rev|sgt|spc|sr|st|vs"
)
_LETTERED = "bay|class|deck|flight|option|plan|point|section|sector|squadron|team|tube|turret|wing"
_CARRIES_ON = re.compile(
    rf"""
    (?P<ends> \b(?:{_LETTERED})[ ][^\W\d_]\.(?=\s) | (?<![.][ ])(?<![.])\b(?-i:I)\.(?!\w\.) )  # Plan B.  So do I.
    | (?<=\d)[./．／](?=\d) | (?<!\S)\.(?=\d)  # 0.5  3/4  .5
    | \b(?:{_SHORT_FORMS})\.  # Cmdr.
    | \bno\.(?=[ ]?\d)  # No. 2
    | \b[^\W\d_]\.(?:[^\W\d_]\.)+  # e.g.  U.S.S.
    | (?<![^\s(“‘".-])(?P<initial>[^\W\d_])\.  # J.
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Piece(NamedTuple):
    words: str
    end: int
    """Where in the Speech it ends."""
    counted: bool
    """Whether the game takes it for a detail: it is long enough, is no repeat, and is not one too many."""


def _letters(piece: str) -> int:
    return sum(
        LETTERS_IN_A_DETAIL if "IDEOGRAPH" in unicodedata.name(char, "") else 1 for char in piece if char.isalpha()
    )


def _without_its_marks(found: re.Match[str]) -> str:
    ends = found["ends"] or (found["initial"] and not found["initial"].isupper())
    return found[0] if ends else "_" * len(found[0])


def with_only_endings(rules: Ruleset, words: str) -> str:
    """A text of the same length, in which every mark that is left ends a piece."""
    return _masked(words) if rules.speech == "counted" else words


def _masked(words: str) -> str:
    return _CARRIES_ON.sub(_without_its_marks, words)


@lru_cache(maxsize=1024)
def _cut(words: str, most: int, as_a_reader: bool) -> tuple[Piece, ...]:
    found, counted = [], set[str]()
    for match in _PIECE.finditer(_masked(words) if as_a_reader else words):
        written = words[match.start() : match.end()]
        piece = unicodedata.normalize("NFC", " ".join(written.split()))
        same = piece.casefold().rstrip(".")
        counts = _letters(piece) >= LETTERS_IN_A_DETAIL and same not in counted and len(counted) < most
        if counts:
            counted.add(same)
        if counts or any(map(str.isalnum, piece)):
            found.append(Piece(piece, match.start() + len(written.rstrip()), counts))
    return tuple(found)


def pieces(rules: Ruleset, words: str) -> tuple[Piece, ...]:
    """All that a Speech says. Where a person counts, an abbreviation, an initial or a decimal ends no piece."""
    return _cut(words, rules.most_details, rules.speech == "counted")


@lru_cache(maxsize=1024)
def details(words: str, most: int, as_a_reader: bool = False) -> tuple[Piece, ...]:
    return tuple(each for each in _cut(words, most, as_a_reader) if each.counted)


def details_of(rules: Ruleset, words: str) -> tuple[Piece, ...]:
    """The pieces that count, a die each. Where a person counts, they are what the game suggests."""
    return details(words, rules.most_details, rules.speech == "counted")
