"""The rolls and choices at which a turn can stop, so that a person can settle them.

A turn that stops is not kept half played. It is resolved again from its start with the answers so far, and as its dice
are the same up to the question, it goes on from there.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from game import limits
from game.rules.modifiers import NamedDice
from game.rules.pool import Pool
from game.rules.terms import MOVES
from game.text import is_plain

Kind = Literal["words", "details", "bank", "order", "shot", "defence", "save", "lot", "death", "wound", "move"]
"""`order` and `save` are pools, answered by their successes. `shot`, `defence`, `death` (an NPC's die) and `lot` (a
place among the tied, from 0) are answered by the number rolled. `words` asks what a speaker says, `details` how many
details that has, `bank` how many banked dice to spend, `wound` whether an NPC's wound is fatal, and `move` for a
Maneuver's move, now that it has succeeded."""
KINDS: tuple[Kind, ...] = get_args(Kind)
BEFORE_THE_DICE: tuple[Kind, ...] = ("words", "details", "bank", "order")
"""A unit is asked these one after another, and nobody's order is rolled until all are answered."""
ROLLS: tuple[Kind, ...] = ("order", "shot", "defence", "save", "lot", "death")
RULINGS: tuple[Kind, ...] = ("details", "wound")
BY_THE_RULES = "roll"
"""As a ruling on a wound: the ruleset's `npc_deaths` decides."""
Answer = int | bool | str | None
"""`None` leaves a roll to the game's own dice, and a choice as it was plotted."""
Key = tuple[Kind, int]
"""A question's kind and number."""
Answers = Mapping[Key, Answer]


class Question(NamedTuple):
    kind: Kind
    number: int
    """How many of its kind came before it in the turn."""
    side: int
    unit: int
    member: int | None = None
    size: int = 0
    """A pool's dice, a shot's or a defence's rating, the number in a lot, a die's sides, a wound's turns, the dice in
    the bank, or the most details that count."""
    pool: Pool | None = None
    """The order's dice as they stand, before it is rolled."""
    modifiers: tuple[NamedDice, ...] = ()
    words: str = ""
    """A Speech's."""
    tied: tuple[int, ...] = ()
    """In a lot for the lowest Save, the members. In one for who moves first, none."""

    @property
    def key(self) -> Key:
        return self.kind, self.number

    @property
    def left_to_the_game(self) -> Answer:
        """The answer that settles it as if nobody had been asked."""
        return BY_THE_RULES if self.kind == "wound" else None

    @property
    def options(self) -> Sequence[Answer]:
        """For `words`, which may be any, there are none."""
        match self.kind:
            case "order" | "save":
                return range(limits.SUCCESSES + 1)
            case "shot" | "defence" | "details" | "bank":
                return range(self.size + 1)
            case "lot":
                return range(self.size)
            case "death":
                return range(1, self.size + 1)
            case "wound":
                return False, True, BY_THE_RULES
            case "move":
                return MOVES
            case "words":
                return ()

    def objection(self, answer: Answer) -> str | None:
        """Why this is no answer to the question, or `None` if it is one."""
        options = self.options
        if answer is None and self.kind != "wound":
            return None
        if self.kind == "words":
            sound = isinstance(answer, str) and len(answer) <= limits.SPEECH and is_plain(answer)
            return None if sound else f"A Speech is plain text of at most {limits.SPEECH} characters."
        if isinstance(options, range):
            what = f"{self.kind} roll" if self.kind in ROLLS else f"count of {_COUNTED[self.kind]}"
            sound = type(answer) is int and answer in options
            return None if sound else f"The {what} must be a whole number from {options[0]} to {options[-1]:,}."
        if any(type(answer) is type(option) and answer == option for option in options):
            return None
        return f"The answer on a {self.kind} must be one of {', '.join(map(str, options))}."


_COUNTED = {"details": "details", "bank": "banked dice"}
