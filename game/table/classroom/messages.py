"""What a client may send to a class. `docs/protocol.md` describes each message."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from game import limits
from game.lessons.typed import LONGEST
from game.table.messages import Hello, Numbered, Ping, Remove, Word, parsed_by

Place = Annotated[int, Field(ge=0, le=limits.VALUES)]


class AtMoment(Numbered):
    moment: Word
    """From the state that it answers."""


class Enrol(Numbered):
    """Join the class, or change one's name."""

    type: Literal["enrol"] = "enrol"
    name: Annotated[str, Field(max_length=limits.SPEECH)] = ""


class Vote(AtMoment):
    """It takes the place of the student's earlier one. It has the one field that the step asks for."""

    type: Literal["vote"] = "vote"
    option: Place | None = None
    number: Annotated[str, Field(max_length=LONGEST)] | None = None
    picks: Annotated[list[Place], Field(max_length=4)] | None = None


class Roll(AtMoment):
    type: Literal["roll"] = "roll"
    times: Annotated[int, Field(ge=1, le=limits.ROLLS)] = 1
    """At most: nobody gets more than the rolls that they have left."""


class Teach(AtMoment):
    type: Literal["teach"] = "teach"
    do: Literal["next", "back", "again", "solve", "skip"]


class Lock(Numbered):
    type: Literal["lock"] = "lock"
    locked: bool


class Dismiss(Numbered):
    """Close a class that has no window, once its lesson is over."""

    type: Literal["dismiss"] = "dismiss"


Act = Enrol | Vote | Roll | Teach | Lock | Remove | Dismiss
Message = Hello | Ping | Act


@cache
def _reader() -> TypeAdapter[Message]:
    return TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(text: str) -> Message:
    return parsed_by(_reader(), text)
