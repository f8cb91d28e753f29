"""Which of a turn's questions are put to the people at one screen."""

from collections.abc import Collection
from dataclasses import dataclass

from game.report.roster import Roster
from game.rules.questions import ROLLS, Kind, Question
from game.rules.ruleset import Ruleset

CHOICES: tuple[Kind, ...] = ("details", "bank", "move")
"""The rules ask these only where they leave them to people."""
POOLS: tuple[Kind, ...] = ("order", "save")
REAL_DICE = {
    "off": ("The game's", "The game rolls every die."),
    "own": ("Own side", "People roll their own side's orders and Saves."),
    "pools": ("All pools", "Every order and Save waits for a person, the computer's too."),
    "every": ("Every roll", "Every die waits for a person, down to each shot and defence."),
}
"""Each setting's title, and what it means."""
_TYPED: dict[str, tuple[Kind, ...]] = {"off": (), "own": POOLS, "pools": POOLS, "every": ROLLS}


def is_for_a_table(rules: Ruleset) -> bool:
    """Whether these rules leave anything for people to settle in the course of a turn."""
    return rules.move_after_roll or rules.bank_at_roll or rules.speech == "counted" or rules.npc_deaths == "ruled"


def kinds_asked(rules: Ruleset, real_dice: str, people: bool) -> tuple[Kind, ...]:
    """Where there is a game master."""
    rulings: tuple[Kind, ...] = ("wound",) if people else ()
    return (*(CHOICES if is_for_a_table(rules) else ()), *rulings, *_TYPED[real_dice])


@dataclass(frozen=True)
class Asked:
    roster: Roster
    people: Collection[int]
    delegated: Collection[int]
    real_dice: str

    def __call__(self, question: Question) -> bool:
        """Of the kinds that are asked at all. The computer makes its own choices."""
        if question.kind == "wound" or (question.kind in ROLLS and self.real_dice in ("pools", "every")):
            return True
        return question.side in self.people and self.roster.squadron_of[question.unit] not in self.delegated
