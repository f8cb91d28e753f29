"""The shape of a record file, and reading one from its bytes."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game import limits
from game.content.document import read_bytes
from game.content.faults import ContentError, Fault
from game.rules.orders import WHOLE_BANK
from game.rules.terms import Action, Ending, Move

FORMAT, VERSION = "rangeband-record", 1
Squadron = Annotated[int, Field(ge=0, lt=2 * limits.SQUADRONS_A_SIDE)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class OrderData(_Strict):
    action: Action
    member: Annotated[int, Field(ge=0, lt=limits.CREW)] | None = None
    leadership: Annotated[int, Field(ge=0, le=limits.SKILL)] = 0
    bank: Annotated[int, Field(ge=0, le=WHOLE_BANK)] = 0
    move: Move = "hold"
    words: Annotated[str, Field(max_length=limits.SPEECH, pattern=r"^(\n|\P{Cc})*$")] = ""


class ScriptData(_Strict):
    squadron: Squadron
    target: Squadron
    focus: Annotated[int, Field(ge=1, le=limits.UNITS_A_SQUADRON)]
    orders: Annotated[list[OrderData], Field(max_length=limits.SCRIPT)]


class TurnData(_Strict):
    scripts: Annotated[list[ScriptData], Field(max_length=2 * limits.SQUADRONS_A_SIDE)]
    rulings: list[bool] | None = None
    seal: str


class ResultData(_Strict):
    winner: Literal[0, 1] | None
    ending: Ending | None
    turns: int


class RecordData(_Strict):
    format: str
    version: int
    seed: Annotated[int, Field(ge=0, le=2 * limits.SEED)]
    result: ResultData
    scenario: dict[str, Any]
    turns: Annotated[list[TurnData], Field(min_length=1, max_length=limits.TURNS)]


def read_record_data(path: Path) -> RecordData:
    def refused(problem: str, line: int | None = None) -> ContentError:
        return ContentError([Fault(str(path), line, (), problem)])

    try:
        data = json.loads(read_bytes(path, limits.RECORD_BYTES))
    except json.JSONDecodeError as error:
        raise refused(f"not a Rangeband record, or a damaged one: {error.msg}", error.lineno) from None
    except (ValueError, RecursionError):
        raise refused("not a Rangeband record, or a damaged one") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise refused("not a Rangeband record")
    if data.get("version") != VERSION:
        raise refused(f"this record is not in format version {VERSION}; a later Rangeband may be needed to open it")
    try:
        return RecordData.model_validate(data)
    except ValidationError as error:
        raise ContentError(Fault(str(path), None, each["loc"], each["msg"]) for each in error.errors()[:20]) from None
