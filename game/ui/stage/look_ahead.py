"""Getting the next turn ready while the last is still being shown."""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from threading import Event
from time import perf_counter

from game.ui.stage.staged_turn import StagedTurn

A_SLICE, NO_FRAMES = 0.002, 0.25
"""Seconds: of flying in each frame, and without a frame before it stops waiting for one."""


class LookAhead:
    """It flies a little in each frame, as threads share one interpreter. With no frames coming, it flies on."""

    def __init__(self, worker: Executor, stage: Callable[[], StagedTurn | None]) -> None:
        self.staging = True
        """It is at the part of the work that cannot pause."""
        self.turn: StagedTurn | None = None
        """Once its fight has been flown."""
        self._frame, self._hurried = Event(), False
        self.result = worker.submit(self._work, stage)

    def note_frame(self) -> None:
        self._frame.set()

    def hurry(self) -> None:
        """Some turn has been asked for: fly only as far as this one needs to begin."""
        self._hurried = True
        self._frame.set()

    def _work(self, stage: Callable[[], StagedTurn | None]) -> StagedTurn | None:
        staged, until = stage(), 0.0
        self.staging = False
        while staged and staged.sortie and not staged.sortie.has_flown("aim" if self._hurried else "move"):
            if perf_counter() > until or (until == math.inf and self._frame.is_set()):
                self._frame.clear()
                framed = self._hurried or self._frame.wait(NO_FRAMES)
                until = perf_counter() + A_SLICE if framed else math.inf
            staged.sortie.advance(1)
            if staged.sortie.has_flown("fight"):
                self.turn = staged
        return staged
