"""What a client may send. `docs/protocol.md` describes each message."""

import json
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game import limits
from game.records.schema import Coordinate, EditData, Scripts, Squadron
from game.rules.actions import ACTIONS
from game.rules.orders import WHOLE_BANK
from game.rules.terms import Move
from game.table.refusal import RefusalError
from game.table.room import RealDice
from game.text import printable

PROTOCOL = 1
Json = dict[str, Any]
T = TypeVar("T")
Word = Annotated[str, Field(max_length=64)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Hello(_Strict):
    """The first message on a socket, and only the first."""

    type: Literal["hello"] = "hello"
    protocol: int
    token: Word = ""
    desktop: int | None = None
    """From `join`: the version of the whole turns that it reads."""


class Ping(_Strict):
    type: Literal["ping"] = "ping"


class Numbered(_Strict):
    """A message that changes something. Each of a person's has a higher `id` than the last."""

    id: Annotated[int, Field(ge=0, lt=2**53)] = 0


class InBattle(Numbered):
    moment: Word
    """From the state that it answers. It changes with each turn, and each undo."""


class Sit(Numbered):
    type: Literal["sit"] = "sit"
    name: Annotated[str, Field(max_length=limits.SPEECH)] = ""
    seats: Annotated[list[Word], Field(max_length=limits.SEATS)]


class Start(Numbered):
    type: Literal["start"] = "start"


class Approve(Numbered):
    type: Literal["approve"] = "approve"
    person: int
    yes: bool = True


class Remove(Numbered):
    type: Literal["remove"] = "remove"
    person: int


class Free(Numbered):
    """Hand a seat to the computer."""

    type: Literal["free"] = "free"
    seat: Word


class SetOptions(Numbered):
    type: Literal["options"] = "options"
    locked: bool | None = None
    paused: bool | None = None
    timer: Annotated[int, Field(ge=0, le=limits.TIMER)] | None = None
    dice: RealDice | None = None


class CommitScripts(InBattle):
    type: Literal["commit"] = "commit"
    scripts: Annotated[Scripts, Field(min_length=1)]


Count = Annotated[int, Field(ge=0, le=WHOLE_BANK)]
Squadrons = Annotated[list[Squadron], Field(min_length=1, max_length=2 * limits.SQUADRONS_A_SIDE)]


class PlotOrder(_Strict):
    place: Count
    action: Annotated[str, Field(pattern=f"^({'|'.join(ACTIONS)})$")] | None = None
    member: Count | Literal["any"] | None = None
    leadership: Count | None = None
    bank: Count | None = None
    move: Move | None = None
    point: tuple[Coordinate, Coordinate] | None = None
    slack: Annotated[int, Field(ge=0, le=limits.COORDINATE)] = 0
    """A point that is no more than this beyond a reach is drawn in to it."""
    words: Annotated[str, Field(max_length=limits.SPEECH)] | None = None
    stock_words: Count | None = None
    """Each number gives its own choice of stock lines."""


class Plot(InBattle):
    """Open a squadron's draft, and set whatever is given."""

    type: Literal["plot"] = "plot"
    squadron: Squadron
    repeat: bool = False
    target: Squadron | None = None
    focus: Count | None = None
    order: PlotOrder | None = None
    copy_to: Squadrons | None = None


class CommitDrafts(InBattle):
    type: Literal["commit_drafts"] = "commit_drafts"
    squadrons: Squadrons


class LeaveToComputer(InBattle):
    """For the one script that each is waiting for."""

    type: Literal["leave_to_computer"] = "leave_to_computer"
    squadrons: Squadrons


class Answer(InBattle):
    type: Literal["answer"] = "answer"
    answers: Annotated[dict[Word, bool | int | str | None], Field(min_length=1)]
    """By each question's id."""


class MakeChange(InBattle):
    type: Literal["change"] = "change"
    change: EditData


class TakeBack(InBattle):
    type: Literal["undo"] = "undo"
    what: Literal["change", "answer", "turn"]
    turn: int | None = None


class Inspect(Numbered):
    """Choose the unit of a fleet that the game master's state tells of."""

    type: Literal["inspect"] = "inspect"
    unit: Annotated[int, Field(ge=0, lt=limits.UNITS_A_BATTLE)]


Plotting = Plot | CommitDrafts | LeaveToComputer
Act = (
    Sit
    | Start
    | Approve
    | Remove
    | Free
    | SetOptions
    | CommitScripts
    | Answer
    | MakeChange
    | TakeBack
    | Inspect
    | Plotting
)
Message = Hello | Ping | Act


@cache
def _reader() -> TypeAdapter[Message]:
    return TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(text: str) -> Message:
    return parsed_by(_reader(), text)


def parsed_by(reader: TypeAdapter[T], text: str) -> T:
    """Raises `RefusalError`, which names the first thing that is wrong."""
    try:
        return reader.validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:]))
        said = printable(f"{field}: {fault['msg']}" if field else fault["msg"])[:300]
        raise RefusalError("malformed", f"That message cannot be read. {said}.") from None


def check_protocol(hello: Hello) -> None:
    if hello.protocol != PROTOCOL:
        raise RefusalError("malformed", f"This host speaks version {PROTOCOL} of the protocol.")


def check_is_new(act: Numbered, last_id: int) -> None:
    if not act.id:
        raise RefusalError("malformed", "That message needs an id, higher than your last.")
    if act.id <= last_id:
        raise RefusalError("repeated", "That message has been read already.")


def members(parts: Json) -> str:
    """As JSON with no braces round it, so that what everyone is sent is encoded only once."""
    return json.dumps(parts, separators=(",", ":"))[1:-1]
