"""Remembering what has been worked out about a squadron, for no longer than its battle lasts."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple, cast

from game.rules.stats import SquadronStats

Rest = TypeVarTuple("Rest")
Answer = TypeVar("Answer")
MOST_ANSWERS = 1024
"""For one squadron. Beyond that, they are all worked out afresh."""


def kept_with_stats(work: Callable[[SquadronStats, *Rest], Answer]) -> Callable[[SquadronStats, *Rest], Answer]:
    """Like `lru_cache`, whose keys would hold old battles in memory."""

    @wraps(work)
    def kept(stats: SquadronStats, *rest: *Rest) -> Answer:
        answer = stats.worked_out.get(key := (work, rest))
        if answer is None:
            if len(stats.worked_out) >= MOST_ANSWERS:
                stats.worked_out.clear()
            answer = stats.worked_out[key] = work(stats, *rest)
        return cast(Answer, answer)

    return kept
