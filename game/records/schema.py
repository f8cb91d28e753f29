"""The shapes of record and save files."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from game import limits
from game.rules.actions import ACTIONS
from game.rules.events import Edit, Editable
from game.rules.orders import WHOLE_BANK
from game.rules.questions import KINDS, Kind
from game.rules.terms import Ending, Move

Squadron = Annotated[int, Field(ge=0, lt=2 * limits.SQUADRONS_A_SIDE)]
Coordinate = Annotated[int, Field(ge=-limits.COORDINATE, le=limits.COORDINATE)]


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
    action: Annotated[str, Field(pattern=f"^({'|'.join(ACTIONS)})$")]
    member: Annotated[int, Field(ge=0, lt=limits.CREW)] | None = None
    leadership: Annotated[int, Field(ge=0, le=limits.SKILL)] = 0
    bank: Annotated[int, Field(ge=0, le=WHOLE_BANK)] = 0
    move: Move = "hold"
    words: Annotated[str, Field(max_length=limits.SPEECH, pattern=r"^(\n|\P{Cc})*$")] = ""
    to: Annotated[list[Coordinate], Field(min_length=2, max_length=2)] | None = None


class ScriptData(_Strict):
    squadron: Squadron
    target: Squadron
    focus: Annotated[int, Field(ge=1, le=limits.UNITS_A_SQUADRON)]
    orders: Annotated[list[OrderData], Field(max_length=limits.SCRIPT)]


Scripts = Annotated[list[ScriptData], Field(max_length=2 * limits.SQUADRONS_A_SIDE)]
Seed = Annotated[int, Field(ge=0, le=2 * limits.SEED)]


class QuestionData(_Strict):
    kind: Kind
    number: Annotated[int, Field(ge=0)]


class AnswerData(QuestionData):
    answer: bool | int | Annotated[str, Field(max_length=limits.SPEECH)] | None


class EditData(_Strict):
    what: Editable
    unit: Annotated[int, Field(ge=0, lt=limits.UNITS_A_BATTLE)]
    value: int
    member: Annotated[int, Field(ge=0, lt=limits.CREW)] | None = None
    name: Annotated[str, Field(max_length=limits.WORD)] = ""
    roll: Annotated[str, Field(max_length=limits.WORD)] = Edit._field_defaults["roll"]
    lasting: bool = False


AnswerList = Annotated[list[AnswerData], Field(fail_fast=True)]
Edits = Annotated[list[EditData], Field(max_length=limits.EDITS, fail_fast=True)]


class InputsData(_Strict):
    scripts: Scripts
    rulings: Annotated[list[bool | Literal["roll"]], Field(fail_fast=True)] | None = None
    answers: AnswerList = Field(default_factory=list)
    edits: Edits = Field(default_factory=list)


class TurnData(InputsData):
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
    turns: Annotated[list[InputsData], Field(max_length=limits.TURNS, fail_fast=True)]
    mission: Annotated[str, Field(max_length=limits.PATH)]
    showing: Annotated[float, Field(ge=0, le=limits.TURNS)]
    delegated: Annotated[list[Squadron], Field(max_length=2 * limits.SQUADRONS_A_SIDE)]
    committed: Scripts
    answers: AnswerList = Field(default_factory=list)
    edits: Edits = Field(default_factory=list)
    stops_at: Annotated[list[Kind], Field(max_length=len(KINDS))] = Field(default_factory=list)
    asking: Annotated[list[QuestionData], Field(fail_fast=True)] = Field(default_factory=list)
    aided: bool = False
    drafts: Annotated[list[DraftData], Field(max_length=limits.SQUADRONS_A_SIDE)]
    selected: Squadron
    card: Annotated[int, Field(ge=0, lt=limits.SCRIPT)]
