"""The rolls and choices at which a turn can stop, so that a person can settle them.

A turn that stops is not kept half played. It is resolved again from its start with the answers so far, and as its dice
are the same up to the question, it goes on from there.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from game import limits
from game.rules.legality import IllegalScriptError
from game.rules.terms import MOVES

Kind = Literal["order", "shot", "defence", "save", "lot", "death", "wound", "move"]
"""`order` and `save` are pools, answered by their successes. `shot`, `defence`, `death` (an NPC's die) and `lot` (a
place among the tied, from 0) are answered by the number rolled. `wound` asks whether an NPC's wound is fatal, and
`move` asks for a Maneuver's move, now that it has succeeded."""
KINDS: tuple[Kind, ...] = get_args(Kind)
Answer = int | bool | str | None
"""`None` leaves a roll to the game's own dice, and a move as it was plotted."""
Answers = Mapping[tuple[Kind, int], Answer]
"""By each question's `key`."""


class Question(NamedTuple):
    kind: Kind
    number: int
    """How many of its kind came before it in the turn."""
    side: int
    unit: int
    member: int | None = None
    size: int = 0
    """A pool's dice, a shot's or a defence's rating, the number in a lot, a die's sides, or a wound's turns."""

    @property
    def key(self) -> tuple[Kind, int]:
        return self.kind, self.number

    @property
    def options(self) -> Sequence[Answer]:
        match self.kind:
            case "order" | "save":
                return range(limits.SUCCESSES + 1)
            case "shot" | "defence":
                return range(self.size + 1)
            case "lot":
                return range(self.size)
            case "death":
                return range(1, self.size + 1)
            case "wound":
                return False, True
            case "move":
                return MOVES

    def objection(self, answer: Answer) -> str | None:
        """Why this is no answer to the question, or `None` if it is one."""
        options = self.options
        left_to_the_game = answer is None and self.kind != "wound"
        if left_to_the_game or (type(answer) is type(options[0]) and answer in options):
            return None
        if isinstance(options, range):
            return f"The {self.kind} roll must be a whole number from {options[0]} to {options[-1]:,}."
        return f"The answer on a {self.kind} must be one of {', '.join(map(str, options))}."


class TurnStoppedError(Exception):
    """The turn can go no further until its open questions are answered."""


class Referee:
    """Gives one turn the answers that people have given, and notes the questions that are still open."""

    def __init__(self, answers: Answers, stops_at: Callable[[Question], bool]) -> None:
        self._answers, self._stops_at = answers, stops_at
        self._asked = Counter[Kind]()
        self.open: list[Question] = []

    def ask(self, kind: Kind, side: int, unit: int, member: int | None = None, size: int = 0) -> Answer:
        question = Question(kind, self._asked[kind], side, unit, member, size)
        self._asked[kind] += 1
        if question.key not in self._answers:
            if self._stops_at(question):
                self.open.append(question)
            return None
        answer = self._answers[question.key]
        if reason := question.objection(answer):
            raise IllegalScriptError(reason)
        return answer

    def is_open(self, kind: Kind) -> bool:
        """Whether the question of this kind that was asked last awaits its answer."""
        return bool(self.open) and self.open[-1].key == (kind, self._asked[kind] - 1)

    def wait_for(self, *kinds: Kind) -> None:
        """Stop the turn if a question of these kinds is open. A step asks all that it can before it waits."""
        if any(question.kind in kinds for question in self.open):
            raise TurnStoppedError
