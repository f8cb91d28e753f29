"""What a choice led to. A run's log is all of these, in order, and its ending is told from them."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "entered",  # a sector
    "jumped",  # name: the place
    "event",  # key; amount: which choice, from 0; officer: who rolled; name: "outcome", "success" or "failure"
    "epilogue",  # name: the line, with its names filled in; key: "won" if only that ending tells it
    "battle",  # amount: its place in the run's battles; name: its title
    "salvage",  # amount
    "hull",  # amount; name: the ship
    "pursuit",  # amount: the jumps that it gained
    "charted",
    "module",  # key
    "module_lost",  # key
    "refit",  # key
    "escort",  # key; name
    "escort_lost",  # key; name
    "escort_sold",  # key; name
    "no_room",  # key: "escort" or "officer"; amount: the salvage taken instead
    "joined",  # officer
    "left",  # officer
    "succeeded",  # officer: who is now the captain
    "experience",  # officer; amount
    "promoted",  # officer; amount: the new rank
    "trait",  # officer; key
    "die",  # officer; key: the skill
    "recovered",  # officer; amount: the wound's roll
    "scarred",  # officer; key; amount: the wound's roll, or 0 if there was none
    "healed",  # officer; key
    "died",  # officer; amount: the wound's roll
    "rival_destroyed",  # key
    "rival_escaped",  # key; name: the weapon that they will refit against, if they are coming back
    "ended",  # key: "won", "destroyed" or "taken"
]


@dataclass(frozen=True)
class Happening:
    kind: Kind
    key: str = ""
    name: str = ""
    amount: int = 0
    officer: int | None = None
    sector: int = 0
    place: int = 0
    battle: int | None = None
    """The battle that it came of, by its place in the run's battles."""
    turn: int = 0
    """Of that battle: the one in which an officer was last knocked out, or an escort was lost."""
