"""Looking for changes to files, off the frame's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.loading import load_lesson
from game.lessons.watching import Watched
from game.rules.ruleset import Ruleset

T = TypeVar("T")
INTERVAL = 0.5
"""Seconds from the end of one look to the next."""

_worker = ThreadPoolExecutor(1, "files")


class Poll(Generic[T]):
    def __init__(self, look: Callable[[], T | None], at_once: bool = False) -> None:
        self._look, self._wait = look, 0.0 if at_once else INTERVAL
        self._looking: Future[T | None] | None = None

    def news(self, seconds: float) -> T | None:
        """Call it in each frame. It gives each answer of `look` once, and looks again at once after one."""
        if self._looking is None:
            self._wait -= seconds
            if self._wait <= 0:
                self._looking = _worker.submit(self._look)
        elif self._looking.done():
            looked, self._looking = self._looking, None
            self._wait = INTERVAL if looked.result() is None else 0.0
            return looked.result()
        return None


def open_watched(path: Path, rules: Ruleset | None) -> tuple[Lesson, Poll[Lesson | UserError]]:
    """The lesson now, and its news: the lesson as it is edited, or its faults. Raises those that it has now."""
    watched = Watched(path, partial(load_lesson, rules=rules))
    if isinstance(watched.latest, UserError):
        raise watched.latest
    return watched.latest, Poll(watched.news)
