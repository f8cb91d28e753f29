"""The keys of a playlist file."""

import re
import unicodedata
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, PlainValidator

from game import limits
from game.content.designs import Description, Name, Version
from game.content.faults import quoted
from game.content.fields import VERSION, items, or_just, text, whole
from game.content.validation import Schema

_SPAN = re.compile(r"(?:turns? ?)?(\d{1,9})? ?(\.{2,3}|[-‐‑–—]|to)? ?(\d{1,9})?", re.ASCII)


class TurnSpan(NamedTuple):
    """Both ends are shown."""

    first: int = 1
    last: int = limits.TURNS

    def __str__(self) -> str:
        if self.first == self.last:
            return str(self.first)
        return f"{self.first}..{self.last if self.last < limits.TURNS else ''}"


def turn_span(value: object) -> TurnSpan:
    """From `3..6`, `3-6`, `3 to 6`, `3..`, `..6` or `3`."""
    typed = " ".join(unicodedata.normalize("NFKC", value).lower().split()) if isinstance(value, str) else ""
    first, through, last = found.groups() if (found := _SPAN.fullmatch(typed)) else (None, None, None)
    complete = (first or (last and "." in through)) if through else (first and not last)
    if complete:
        span = TurnSpan(int(first or 1), int((last or limits.TURNS) if through else first or 0))
        if 1 <= span.first <= span.last <= limits.TURNS:
            return span
    raise ValueError(
        f"must be the first and last turns, as in 3..6, or one turn, from 1 to {limits.TURNS:,}; not {quoted(value)}"
    )


def _by_turn(value: Any) -> Any:
    if not isinstance(value, dict):
        raise ValueError(f"must be a set of turns, each as '3: Its headline', not {quoted(value)}")
    return value


Reference = Annotated[str, BeforeValidator(lambda value: value if isinstance(value, str) else _not_a_name(value))]
Sentence = Annotated[str, text(limits.SENTENCE)]


def _not_a_name(value: object) -> str:
    raise ValueError(f"must be a stock name or a file's path, not {quoted(value)}")


class CaptionSchema(Schema):
    headline: Annotated[str, text(limits.HEADLINE)]
    sentence: Sentence = ""


Captions = Annotated[dict[str, Annotated[CaptionSchema, or_just("headline")]], BeforeValidator(_by_turn)]


class EntrySchema(Schema):
    scenario: Reference = ""
    record: Reference = ""
    seed: Annotated[int, whole(0, limits.SEED)] | None = None
    turns: Annotated[Any, PlainValidator(turn_span, json_schema_input_type=str | int)] | None = None
    title: Name = ""
    point: Sentence = ""
    captions: Captions | None = None


class PlaylistSchema(Schema):
    title: Name = ""
    description: Description = ""
    battles: Annotated[list[Annotated[EntrySchema, or_just("scenario")]], items(1, limits.PLAYLIST, "battles")]
    version: Version = VERSION
