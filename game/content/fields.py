"""Conversions from a file's text, each with a message that says what would be right."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import BeforeValidator

from game import limits
from game.content.faults import advice, quoted
from game.content.spelling import canonical
from game.errors import UserError
from game.text import printable

VERSION = 1
"""Of the YAML formats."""
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NOTHING = ("no", "false", "off", "none")


class _Described(BeforeValidator):
    """A conversion that also tells JSON Schema what it takes."""

    def __init__(self, convert: Callable[[Any], Any], schema: dict[str, Any]) -> None:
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
    return _Described(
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
    return _Described(lambda value: pick(value, options), {"enum": list(options)})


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

    return _Described(convert, {"type": ["boolean", "string"], "enum": [True, False, *_FLAGS]})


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

    return _Described(convert, {"type": ["string", "number", "boolean"], "maxLength": most})


def word() -> BeforeValidator:
    """One of a ruleset's own words, which is held against the ruleset later."""

    def convert(value: object) -> str:
        if not isinstance(value, str) or not 0 < len(value.strip()) <= limits.WORD:
            raise ValueError(f"must be a name of 1 to {limits.WORD} characters, not {quoted(value)}")
        return printable(canonical(value))

    return _Described(convert, {"type": "string", "maxLength": limits.WORD})


def named(most: int, noun: str) -> BeforeValidator:
    """A set of keys that are words of the file's own choosing."""

    def check(value: Any) -> Any:
        if isinstance(value, dict) and len(value) > most:
            raise ValueError(f"must have at most {most} {noun}, not {len(value):,}")
        if isinstance(value, dict) and (
            odd := [key for key in value if not re.fullmatch(rf"\w{{1,{limits.WORD}}}", key)]
        ):
            raise ValueError(f"{quoted(odd[0])} must be a name of 1 to {limits.WORD} letters, digits and spaces")
        return value

    return _Described(check, {"maxProperties": most})


class _OrOff(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        return {"anyOf": [handler(core), {"enum": [False, "no", "none"]}]}


def or_off() -> BeforeValidator:
    """Lets `no` or `none` stand for nothing, which takes away what a base has."""
    return _OrOff(lambda value: None if isinstance(value, str) and canonical(value) in _NOTHING else value)


def items(least: int, most: int, noun: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        span = f"{least}" if least == most else f"{least} to {most:,}"
        if not isinstance(value, list):
            raise ValueError(f"must be a list of {span} {noun}, not {quoted(value)}")
        if not least <= len(value) <= most:
            raise ValueError(f"must list {span} {noun}, not {len(value):,}")
        return value

    return _Described(check, {"minItems": least, "maxItems": most})


def or_just(key: str) -> BeforeValidator:
    """Lets a set of keys be written as the value of this one alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)
