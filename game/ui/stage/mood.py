"""What the music should be doing at a moment of a turn. It knows only what has been shown by then."""

from functools import lru_cache

from game.rules.battle import Board
from game.rules.crew import able
from game.ui.sound.catalogue import CALM, Mood
from game.ui.stage.timeline import Timeline

APPROACH = Mood(approach=1)
SKIRMISH = Mood(approach=0.9, drive=0.85)
BATTLE = Mood(approach=0.8, drive=1, theme=1)
CRISIS = Mood(approach=0.7, drive=1, theme=0.8, crisis=1)
BLOODIED, LAST_STAND = 0.85, 0.45
"""The weaker side's share of its strength, below which the theme comes in, and then the crisis."""


def _strength(board: Board, side: int) -> float:
    """What is left of a side's hulls or of its crews, whichever is less. Bigger ships count for more."""
    left = whole = 0.0
    for stats, squadron in zip(board.stats, board.squadrons, strict=True):
        if squadron.side == side:
            worth = stats.full_hull or 1
            whole += worth * len(stats.units)
            for unit in squadron.survivors:
                crew = len(able(unit.out)) / len(unit.out) if any(unit.out) else 1
                left += min(unit.hull or worth, worth * crew)
    return left / whole


@lru_cache(maxsize=2)
def _weaker(timeline: Timeline) -> tuple[float, float]:
    """Before the turn, and after it."""
    before, after = (min(_strength(board, 0), _strength(board, 1)) for board in (timeline.before, timeline.after))
    return before, after


def decided_at(timeline: Timeline) -> float:
    """When the last turn has shown how the battle ends."""
    return timeline.beats["rest"].start - 0.4


def mood_at(timeline: Timeline, time: float) -> Mood:
    if timeline.after.outcome and time >= decided_at(timeline):
        return CALM if time >= timeline.duration else Mood()
    before, after = _weaker(timeline)
    weaker = after if time >= timeline.beats["saves"].end else before
    if weaker < LAST_STAND:
        return CRISIS
    firing = bool(timeline.salvos) and time >= timeline.beats["apply"].start
    if not firing and (timeline.before.turn == 0 or timeline.before.quiet > 1 or before == 1):
        return APPROACH
    return BATTLE if weaker < BLOODIED else SKIRMISH
