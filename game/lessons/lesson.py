"""A lesson, as its file gives it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.dials.setting import Value
from game.rules.scenario import Scenario

Dials = tuple[tuple[str, Value], ...]
"""Dials and where they are set. Later ones have the last word."""
StageKind = Literal["map", "volley", "turns"]
PanelKind = Literal["damage", "successes", "bars", "options", "dice", "bridge", "cards", "triangle"]
Extreme = Literal["most", "least"]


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


class Control(NamedTuple):
    dial: str
    label: str
    values: tuple[Value, ...]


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
    """With `options` it asks for a prediction, with `goals` it is a challenge, and with neither it only tells."""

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


@dataclass(frozen=True)
class Lesson:
    scenario: Scenario
    steps: tuple[Step, ...]
