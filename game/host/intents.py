"""What a seat can ask the host to do."""

from collections.abc import Mapping
from typing import NamedTuple

from game import limits
from game.errors import UserError
from game.rules.events import Edit
from game.rules.orders import WHOLE_BANK, Script
from game.rules.questions import Answer, Question
from game.text import is_plain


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


class Change(NamedTuple):
    """The game master's. It is made as the coming turn begins, so not once that turn's dice have been rolled."""

    edit: Edit


class Undo(NamedTuple):
    """Take back a turn and all since, with the scripts plotted for it. Its changes wait to be made again."""

    turn: int | None = None
    """With none, the turn that has stopped or else the last one played."""


class UndoChange(NamedTuple):
    """Take back the last change that waits for the coming turn."""


class UndoAnswer(NamedTuple):
    """Ask again for the last typed roll, ruling or choice, of this turn or the one before."""


Intent = Commit | Delegate | Reply | Change | Undo | UndoChange | UndoAnswer


class RefusedError(UserError):
    """An intent that the seat may not make now. It has changed nothing."""


def why_unrecordable(script: Script) -> str | None:
    """The rules would play such a script, but no record or save could hold the battle afterwards."""
    for number, order in enumerate(script.orders, 1):
        if order.member is not None and not 0 <= order.member < limits.CREW:
            return f"Order {number}: a member's place must be from 0 to {limits.CREW - 1}."
        if order.bank > WHOLE_BANK:
            return f"Order {number} cannot take more than {WHOLE_BANK:,} banked dice."
        if not is_plain(order.words):
            return f"Order {number}: its words must be plain text, with no control characters."
    return None
