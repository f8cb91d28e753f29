"""Saying no to a client."""

from typing import Literal

from game.errors import UserError

Why = Literal[
    "malformed",
    "oversized",
    "too_fast",
    "repeated",
    "stale",
    "wrong_seat",
    "taken",
    "not_now",
    "illegal",
    "shut_out",
    "full",
    "failed",
]


class RefusalError(UserError):
    """A message that has changed nothing. `why` is for programs, and its words are for people."""

    def __init__(self, why: Why, words: str) -> None:
        super().__init__(words)
        self.why = why
