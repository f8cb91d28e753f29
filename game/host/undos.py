"""What a game master could take back, each with words that say what would go."""

from typing import Literal, NamedTuple

from game.host.intents import Undo, UndoAnswer, UndoChange
from game.host.views import Undoable
from game.report.roster import Roster
from game.report.rulings import answer_words, edit_words
from game.rules.questions import ROLLS, RULINGS


class TakingBack(NamedTuple):
    what: Literal["change", "answer", "turn"]
    title: str
    words: str
    intent: Undo | UndoChange | UndoAnswer


def undos(roster: Roster, undoable: Undoable) -> list[TakingBack]:
    """The smallest first."""
    found = []
    if undoable.change:
        words = edit_words(roster, undoable.change)
        found.append(TakingBack("change", "Undo the change", words[0].upper() + words[1:], UndoChange()))
    if answer := undoable.answer:
        thing = "roll" if answer.kind in ROLLS else "ruling" if answer.kind in RULINGS else "choice"
        found.append(TakingBack("answer", f"Undo the {thing}", answer_words(roster, answer), UndoAnswer()))
    for turn in undoable.turns:
        latest = undoable.turns[0]
        title = f"Undo turn {turn}" if turn == latest else f"Undo turns {turn} and {latest}"
        words = f"Back to the start of turn {turn}, before any plotting."
        found.append(TakingBack("turn", title, words, Undo(turn)))
    return found
