"""All the sockets: who has which, and keeping each up to date."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Generic

from aiohttp import web

from game.table import messages as m
from game.table.faults import Faults
from game.table.gaps import Gaps
from game.table.refusal import RefusalError
from game.table.server.bounds import Bounds
from game.table.server.connection import Connection
from game.table.server.gate import is_same
from game.table.server.served import Served, V
from game.table.server.wire import ELSEWHERE, TABLE_CLOSED, Ending, Socket

REST = 9
"""It rests this many times as long as it has worked, so that a busy table leaves the window its frames."""
LONGEST_REST = 0.5


class Hub(Generic[V]):
    def __init__(self, table: Served[V], bounds: Bounds) -> None:
        self.table, self.bounds, self.faults, self.gaps = table, bounds, Faults(), Gaps()
        self._open: set[Connection[V]] = set()
        self._by_token: dict[str, Connection[V]] = {}
        self._closing = False

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """A socket beyond the limit is heard out, as it may be a phone's that has come back, or the host's."""
        if self._closing or len(self._open) >= 2 * self.bounds.connections:
            closed = f"This {self.table.noun} has closed."
            return web.Response(status=503, text=closed if self._closing else str(self._full()))
        socket, transport = Socket(self.bounds), request.transport
        await socket.prepare(request)
        connection = Connection(socket, self.table, self.bounds, self.faults, self.gaps, self._admit)
        self._open.add(connection)
        if self._closing:
            connection.end(Ending(TABLE_CLOSED))
        try:
            await connection.ending
            self._let_go(connection)
            await connection.close()
        finally:
            self._open.discard(connection)
            if transport and (transport.get_write_buffer_size() or not socket.closed):
                transport.abort()
        return socket

    def _full(self) -> RefusalError:
        most = self.bounds.connections
        return RefusalError("full", f"This {self.table.noun} is full: it takes {most} connections at once.")

    def _admit(self, connection: Connection[V], hello: m.Hello) -> V:
        has_place = hello.token in self._by_token or is_same(hello.token, self.table.host_token)
        if len(self._by_token) >= self.bounds.connections and not has_place:
            raise self._full()
        person = self.table.arrive(hello)
        if older := self._by_token.get(person.token):
            older.end(Ending(ELSEWHERE))
        self._by_token[person.token] = connection
        return person

    def _let_go(self, connection: Connection[V]) -> None:
        if (person := connection.person) and self._by_token.get(person.token) is connection:
            del self._by_token[person.token]
            self._safely(partial(self.table.depart, person))

    def _safely(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self.faults.note(error)

    def _refresh(self) -> None:
        self.gaps.wait()
        self._safely(self.table.tick)
        for connection in self._by_token.values():
            self._safely(connection.refresh)

    async def keep_up(self) -> None:
        """For as long as it serves. However many things change in one beat, each person is sent one state."""
        then, worked = time.monotonic(), 0.0
        while True:
            await asyncio.sleep(max(self.bounds.beat, min(REST * worked, LONGEST_REST)))
            now, began = time.monotonic(), time.thread_time()
            self._refresh()
            for connection in self._open:
                connection.pass_time(min(now - then, self.bounds.ping))  # time that the host lost is no phone's fault
            then, worked = now, time.thread_time() - began

    async def close(self) -> None:
        """Everyone is sent their last state first."""
        self._closing = True
        self._refresh()
        for connection in self._open:
            connection.end(Ending(TABLE_CLOSED))
        while self._open:
            await asyncio.sleep(0.005)
