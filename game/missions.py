"""What a mission's result earns."""

from game.content.missions import Mission
from game.rules.battle import Board
from game.rules.scenario import Scenario

MEDALS = ("victory", "thrift", "flawless")


def medals_for(mission: Mission, fought: Scenario, board: Board) -> list[str]:
    if not board.outcome or board.outcome.winner != 0:
        return []
    cheap = fought.sides[0].credits_used(fought.rules) <= mission.thrift
    whole = not any(each.lost for each in board.squadrons if each.side == 0)
    return [medal for medal, won in zip(MEDALS, (True, cheap, whole), strict=True) if won]
