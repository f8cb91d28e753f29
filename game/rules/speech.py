"""Counting the details of a Speech."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

LETTERS_IN_A_DETAIL = 3
_PIECE = re.compile(r"[^/.!?／．！？。｡\n\r\v\f\x85\u2028\u2029]+")


class Detail(NamedTuple):
    words: str
    end: int
    """Where in the Speech the detail ends."""


def _letters(piece: str) -> int:
    return sum(
        LETTERS_IN_A_DETAIL if "IDEOGRAPH" in unicodedata.name(char, "") else 1 for char in piece if char.isalpha()
    )


@lru_cache(maxsize=1024)
def details(words: str, most: int) -> tuple[Detail, ...]:
    """The pieces of a Speech that count, a die each."""
    found: dict[str, Detail] = {}
    for match in _PIECE.finditer(words):
        piece = unicodedata.normalize("NFC", " ".join(match[0].split()))
        if _letters(piece) >= LETTERS_IN_A_DETAIL:
            found.setdefault(piece.casefold(), Detail(piece, match.start() + len(match[0].rstrip())))
    return tuple(found.values())[:most]
