"""When in a turn each of its captions is told."""

from collections.abc import Iterable
from typing import NamedTuple

from game.report.caption import Caption, Moment
from game.ui.stage.timeline import Timeline


class Told(NamedTuple):
    start: float
    """In the timeline's seconds. It stands until the next one starts, or the turn ends."""
    caption: Caption


def time_of(moment: Moment, timeline: Timeline) -> float:
    """When the picture shows it. A move is told once it is plain where it leads."""
    beats = timeline.beats
    times: dict[Moment, float] = {
        "orders": 0,
        "fire": timeline.settles,
        "losses": beats["apply"].end,
        "blast": timeline.blast,
        "moves": (beats["move"].start + beats["move"].end) / 2,
        "news": beats["news"].start,
    }
    return min(times[moment], timeline.duration)


def timed(captions: Iterable[Caption], timeline: Timeline) -> tuple[Told, ...]:
    return tuple(Told(time_of(caption.moment, timeline), caption) for caption in captions)
