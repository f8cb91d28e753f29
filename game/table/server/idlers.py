"""Connections that ask for nothing. Each holds a file descriptor, and aiohttp would wait for it for ever."""

import asyncio
import sys
from contextlib import suppress

from aiohttp import web

DESCRIPTORS = 4_096


class Idlers:
    def __init__(self) -> None:
        self._asked: set[web.RequestHandler] = set()

    async def note(self, request: web.Request, _: web.StreamResponse) -> None:
        self._asked.add(request.protocol)

    async def sweep(self, server: web.Server, every: float) -> None:
        """One that has had no answer in a whole round is closed."""
        unanswered: set[web.RequestHandler] = set()
        while True:
            await asyncio.sleep(every)
            connections = set(server.connections)
            self._asked &= connections
            for connection in (unanswered & connections) - self._asked:
                connection.force_close()
            unanswered = connections - self._asked


def allow_many_descriptors() -> None:
    """macOS starts a program with 256, and each phone opens seven connections as it loads the page."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < DESCRIPTORS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(DESCRIPTORS, hard) if hard > 0 else DESCRIPTORS, hard))
