"""What a desktop is sent in place of a state. They hold the rules' own values, so both ends need the same `VERSION`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, TypeAdapter

from game.records.schema import InputsData
from game.rules.battle import Battle, Board, Outcome, Plan, Squadron
from game.rules.events import Edited, Event
from game.rules.modifiers import Granted
from game.rules.objectives import Task
from game.rules.orders import Script
from game.rules.questions import Question
from game.rules.turn import Turn
from game.table.overview import Guest, Overview

VERSION = 1
"""Raise it when an event, or anything that a board holds, gains or loses a field."""
_EVENTS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Event)}


class BoardData(NamedTuple):
    """What changes of a board. The rest is as the battle opened."""

    turn: int
    squadrons: tuple[Squadron, ...]
    outcome: Outcome | None
    tasks: tuple[Task, ...]
    quiet: int
    granted: tuple[tuple[Granted, ...], ...]

    @classmethod
    def of(cls, board: Board) -> "BoardData":
        granted = tuple(stats.granted for stats in board.stats)
        return cls(board.turn, board.squadrons, board.outcome, board.tasks, board.quiet, granted)

    def on(self, opening: Board) -> Board:
        stats = tuple(each.granting(granted) for each, granted in zip(opening.stats, self.granted, strict=True))
        changed = {field: value for field, value in self._asdict().items() if field != "granted"}
        return opening._replace(stats=stats, **changed)


class Opening(BaseModel):
    type: Literal["opening"] = "opening"
    scenario: dict[str, Any]
    """As in a record, but without its seed or any scripted orders."""


class TurnData(BaseModel):
    type: Literal["turn"] = "turn"
    before: BoardData
    after: BoardData
    plans: tuple[Plan | None, ...]
    events: list[tuple[str, Any]]
    """Each with the name of its type."""
    questions: list[Question]

    @classmethod
    def of(cls, turn: Turn) -> "TurnData":
        return cls.model_construct(
            before=BoardData.of(turn.before.board),
            after=BoardData.of(turn.after.board),
            plans=turn.before.plans,
            events=[(type(event).__name__, event) for event in turn.events],
            questions=list(turn.questions),
        )

    def on(self, opening: Board) -> Turn:
        """Raises `ValueError` or `KeyError` unless the events are this game's."""
        events = [_reader(name).validate_python(fields) for name, fields in self.events]
        after = Battle(self.after.on(opening), (None,) * len(self.plans))
        return Turn(Battle(self.before.on(opening), self.plans), after, events, self.questions)


@cache
def _reader(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_EVENTS[name])


class Whole(BaseModel):
    """What a record holds. It is sent only once the battle is over."""

    seed: int
    turns: list[InputsData]


class Present(BaseModel):
    """It comes after any turns that have changed, and they take effect with it."""

    type: Literal["present"] = "present"
    overview: Overview
    you: Guest
    may_start: bool
    battle: int
    side: int | None
    moment: str
    marks: list[int]
    """A checksum of each turn that there is to see, so that this differs whenever one of them does."""
    undos: int
    board: BoardData
    changes: list[Edited]
    plans: Mapping[int, Plan]
    committed: Mapping[int, Script]
    last_scripts: Mapping[int, Script]
    plots_for: list[int]
    to_plot: list[int]
    asked: list[Question]
    whole: Whole | None
