"""A lesson, as its file gives it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.content.document import Node
from game.dials.setting import Value
from game.rules.scenario import Scenario

Dials = tuple[tuple[str, Value], ...]
"""Dials and where they are set. Later ones have the last word."""
StageKind = Literal["map", "volley", "turns"]
LivePanel = Literal["pools", "by_distance", "by_weapon", "approach"]
"""Those that follow a dragged ship in every frame."""
PanelKind = Literal[
    "damage", "successes", "attack", "bars", "options", "dice", "bridge", "cards", "triangle", LivePanel
]
MapMark = Literal["bands", "fire", "reach", "arcs"]
Extreme = Literal["most", "least"]
StepKind = Literal["tell", "predict", "ask", "experiment", "challenge"]
Rolled = Literal["successes", "damage"]


class Term(NamedTuple):
    name: str
    """Of a measure, or of a dial."""
    dials: Dials = ()


class Ratio(NamedTuple):
    above: Term
    below: Term


Figure = Term | Ratio | float
Words = tuple[str | Term | Ratio, ...]


class Option(NamedTuple):
    say: Words
    value: Figure
    why: Words = ()
    """What is said to someone who chooses it, if it is wrong."""
    marked: bool = False
    """As the right one, by the author."""


class Mistake(NamedTuple):
    value: Figure
    why: Words


class TypedNumber(NamedTuple):
    answer: Figure
    is_share: bool
    within: float
    relative: bool
    """Whether `within` is a share of the answer."""
    mistakes: tuple[Mistake, ...]


class Experiment(NamedTuple):
    rolled: Rolled
    side: int
    at_least: Figure
    rolls: int
    """For each student of a class."""


class Control(NamedTuple):
    dial: str
    label: str
    values: tuple[Value, ...]
    named: tuple[tuple[str, Value], ...] = ()
    """A few of its values that go by names. If it has any, a class votes among these."""


class Panel(NamedTuple):
    kind: PanelKind
    title: Words = ()
    side: int = 0
    dials: Dials = ()
    figure: Figure = 0.0
    across: Control | None = None


class Goal(NamedTuple):
    say: Words
    figure: Figure
    at_least: Figure | None
    at_most: Figure | None
    best: Extreme | None
    """The most or least that the step's controls allow, among the settings that meet its other goals."""


@dataclass(frozen=True)
class Step:
    """With `options` or a `number` it asks a question, which an `experiment` may then test."""

    text: Words
    dials: Dials
    stage: StageKind
    turns: int | None = None
    controls: tuple[Control, ...] = ()
    panels: tuple[Panel, ...] = ()
    note: Words = ()
    options: tuple[Option, ...] = ()
    right: Figure | Extreme = "most"
    goals: tuple[Goal, ...] = ()
    reveal: Words = ()
    kind: StepKind = "tell"
    number: TypedNumber | None = None
    experiment: Experiment | None = None
    idea: Words = ()
    """What the step is about, for the teacher's report."""
    marks: tuple[MapMark, ...] = ()
    """With any, its stage is a map that holds still, on which ships are dragged."""
    hint: Words = ()
    """For someone whose setting has failed the challenge."""

    @property
    def asks(self) -> bool:
        return bool(self.options or self.number)


@dataclass(frozen=True)
class Lesson:
    scenario: Scenario
    steps: tuple[Step, ...]
    written: Node = field(compare=False, repr=False)
    """The keys of its file that are not its scenario's."""
    borrowing: str = field(default="", compare=False)
    """A sentence on what the ruleset that it was opened under had to be lent, if anything."""
