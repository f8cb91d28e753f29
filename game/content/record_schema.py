"""The shapes of record and save files, and reading one from its bytes."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from game import limits
from game.content.document import read_bytes
from game.content.faults import ContentError, Fault
from game.rules.orders import WHOLE_BANK
from game.rules.terms import Action, Ending, Move

FORMAT, SAVE_FORMAT, VERSION = "rangeband-record", "rangeband-save", 1
Squadron = Annotated[int, Field(ge=0, lt=2 * limits.SQUADRONS_A_SIDE)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _has_few_keys(cls, data: Any) -> Any:
        """Each unknown key would be a fault of its own."""
        if isinstance(data, dict) and len(data) > 2 * len(cls.model_fields):
            raise ValueError(f"has {len(data):,} keys, and takes only {len(cls.model_fields)}")
        return data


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


Scripts = Annotated[list[ScriptData], Field(max_length=2 * limits.SQUADRONS_A_SIDE)]
Seed = Annotated[int, Field(ge=0, le=2 * limits.SEED)]


class PlottedData(_Strict):
    scripts: Scripts
    rulings: Annotated[list[bool], Field(fail_fast=True)] | None = None


class TurnData(PlottedData):
    seal: str


class ResultData(_Strict):
    winner: Literal[0, 1] | None
    ending: Ending | None
    turns: int


class RecordData(_Strict):
    format: str
    version: int
    seed: Seed
    result: ResultData
    scenario: dict[str, Any]
    turns: Annotated[list[TurnData], Field(min_length=1, max_length=limits.TURNS, fail_fast=True)]


class DraftData(ScriptData):
    own_leadership: bool
    own_bank: bool
    ready: bool


class SaveData(_Strict):
    format: str
    version: int
    seal: str
    seed: Seed
    scenario: dict[str, Any]
    turns: Annotated[list[PlottedData], Field(max_length=limits.TURNS, fail_fast=True)]
    mission: Annotated[str, Field(max_length=limits.DESCRIPTION)]
    provisional: bool
    showing: Annotated[float, Field(ge=0, le=limits.TURNS)]
    delegated: Annotated[list[Squadron], Field(max_length=2 * limits.SQUADRONS_A_SIDE)]
    committed: Scripts
    drafts: Annotated[list[DraftData], Field(max_length=limits.SQUADRONS_A_SIDE)]
    selected: Squadron
    card: Annotated[int, Field(ge=0, lt=limits.SCRIPT)]


D = TypeVar("D", RecordData, SaveData)


def read_data(path: Path, shape: type[D]) -> D:
    form = SAVE_FORMAT if shape is SaveData else FORMAT
    noun = form.removeprefix("rangeband-")

    def refused(problem: str, line: int | None = None) -> ContentError:
        return ContentError([Fault(str(path), line, (), problem)])

    source = read_bytes(path, limits.RECORD_BYTES)
    if sum(map(source.count, b",:[{")) > limits.RECORD_VALUES:  # counted first: parsed, each takes some 70 bytes
        raise refused(f"over the limit of {limits.RECORD_VALUES:,} values in a {noun}")
    try:
        data = json.loads(source)
    except json.JSONDecodeError as error:
        raise refused(f"not a Rangeband {noun}, or a damaged one: {error.msg}", error.lineno) from None
    except (ValueError, RecursionError):
        raise refused(f"not a Rangeband {noun}, or a damaged one") from None
    if not isinstance(data, dict) or data.get("format") != form:
        raise refused(f"not a Rangeband {noun}")
    if data.get("version") != VERSION:
        raise refused(f"this {noun} is not in format version {VERSION}; a later Rangeband may be needed to open it")
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise ContentError(Fault(str(path), None, each["loc"], each["msg"]) for each in error.errors()[:20]) from None
