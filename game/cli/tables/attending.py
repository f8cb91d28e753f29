"""Staying with a table or a class that has no window."""

import signal
import sys
import time
from typing import Any

from game.cli.interrupts import begin_work
from game.cli.tables.telling import Crier
from game.table.door import Door

TERMINATED = 143
LONELY = 45
"""Seconds with nobody here, after which it says what to check."""


def unwind_when_stopped() -> Any:
    """By Ctrl-C or SIGTERM. It gives SIGTERM's usual handler."""
    begin_work()
    return signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))


class Lookout:
    def __init__(self, door: Door, crier: Crier) -> None:
        self._door, self._crier = door, crier
        self._lonely_at: float | None = time.monotonic() + LONELY

    def look(self, anyone_here: bool) -> None:
        door, server = self._door, self._door.server
        if anyone_here:
            self._lonely_at = None
        elif self._lonely_at and time.monotonic() > self._lonely_at:
            self._lonely_at = None
            urls = [server.url_at(each.ip) for each in door.addresses]
            self._crier.nobody_has_joined(server.port, door.addresses, urls)
