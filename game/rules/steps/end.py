"""Step 8: is the battle over?"""

from operator import attrgetter

from game.rules.battle import Outcome
from game.rules.turn_state import TurnState

WEAPON = attrgetter("stats.weapon")


def outcome(turn: TurnState) -> Outcome | None:
    remaining = [squadron for squadron in turn.squadrons if squadron.units]
    if not remaining:
        return Outcome(None, "both_lost")
    if remaining[0].side == remaining[-1].side:
        return Outcome(remaining[0].side, "victory")
    if turn.rules.volleys and not any(map(WEAPON, remaining)):
        return Outcome(None, "unarmed")
    if turn.board.turn + 1 >= turn.board.turn_limit:
        return Outcome(None, "turn_limit")
    return None
