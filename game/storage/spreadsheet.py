"""CSV whose words a spreadsheet keeps as words: none becomes a formula, a number or a date."""

import re
import unicodedata
from collections.abc import Iterable

from game.text import printable

_CALENDAR = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
    janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
    januar janner februar marz mrz juni juli oktober dezember januari februari maart mrt mei maj augustus augusti
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
    janeiro fevereiro marco maio junho julho setembro outubro novembro dezembro
"""
_BESIDE_NUMBERS = {"am", "pm", "de", "kr", "rs", "rp", "rm", "fr", "ft", "kc", "chf", "eur", "gbp", "usd"}
_CONSTANTS = re.compile(
    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|sant|falskt|prawda|истина|ложь"
    "|nan|inf|infinity"
)
_SHORTEST_MONTH = 3


def _may_be_part_of_a_value(word: str) -> bool:
    """A word in another alphabet may be a month, for all that is known here."""
    is_month = len(word) >= _SHORTEST_MONTH and f" {word}" in _CALENDAR
    return is_month or len(word) == 1 or word in _BESIDE_NUMBERS or not word.isascii()


def _is_misread(text: str) -> bool:
    letters = unicodedata.normalize("NFKD", text).casefold().strip()
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    if not plain:
        return False
    if not (plain[0].isalnum() or unicodedata.category(plain[0]) == "So") or _CONSTANTS.fullmatch(plain):
        return True
    return any(map(str.isdigit, plain)) and all(map(_may_be_part_of_a_value, re.findall(r"[^\W\d_]+", plain)))


def as_text(words: str) -> str:
    """On one line, with an apostrophe before whatever would be misread.

    Where a comma marks decimals, a spreadsheet starts a new cell at each semicolon, even one in quotation marks.
    """
    parts = printable(" ".join(words.split())).split(";")
    return ";".join(f"'{part}" if _is_misread(part) else part for part in parts)


def _cell(value: object) -> str:
    cell = as_text(value) if isinstance(value, str) else "" if value is None else str(value)
    return '"{}"'.format(cell.replace('"', '""')) if set(cell) & set(',;"') else cell


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """In UTF-8, with the mark that Excel needs to tell so. `None` is an empty cell."""
    return "".join(",".join(map(_cell, row)) + "\r\n" for row in rows).encode("utf-8-sig")
