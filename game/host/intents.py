"""What a seat can ask the host to do."""

from collections.abc import Mapping
from typing import NamedTuple

from game.errors import UserError
from game.rules.orders import Script
from game.rules.questions import Answer, Question


class Commit(NamedTuple):
    """Scripts for some or all of the squadrons that the seat has to plot. They are binding."""

    scripts: Mapping[int, Script]


class Delegate(NamedTuple):
    """Hand a squadron to the computer, or take it back."""

    squadron: int
    to_computer: bool = True


class Reply(NamedTuple):
    """Answers to some or all of the questions on which the turn has stopped."""

    answers: Mapping[Question, Answer]


class Undo(NamedTuple):
    """Take back the turn that has stopped or else the last one played, with the scripts plotted for it."""


Intent = Commit | Delegate | Reply | Undo


class RefusedError(UserError):
    """An intent that the seat may not make now. It has changed nothing."""
