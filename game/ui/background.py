"""Working something out without stalling a frame."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")
_GRACE = 0.004
"""Seconds that a frame will wait, so that a quick answer never flickers."""

_worker = ThreadPoolExecutor(1, "odds")


class Latest(Generic[T]):
    """The answer to whichever question was asked last."""

    def __init__(self) -> None:
        self._asked: tuple[Hashable, Future[T]] | None = None

    def answer(self, question: Hashable, work: Callable[[], T]) -> T | None:
        """`None` until it is ready."""
        if self._asked is None or self._asked[0] != question:
            if self._asked:
                self._asked[1].cancel()
            self._asked = question, _worker.submit(work)
            wait([self._asked[1]], _GRACE)
        return self._asked[1].result() if self._asked[1].done() else None
