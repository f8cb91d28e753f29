"""The choices that a turn puts to people, in words. The window and the phone both offer these."""

from typing import NamedTuple

from game.rules.battle import Board
from game.rules.questions import BY_THE_RULES, Answer, Question
from game.rules.ranges import shifted
from game.rules.ruleset import Ruleset
from game.rules.terms import MOVES, Move
from game.text import counted, spaced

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


def move_leads(board: Board, squadron: int, target: int) -> dict[Move, str]:
    """Where each move would take the squadron, such as "to Close"."""
    band, way = board.band(squadron, target), "towards" if board.rules.move_distance else "to"
    goals = {move: shifted(board.rules, band, move) for move in MOVES}
    return {move: f"{'at' if goal == band else way} {spaced(goal).title()}" for move, goal in goals.items()}


def bank_words(question: Question) -> str:
    plotted = question.pool.bank if question.pool else 0
    return f"The bank holds {question.size:,}, and the script spends {plotted or 'none'}."
