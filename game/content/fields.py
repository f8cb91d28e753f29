"""Conversions from a file's text, each with a message that says what would be right."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from game import limits
from game.content.faults import advice, quoted
from game.content.spelling import canonical
from game.errors import UserError
from game.text import listed, printable

VERSION = 1
"""Of the YAML formats."""
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_SHARES = {"half": "1/2", "all": "1"}
_NOTHING = ("no", "false", "off", "none")


class Described(BeforeValidator):
    """A conversion that also tells JSON Schema what it takes."""

    def __init__(self, convert: Callable[..., Any], schema: dict[str, Any]) -> None:
        super().__init__(convert)
        object.__setattr__(self, "schema", schema)

    def __get_pydantic_json_schema__(self, core: Any, handler: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        return handler(core) | dict(vars(self)["schema"])


def whole_number(value: object, least: int, most: int, unit: str = "") -> int:
    digits = str(value).strip().replace("−", "-").removesuffix(unit).strip()
    if not re.fullmatch(r"[+-]?\d{1,20}", digits) or not least <= int(digits) <= most:
        raise ValueError(f"must be a whole number from {least:,} to {most:,}, not {quoted(value)}")
    return int(digits)


def whole(least: int, most: int, unit: str = "") -> BeforeValidator:
    return Described(
        lambda value: whole_number(value, least, most, unit), {"type": "integer", "minimum": least, "maximum": most}
    )


def counted_in(what: str, value: str, least: int, most: int) -> int:
    """Like `whole`, for what is typed into the window."""
    try:
        return whole_number(value, least, most)
    except ValueError as error:
        raise UserError(f"{what} {error}") from None


def pick(value: object, options: Iterable[str]) -> str:
    """The option that `value` spells."""
    spelt = {canonical(option): option for option in options}
    word = canonical(value) if isinstance(value, str) else ""
    if word not in spelt:
        raise ValueError(f"cannot be {quoted(value)}; {advice(word, spelt.values())}")
    return spelt[word]


def chosen(what: str, value: str, options: Iterable[str]) -> Any:
    """Like `pick`, for a flag or an argument."""
    try:
        return pick(value, options)
    except ValueError as error:
        raise UserError(f"{what} {error}") from None


def choice(options: Iterable[str]) -> BeforeValidator:
    return Described(lambda value: pick(value, options), {"enum": list(options)})


def version() -> BeforeValidator:
    def convert(value: object) -> int:
        if str(value).strip() != str(VERSION):
            raise ValueError(
                f"cannot be {quoted(value)}: this Rangeband reads version {VERSION}, and a later one may be needed"
            )
        return VERSION

    return BeforeValidator(convert)


def flag() -> BeforeValidator:
    def convert(value: object) -> bool:
        if (word := canonical(str(value))) not in _FLAGS:
            raise ValueError(f"must be yes or no, not {quoted(value)}")
        return _FLAGS[word]

    return Described(convert, {"type": ["boolean", "string"], "enum": [True, False, *_FLAGS]})


def text(most: int, keep_lines: bool = False, least: int = 0) -> BeforeValidator:
    def convert(value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"must be text, not {quoted(value)}; put it in quotes")
        lines = [" ".join(line.split()) for line in unicodedata.normalize("NFC", value).splitlines()]
        words = ("\n" if keep_lines else " ").join(filter(None, lines))
        if len(words) > most:
            raise ValueError(f"has {len(words):,} characters; the limit is {most:,}")
        if len(words) < least:
            raise ValueError("is empty; give a name")
        return printable(words)[:most]

    return Described(convert, {"type": ["string", "number", "boolean"], "maxLength": most})


def any_word(value: object) -> str:
    word = canonical(value) if isinstance(value, str) else ""
    if not 0 < len(word) <= limits.WORD:
        raise ValueError(f"must be a name of 1 to {limits.WORD} characters, not {quoted(value)}")
    return printable(word)


def word() -> BeforeValidator:
    """One of a ruleset's own words, which is held against the ruleset later."""
    return Described(any_word, {"type": "string", "maxLength": limits.WORD})


def _own_name(value: object) -> str:
    word = canonical(value) if isinstance(value, str) else ""
    letters = word.replace("_", "")
    if not letters or len(word) > limits.WORD or any(unicodedata.category(each)[0] not in "LMN" for each in letters):
        raise ValueError(f"{quoted(value)} must be a name of 1 to {limits.WORD} letters, digits and spaces")
    return word


def own_name() -> BeforeValidator:
    """A word that a ruleset coins."""
    return Described(_own_name, {"type": "string", "maxLength": limits.WORD})


OwnName = Annotated[str, own_name()]


def named(least: int, most: int, noun: str) -> BeforeValidator:
    """A set of keys that are words of the file's own choosing. Those that are turned off do not count."""

    def check(value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValueError(f"must be a set of {noun}, each as 'its name: {{...}}', not {quoted(value)}")
        if not least <= (count := sum(not is_nothing(each) for each in value.values())) <= most:
            raise ValueError(f"must have {least} to {most} {noun}, counting the base's, not {count:,}")
        return value

    return BeforeValidator(check)


def is_nothing(value: object) -> bool:
    return isinstance(value, str) and canonical(value) in _NOTHING


def is_yes(value: object) -> bool:
    return isinstance(value, str) and _FLAGS.get(canonical(value), False)


def share(*words: str) -> PlainValidator:
    """From none to all, as 1/3, 0.25 or 25%; or one of `words`."""

    def convert(value: object) -> Fraction | str:
        typed = unicodedata.normalize("NFKC", str(value)).replace("⁄", "/").replace(" ", "").strip()
        if (word := canonical(str(value))) in words:
            return word
        typed = "0" if is_nothing(value) else _SHARES.get(word, typed)
        if re.fullmatch(r"\d{1,9}/(?!0+$)\d{1,9}|(\d{0,9}\.)?\d{1,9}%?", typed, re.ASCII):
            part = Fraction(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
            if part <= 1 and part.denominator <= limits.DENOMINATOR:
                return part
        forms = listed([*words, "none", "a share from 0 to 1"], "or")
        raise ValueError(f"must be {forms}, such as 1/3, 0.25 or 40%, in thousandths at finest; not {quoted(value)}")

    return PlainValidator(convert, json_schema_input_type=str | float)


class _OrOff(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        return {"anyOf": [handler(core), {"enum": [False, "no", "none"]}]}


def or_off(nothing: object = None) -> BeforeValidator:
    """Lets `no` or `none` stand for this value, which takes away what a base has."""
    return _OrOff(lambda value: nothing if is_nothing(value) else value)


def items(least: int, most: int, noun: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        span = f"{least}" if least == most else f"{least} to {most:,}"
        if not isinstance(value, list):
            raise ValueError(f"must be a list of {span} {noun}, not {quoted(value)}")
        if not least <= len(value) <= most:
            raise ValueError(f"must list {span} {noun}, not {len(value):,}")
        return value

    return Described(check, {"minItems": least, "maxItems": most})


def or_just(key: str) -> BeforeValidator:
    """Lets a set of keys be written as the value of this one alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)
