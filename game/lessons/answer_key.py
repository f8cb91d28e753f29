"""Which options a step's `right` names, when it gives them by letter, by their words or by place."""

import re
import unicodedata
from collections.abc import Sequence

from game.content.faults import quoted
from game.errors import UserError
from game.text import listed

LETTERS = "ABCD"
_PLAIN = str.maketrans("−‘’“”", "-''\"\"")


def as_read(words: str) -> str:
    """The same for any two texts that a student could not tell apart."""
    return "".join(unicodedata.normalize("NFKC", words).casefold().translate(_PLAIN).split()).strip('"').rstrip(".")


def options_named(right: str, options: Sequence[str]) -> list[int]:
    """Their places. Raises `UserError` if it names none, or could mean two things."""
    letters = LETTERS[: len(options)]
    by_words = [place for place, words in enumerate(options) if as_read(words) == as_read(right)][:1]
    parts = [each for each in re.findall(r"\w+", right.upper()) if each not in ("OPTION", "OPTIONS", "AND", "OR")]
    by_letter = [letters.index(each) for each in parts] if set(parts) <= set(letters) else []
    if by_words and by_letter and by_words != by_letter:
        raise UserError(f"{quoted(right)} is one option's words and another's letter; mark the right one 'right: yes'")
    by_place = [place for place in range(len(options)) if right == str(place + 1)]
    if named := by_words or by_letter or by_place:
        return named
    raise UserError(f"{quoted(right)} is none of the options; give its letter ({listed(letters, 'or')}) or its words")
