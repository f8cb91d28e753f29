"""The rules' vocabularies."""

from typing import Literal, get_args

Size = str
Weapon = str
Defence = str
Band = str
"""A ruleset's own words: the keys of its `hulls`, `weapons` and `bands`, and its `defences`."""
BandMove = Literal["closer", "hold", "farther"]
Move = Literal[BandMove, "withdraw"]
NpcDeaths = Literal["never", "always", "chance", "ruled"]
Fate = Literal["destroyed", "broken"]
AtLimit = Literal["draw", "losses"]
SpeechRule = Literal["details", "salient", "counted"]
Ending = Literal["victory", "both_lost", "turn_limit", "unarmed", "objectives", "withdrawal", "quiet"]
Station = tuple[int, int]

MOVES: tuple[Move, ...] = get_args(BandMove)
"""Those that every ruleset has."""
ALL_MOVES: tuple[Move, ...] = get_args(Move)
SKILLS = ("attack", "maneuver", "evade", "save")


def other_side(side: int) -> int:
    """For naming or colouring the enemy. To find its squadrons, ask `Board.enemies_of`."""
    return 1 - side
