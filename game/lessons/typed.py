"""A number as a student types it."""

import re
import unicodedata

from game.errors import UserError

LONGEST = 24
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_TWO_NUMBERS = re.compile(r"\d\s+(?!\d{3}(?!\d))\d")
"""Run together, 1 1/2 would be read as 11/2. A space may only set off thousands."""
_NUMBER = re.compile(r"([+-]?)(\d{1,9}\.?\d{0,9}|\.\d{1,9})(?:/([1-9]\d{0,8}))?(%?)")


def read_number(typed: str, is_share: bool) -> float:
    """A share is typed as a percentage or a fraction, and comes back from 0 to 1. Raises `UserError`."""
    apart = "".join(f" {each}" if unicodedata.category(each) == "No" else each for each in typed)  # as in 1½ and 10²
    apart = unicodedata.normalize("NFKC", apart)
    plain = "".join(apart.split()).replace("−", "-").replace("–", "-").replace("⁄", "/")
    plain = plain.replace(",", "" if _THOUSANDS.fullmatch(plain.strip("+-%")) else ".")
    if _TWO_NUMBERS.search(apart) or not (parts := _NUMBER.fullmatch(plain)):
        raise UserError("Type a percentage, such as 40." if is_share else "Type a number, such as 12 or 2.5.")
    sign, digits, below, percent = parts.groups()
    value = float(sign + digits) / int(below or 1) + 0.0
    if not is_share:
        if percent:
            raise UserError("This one is not a percentage. Type a plain number.")
        return value
    if 0 < value < 1 and not below and not percent:
        raise UserError(f"That could mean {value * 100:g}% or {value:g}%. Type it with its % sign.")
    share = value if below and not percent else value / 100
    if not 0 <= share <= 1:
        raise UserError("A chance is from 0% to 100%.")
    return share
