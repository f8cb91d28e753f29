"""How much of a turn the room has been shown. No phone tells of a thing before the big screen does."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.rules import events as ev
from game.rules.battle import Board
from game.rules.questions import BEFORE_THE_DICE, Kind, Question
from game.rules.turn import Turn


class Stage(IntEnum):
    ORDERS = 0
    DICE = 1
    FIRE = 2
    SAVES = 3
    END = 4


class Shown(NamedTuple):
    turn: int
    """With 0, nothing has happened yet."""
    stage: Stage


_ASKED_AT: dict[Kind, Stage] = {
    **dict.fromkeys(BEFORE_THE_DICE, Stage.ORDERS),
    "shot": Stage.DICE,
    "defence": Stage.DICE,
    "save": Stage.FIRE,
}
_SEEN_AT: dict[type, Stage] = {
    **dict.fromkeys((ev.Edited, ev.ScriptPlotted, ev.Retargeted, ev.OrderRevealed, ev.OrderLost), Stage.ORDERS),
    **dict.fromkeys((ev.DiceRolled, ev.Countered, ev.AttackBlocked), Stage.DICE),
    **dict.fromkeys((ev.ShotFired, ev.AttackLanded, ev.ZoneShook, ev.DispositionChanged), Stage.FIRE),
    **dict.fromkeys((ev.BonusGained, ev.DiceBanked, ev.UnitRemoved), Stage.FIRE),
    **dict.fromkeys((ev.MemberRecovered, ev.SavesRolled, ev.KnockedOut), Stage.SAVES),
}


def stage_reached(questions: Sequence[Question]) -> Stage:
    """By a turn that has stopped on these, or that has none."""
    return min((_ASKED_AT.get(each.kind, Stage.SAVES) for each in questions), default=Stage.END)


def stage_of(event: ev.Event) -> Stage:
    if isinstance(event, ev.Answered):
        return Stage(min(_ASKED_AT.get(event.kind, Stage.SAVES) + 1, Stage.END))
    return _SEEN_AT.get(type(event), Stage.END)


def events_by(turn: Turn, stage: Stage) -> list[ev.Event]:
    return [event for event in turn.events if stage_of(event) <= stage]


def board_at(turn: Turn, stage: Stage) -> Board:
    """Hull and nerve fall with the fire, crew with the Saves, and squadrons move at the end."""
    before, after = turn.before.board, turn.after.board
    if stage < Stage.FIRE:
        return before
    if stage == Stage.END:
        return after
    squadrons = []
    for old, new in zip(before.squadrons, after.squadrons, strict=True):
        out = {unit.id: unit.out for unit in old.units}
        units = [unit for unit in new.survivors if unit.id in out]
        if stage < Stage.SAVES:
            units = [unit._replace(out=out[unit.id]) for unit in units]
        squadrons.append(old._replace(units=tuple(units), lost=new.lost))
    return before._replace(squadrons=tuple(squadrons))
