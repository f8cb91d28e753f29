"""The server, on a thread of its own."""

import asyncio
import logging
import socket
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from aiohttp import web

from game.paths import ASSETS
from game.table.listening import listen
from game.table.server.bounds import Bounds
from game.table.server.hub import Hub
from game.table.server.idlers import Idlers, allow_many_descriptors
from game.table.server.served import CONSOLE, Served
from game.table.server.site import HOST_PAGE, Site

PAGES = ASSETS / "table"
USUAL_BOUNDS = Bounds()
BACKLOG = 512
"""Connections that may wait to be accepted. A class scans the code all at once, and each phone opens six."""
STEPS_TO_ACCEPT = 4
"""Rounds of the event loop, from accepting a connection to the server's knowing of it."""
_UNHEARD = logging.Logger("table", logging.CRITICAL + 1)
"""aiohttp would print a traceback for each request that it cannot read, and phones try HTTPS first."""


class Server:
    """It serves from when it is made until `stop`."""

    def __init__(
        self,
        table: Served[Any],
        bind: str | None = None,
        port: int | socket.socket | None = None,
        pictures: Mapping[str, bytes] | None = None,
        bounds: Bounds = USUAL_BOUNDS,
        pages: Path = PAGES,
        page: str = CONSOLE,
    ) -> None:
        """`bind` and `port` are as for `listen`, or `port` is a socket that listens already. Raises `UserError`."""
        self._table, self._hub = table, Hub(table, bounds)
        self._site = Site(self._hub, pages, {} if pictures is None else pictures, page)
        self.faults, self.gaps = self._hub.faults, self._hub.gaps
        self._listener = port if isinstance(port, socket.socket) else listen(bind, port)
        self.bind: str = self._listener.getsockname()[0]
        self.port: int = self._listener.getsockname()[1]
        allow_many_descriptors()
        self._stopping: Future[None] = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="table server", daemon=True)
        self._thread.start()

    @property
    def pictures(self) -> Mapping[str, bytes]:
        return self._site.pictures

    @pictures.setter
    def pictures(self, pictures: Mapping[str, bytes]) -> None:
        self._site.pictures = pictures

    def url_at(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{self._table.code}/"

    def host_url_at(self, address: str) -> str:
        return f"{self.url_at(address)}{HOST_PAGE}{self._table.host_token}"

    def stop(self, wait: bool = True) -> None:
        """Everyone gets their last state, and is told that the table has closed. A dead phone can take 2 seconds."""
        if not self._stopping.done():
            self._stopping.set_result(None)
        if wait:
            self._thread.join()
        else:
            Thread(target=self._thread.join, daemon=False).start()  # the program does not end before they are told

    async def _serve(self) -> None:
        bounds, application, idlers = self._hub.bounds, self._site.application(), Idlers()
        application.on_response_prepare.append(idlers.note)
        runner = web.AppRunner(
            application, access_log=None, logger=_UNHEARD, keepalive_timeout=bounds.idle, shutdown_timeout=bounds.beat
        )
        await runner.setup()
        door = web.SockSite(runner, self._listener, backlog=BACKLOG)
        await door.start()
        assert runner.server
        chores = [asyncio.create_task(each) for each in (self._hub.keep_up(), idlers.sweep(runner.server, bounds.idle))]
        await asyncio.wrap_future(self._stopping)
        for chore in chores:
            chore.cancel()
        await self._stop_accepting()
        await door.stop()  # first, so that the port is free at once
        await self._hub.close()
        await runner.cleanup()

    async def _stop_accepting(self) -> None:
        """asyncio would leave open, and never answer, a connection that it was still setting up as the port closed."""
        with suppress(NotImplementedError):  # Windows accepts in another way
            asyncio.get_running_loop().remove_reader(self._listener)
        for _ in range(STEPS_TO_ACCEPT):
            await asyncio.sleep(0)
