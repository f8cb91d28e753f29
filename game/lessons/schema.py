"""The keys that a lesson adds to a scenario."""

from typing import Annotated, get_args

import pydantic
from pydantic import model_validator

from game import limits
from game.content.designs import Name
from game.content.fields import choice, flag, items, or_just, text, whole
from game.content.map_schema import Point, Turns
from game.content.validation import Schema
from game.dials.setting import SIDES
from game.lessons.ground_rules import Kept
from game.lessons.lesson import Extreme, MapMark, PanelKind, Rolled, StageKind, StepKind
from game.text import listed

Sentences = Annotated[str, text(600)]
Phrase = Annotated[str, text(200)]
Feedback = Annotated[str, text(240)]
DialValues = dict[str, Phrase]
Side = Annotated[str, choice(SIDES)]
MOST_PLACES = 24
STEP_KINDS: tuple[StepKind, ...] = get_args(StepKind)
_ONLY_WITH = {
    "answer": ("within", "mistakes"),
    "experiment": ("roll", "side", "at_least", "rolls"),
    "challenge": ("hint",),
}


class OptionSchema(Schema):
    say: Phrase
    value: Phrase = ""
    why: Feedback = ""
    right: Annotated[bool, flag()] = False


class MistakeSchema(Schema):
    value: Phrase
    why: Feedback


class ControlSchema(Schema):
    dial: Phrase
    label: Name = ""
    values: Annotated[list[Phrase], items(2, limits.SWEEP_VALUES, "values")] | None = None


Controlled = Annotated[ControlSchema, or_just("dial")]


class PanelSchema(Schema):
    panel: Annotated[PanelKind, choice(get_args(PanelKind))]
    title: Phrase = ""
    side: Side = SIDES[0]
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
    ask: Sentences = ""
    experiment: Sentences = ""
    challenge: Sentences = ""
    idea: Annotated[str, text(limits.REMARK)] = ""
    options: Annotated[list[Annotated[OptionSchema, or_just("say")]], items(2, 4, "options")] | None = None
    right: Phrase = "most"
    answer: Phrase = ""
    within: Phrase = ""
    mistakes: Annotated[list[MistakeSchema], items(1, 4, "mistakes")] | None = None
    roll: Annotated[Rolled, choice(get_args(Rolled))] = "successes"
    side: Side = SIDES[0]
    at_least: Phrase = "1"
    rolls: Annotated[int, whole(1, limits.ROLLS)] = 10
    goals: Annotated[list[GoalSchema], items(1, 3, "goals")] | None = None
    hint: Feedback = ""
    reveal: Sentences = ""
    note: Sentences = ""
    set: DialValues = pydantic.Field(default_factory=dict)
    controls: Annotated[list[Controlled], items(0, 4, "controls")] | None = None
    stage: Annotated[StageKind, choice(get_args(StageKind))] = "map"
    turns: Turns | None = None
    marks: Annotated[list[Annotated[MapMark, choice(get_args(MapMark))]], items(1, 4, "marks")] | None = None
    show: Annotated[list[Annotated[PanelSchema, or_just("panel")]], items(0, 2, "panels")] | None = None

    @property
    def kind(self) -> StepKind:
        return next(kind for kind in STEP_KINDS if getattr(self, kind))

    @model_validator(mode="after")
    def _is_one_kind(self) -> "StepSchema":
        if sum(bool(getattr(self, kind)) for kind in STEP_KINDS) != 1:
            raise ValueError(f"needs one of {listed([f'{kind!r}' for kind in STEP_KINDS], 'or')}, with its words")
        if self.options and self.answer:
            raise ValueError("has both 'options' and a typed 'answer'; give one. To name the right option, use 'right'")
        if not self.experiment and bool(self.predict or self.ask) != bool(self.options or self.answer):
            raise ValueError(
                "'predict' and 'options' go together, as do 'ask' and 'options'; an 'answer' may take their place"
            )
        for owner, keys in _ONLY_WITH.items():
            if (stray := self.model_fields_set.intersection(keys)) and not getattr(self, owner):
                raise ValueError(f"has {min(stray)!r}, which goes only with {owner!r}")
        if "right" in self.model_fields_set and self.answer:
            raise ValueError("has 'right', which goes only with 'options'; a typed 'answer' needs none")
        if "right" in self.model_fields_set and any(each.right for each in self.options or ()):
            raise ValueError("has both its own 'right' and an option marked 'right: yes'; give one")
        if bool(self.challenge) != bool(self.goals) or (self.challenge and not self.controls):
            raise ValueError("a 'challenge' needs 'goals' and 'controls', and nothing else has 'goals'")
        return self


class PlaceSchema(Schema):
    name: Name
    at: Point | None = None
    band: Name = ""
    edge: Name = ""

    @model_validator(mode="after")
    def _is_somewhere(self) -> "PlaceSchema":
        if sum(map(bool, (self.at, self.band, self.edge))) != 1:
            raise ValueError("needs one of 'at: [x, y]', 'band' or 'edge'")
        return self


class LessonSchema(Schema):
    keeps: Annotated[list[Annotated[Kept, choice(get_args(Kept))]], items(0, 4, "rules")] | None = None
    places: Annotated[list[PlaceSchema], items(0, MOST_PLACES, "places")] | None = None
    set: DialValues = pydantic.Field(default_factory=dict)
    steps: Annotated[list[StepSchema], items(1, limits.STEPS, "steps")]
