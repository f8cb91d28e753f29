"""What a seat can ask the host to do."""

from collections.abc import Mapping
from typing import NamedTuple

from game import limits
from game.errors import UserError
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


class Undo(NamedTuple):
    """Take back the turn that has stopped or else the last one played, with the scripts plotted for it."""


Intent = Commit | Delegate | Reply | Undo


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
