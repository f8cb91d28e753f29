"""The choices that a turn puts to people, in words. The window and the phone both offer these."""

from typing import NamedTuple

from game.rules.questions import BY_THE_RULES, Answer, Question
from game.rules.ruleset import Ruleset
from game.text import counted

SAVE_RULE = "Whoever rolls the fewest successes is knocked out."


class Ruling(NamedTuple):
    answer: Answer
    title: str
    note: str


def deadly_faces(rules: Ruleset) -> str:
    most = rules.npc_dies_up_to
    return f"1–{most} dies" if most > 1 else "1 dies" if most else "no roll kills"


def rulings(rules: Ruleset, turns: int) -> list[Ruling]:
    """On a wound that would keep an NPC out for so many turns."""
    certain = {"never": "they live", "always": "they die"}.get(rules.npc_deaths)
    return [
        Ruling(False, "Knocked out", f"for {counted(turns, 'turn')}"),
        Ruling(True, "Dies", "for good"),
        Ruling(BY_THE_RULES, "By the rules" if certain else "Roll for it", certain or deadly_faces(rules)),
    ]


def bank_words(question: Question) -> str:
    plotted = question.pool.bank if question.pool else 0
    return f"The bank holds {question.size:,}, and the script spends {plotted or 'none'}."
