"""What a rehearsal found besides the harm done, as figures with their words."""

from game.odds.rehearsal import Spread
from game.report import objectives
from game.rules.battle import Board
from game.text import percent


def rehearsal_notes(board: Board, spread: Spread) -> list[tuple[str, str]]:
    """Such as ("62%", "to get there"). What cannot happen is left out."""
    notes = []
    for task, (met, failed) in zip(board.tasks, spread.objectives, strict=True):
        for chance, state in ((met, "met"), (failed, "failed")) if task.state == "open" else ():
            notes += [(percent(chance), f"“{objectives.title(board, task)}” {state}")] * (chance > 0)
    for fortunes, who in ((spread.own, "you get away"), (spread.enemy, "they get away")):
        notes += [(percent(fortunes.withdrew), who)] * (fortunes.withdrew > 0)
    if spread.arrives is not None and not spread.own.withdrew:
        notes.append((percent(spread.arrives), "to end where planned"))
    if spread.spilled >= 0.5:
        notes.append((f"{spread.spilled:,.0f}", f"{'damage' if board.rules.volleys else 'Disposition'} to others"))
    return notes
