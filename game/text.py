"""Small pieces of wording that reports, errors and screens share."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction

_UNPRINTABLE = {"Cc", "Cs"}
_SHARES = {
    "1/2": "half",
    "1/3": "a third",
    "2/3": "two thirds",
    "1/4": "a quarter",
    "3/4": "three quarters",
    "1": "full",
}
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """`text` with each control character but the line break spelled out, so that nothing obeys it."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if char != "\n" and (unicodedata.category(char) in _UNPRINTABLE or char in _REORDERING)
        else char
        for char in text
    )


def is_plain(text: str) -> bool:
    """Whether it has no control character but the line break, and no half of a character."""
    return all(char == "\n" or unicodedata.category(char) not in _UNPRINTABLE for char in text)


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def dice(count: int) -> str:
    return "−" * (count < 0) + counted(abs(count), "die", "dice")


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def signed_dice(count: int) -> str:
    return f"{signed(count)} {'die' if abs(count) == 1 else 'dice'}"


def percent(chance: float) -> str:
    """What is neither impossible nor certain never reads as if it were."""
    if 1e-9 <= chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def share_in_words(share: Fraction) -> str:
    return _SHARES.get(str(share)) or (f"{share * 100}%" if (share * 100).denominator == 1 else str(share))


def rules_called(name: str) -> str:
    """As in "tactical rules" or "house rules"."""
    return name if name.casefold().endswith("rules") else f"{name} rules"


def possessive(name: str) -> str:
    """Of a side, whose name is often plural."""
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def spaced(key: str) -> str:
    """A file's key as prose: `mass_driver` becomes "mass driver"."""
    return key.replace("_", " ")


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final
