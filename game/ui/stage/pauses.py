"""The places in a turn at which its showing waits for people."""

from collections.abc import Iterable
from enum import IntEnum

from game.rules.questions import BEFORE_THE_DICE, Kind, Question


class Pause(IntEnum):
    """Each is named for what has just been shown."""

    ORDERS = 0
    DICE = 1
    FIRE = 2
    BLAST = 3
    CREWS = 4
    """All but the moves."""


_PAUSES: dict[Kind, Pause] = {
    **dict.fromkeys(BEFORE_THE_DICE, Pause.ORDERS),
    "shot": Pause.DICE,
    "defence": Pause.DICE,
    "save": Pause.FIRE,
    "wound": Pause.BLAST,
    "death": Pause.BLAST,
    "lot": Pause.CREWS,
    "move": Pause.CREWS,
}


def pause_for(question: Question) -> Pause:
    return Pause.FIRE if question.tied else _PAUSES[question.kind]


def first_pause(questions: Iterable[Question]) -> Pause | None:
    return min(map(pause_for, questions), default=None)
