"""What the music should be doing at a moment of a turn. It knows only what has been shown by then."""

from functools import lru_cache
from operator import attrgetter

from game.rules.battle import Board, Unit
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
    """The share that is left of a side's hulls, in which a lone ship or a party counts no more than its able crew."""
    left = whole = 0.0
    for stats, squadron in zip(board.stats, board.squadrons, strict=True):
        if squadron.side == side:
            worth, units = stats.full_hull or 1, squadron.survivors
            whole += worth * len(stats.units)
            if stats.full_hull and len(stats.units) > 1:
                left += sum(map(attrgetter("hull"), units))
            else:
                left += sum(min(unit.hull or worth, worth * _able_share(unit)) for unit in units)
    return left / whole


def _able_share(unit: Unit) -> float:
    return len(able(unit.out)) / len(unit.out) if unit.out else 1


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
