"""Getting the next turn ready while the last is still being shown."""

from collections.abc import Callable
from concurrent.futures import Executor
from threading import Event
from time import perf_counter

from game.ui.stage.staged_turn import StagedTurn

A_SLICE, NO_FRAMES = 0.002, 0.25
"""Seconds: the least flying after each frame, and without a frame before it stops waiting for one."""


class LookAhead:
    """It flies between frames, as threads share one interpreter."""

    def __init__(self, worker: Executor, stage: Callable[[], StagedTurn | None]) -> None:
        self.staging = True
        """It is at the part of the work that cannot pause."""
        self.turn: StagedTurn | None = None
        """Once its fight has been flown."""
        self._between_frames, self._flies_until, self._hurried = Event(), 0.0, False
        self.result = worker.submit(self._work, stage)

    def begin_frame(self) -> None:
        self._between_frames.clear()

    def end_frame(self) -> None:
        self._flies_until = perf_counter() + A_SLICE
        self._between_frames.set()

    def hurry(self) -> None:
        """Some turn has been asked for: fly only as far as this one needs to begin."""
        self._hurried = True
        self.end_frame()

    def _work(self, stage: Callable[[], StagedTurn | None]) -> StagedTurn | None:
        try:
            staged = stage()
        finally:
            self.staging = False
        while staged and staged.sortie and not staged.sortie.has_flown("aim" if self._hurried else staged.sortie.until):
            if not self._hurried and perf_counter() > self._flies_until and not self._between_frames.wait(NO_FRAMES):
                self.end_frame()
            staged.sortie.advance(1)
            if staged.sortie.has_flown("fight"):
                self.turn = staged
        return staged
