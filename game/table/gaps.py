"""The time between a window's frames, which is when the table's threads do their work."""

import math
import time
from threading import Event

A_FRAME, A_TASK = 1 / 60, 0.005
"""Seconds. Nothing is begun so shortly before a frame is due."""
AFTER_A_SLOW_FRAME = 0.5
"""The share of a frame's own time for which work may be begun after it, even if the next is due."""
STILL_AFTER = 0.05
"""Seconds without a frame, after which nobody waits for one."""


class Gaps:
    """Threads share one interpreter, so work that is done during a frame slows it. With no window, nobody waits."""

    def __init__(self) -> None:
        self._until, self._drawn = math.inf, Event()

    def frame_drawn(self, began: float) -> None:
        """`began` is by `time.monotonic`."""
        now = time.monotonic()
        self._until = max(began + A_FRAME - A_TASK, now + (now - began) * AFTER_A_SLOW_FRAME)
        self._drawn.set()
        self._drawn = Event()

    def wait(self) -> None:
        """Before each short task, with no lock held."""
        drawn = self._drawn
        if time.monotonic() >= self._until and not drawn.wait(STILL_AFTER):
            self._until = math.inf
