"""The table as anyone in the room may know it. It is immutable, so the window reads it without waiting."""

from typing import NamedTuple

from game.table.room import Options, Person
from game.text import listed

MOST_NAMED = 3


class Guest(NamedTuple):
    id: int
    name: str
    seats: tuple[str, ...]
    present: bool
    wants_master: bool

    @classmethod
    def of(cls, person: Person) -> "Guest":
        return cls(person.id, person.name, person.seats, person.present, person.wants_master)


class Wait(NamedTuple):
    person: int
    name: str
    doing: str
    """As in "waiting for Maya to roll"."""
    side: int
    present: bool
    ends: float | None = None
    """By the table's clock, when the computer will act for them."""


class Overview(NamedTuple):
    code: str
    people: tuple[Guest, ...]
    """Those who have joined, and the host if they have a seat."""
    options: Options
    started: bool
    waits: tuple[Wait, ...] = ()

    def holder(self, seat: str) -> Guest | None:
        return next((each for each in self.people if seat in each.seats), None)

    @property
    def waiting_words(self) -> str:
        """Such as "Waiting for Maya and Omar to roll", or nothing."""
        if self.options.paused:
            return "The table is paused"
        names: dict[str, list[str]] = {}
        for wait in self.waits:
            names.setdefault(wait.doing, []).append(wait.name)
        parts = [f"{some_of(each)} to {doing}" for doing, each in names.items()]
        return f"Waiting for {', and '.join(parts)}" if parts else ""


def some_of(names: list[str], most: int = MOST_NAMED) -> str:
    shown = most - 1
    return listed(names if len(names) <= most else [*names[:shown], f"{len(names) - shown} more"])
