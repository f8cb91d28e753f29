"""Working something out without stalling a frame."""

import sys
from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event, Thread
from typing import Generic, TypeVar

T = TypeVar("T")
_GRACE = 0.004
"""Seconds that a frame will wait, so that a quick answer never flickers."""

sys.setswitchinterval(0.001)  # a frame waits this long for a busy thread, each time that it needs the interpreter
_worker = ThreadPoolExecutor(1, "odds")


class LatestAnswer(Generic[T]):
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


class BackgroundJob(Generic[T]):
    """The latest of a series of ever better answers, worked out on a thread of its own. `None`s are only pauses."""

    def __init__(self, answers: Iterator[T | None]) -> None:
        self._latest: T | None = None
        self._stopped, self._done = Event(), Future[None]()
        Thread(target=self._work, name="unfolding", args=(answers,), daemon=True).start()

    def _work(self, answers: Iterator[T | None]) -> None:
        try:
            for answer in answers:
                if self._stopped.is_set():
                    break
                self._latest = self._latest if answer is None else answer
            if isinstance(answers, Generator):
                answers.close()
            self._done.set_result(None)
        except Exception as error:
            self._done.set_exception(error)

    @property
    def running(self) -> bool:
        return not self._done.done()

    @property
    def latest(self) -> T | None:
        """Raises whatever the work did."""
        if not self.running:
            self._done.result()
        return self._latest

    def finish(self) -> T | None:
        self._done.result()
        return self._latest

    def stop(self) -> None:
        self._stopped.set()
