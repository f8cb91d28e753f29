"""The keys that a lesson adds to a scenario."""

from typing import Annotated, get_args

import pydantic
from pydantic import model_validator

from game import limits
from game.content.designs import Name
from game.content.fields import choice, items, or_just, text
from game.content.map_schema import Turns
from game.content.validation import Schema
from game.dials.setting import SIDES
from game.lessons.lesson import Extreme, PanelKind, StageKind

Sentences = Annotated[str, text(600)]
Phrase = Annotated[str, text(200)]
DialValues = dict[str, Phrase]


class OptionSchema(Schema):
    say: Phrase
    value: Phrase = ""


class ControlSchema(Schema):
    dial: Phrase
    label: Name = ""
    values: Annotated[list[Phrase], items(2, limits.SWEEP_VALUES, "values")] | None = None


Controlled = Annotated[ControlSchema, or_just("dial")]


class PanelSchema(Schema):
    panel: Annotated[PanelKind, choice(get_args(PanelKind))]
    title: Phrase = ""
    side: Annotated[str, choice(SIDES)] = SIDES[0]
    set: DialValues = pydantic.Field(default_factory=dict)
    figure: Phrase = ""
    across: Controlled | None = None


class GoalSchema(Schema):
    say: Phrase
    figure: Phrase
    at_least: Phrase = ""
    at_most: Phrase = ""
    best: Annotated[Extreme, choice(get_args(Extreme))] | None = None


class StepSchema(Schema):
    tell: Sentences = ""
    predict: Sentences = ""
    challenge: Sentences = ""
    options: Annotated[list[Annotated[OptionSchema, or_just("say")]], items(2, 4, "options")] | None = None
    right: Phrase = "most"
    goals: Annotated[list[GoalSchema], items(1, 3, "goals")] | None = None
    reveal: Sentences = ""
    note: Sentences = ""
    set: DialValues = pydantic.Field(default_factory=dict)
    controls: Annotated[list[Controlled], items(0, 4, "controls")] | None = None
    stage: Annotated[StageKind, choice(get_args(StageKind))] = "map"
    turns: Turns | None = None
    show: Annotated[list[Annotated[PanelSchema, or_just("panel")]], items(0, 2, "panels")] | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> "StepSchema":
        if sum(map(bool, (self.tell, self.predict, self.challenge))) != 1:
            raise ValueError("needs one of 'tell: ...', 'predict: ...' or 'challenge: ...'")
        if bool(self.predict) != bool(self.options):
            raise ValueError("'predict' and 'options' go together; give both or neither")
        if bool(self.challenge) != bool(self.goals) or (self.challenge and not self.controls):
            raise ValueError("a 'challenge' needs 'goals' and 'controls', and nothing else has 'goals'")
        return self


class LessonSchema(Schema):
    set: DialValues = pydantic.Field(default_factory=dict)
    steps: Annotated[list[StepSchema], items(1, limits.STEPS, "steps")]
