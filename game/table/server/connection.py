"""One socket, from its hello to its close."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Generic

from aiohttp import WSCloseCode, WSMessage, WSMsgType

from game.table import messages as m
from game.table.faults import Faults
from game.table.gaps import Gaps
from game.table.refusal import RefusalError
from game.table.server.bounds import Bounds
from game.table.server.served import Served, V
from game.table.server.wire import (
    GONE,
    SHUT_OUT,
    TABLE_CLOSED,
    Allowance,
    Ending,
    Socket,
    frame,
    id_in,
    oversized,
    refused,
)

_CLOSED_WITH = {"shut_out": SHUT_OUT, "full": WSCloseCode.TRY_AGAIN_LATER}


class Connection(Generic[V]):
    """Nothing is queued for it. What it lacks is worked out when it can take more, so a slow one skips states.

    It reads no further until it has answered the last message, so a client that does not listen is soon silent.
    """

    def __init__(
        self,
        socket: Socket,
        table: Served[V],
        bounds: Bounds,
        faults: Faults,
        gaps: Gaps,
        admit: Callable[["Connection[V]", m.Hello], V],
    ) -> None:
        self._socket, self._table, self._bounds, self._faults, self._admit = socket, table, bounds, faults, admit
        self._gaps = gaps
        self.person: V | None = None
        self.ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        self._allowance = Allowance(bounds.messages_a_second)
        self._sent: dict[str, str] = {}
        self._due: Mapping[str, str] = {}
        self._sending, self._wanted = asyncio.Lock(), asyncio.Event()
        self._age = self._quiet = self._unpinged = 0.0
        self._tasks = [asyncio.create_task(self._repeat(each)) for each in (self._listen, self._speak)]

    def end(self, ending: Ending) -> None:
        if not self.ending.done():
            self.ending.set_result(ending)

    def pass_time(self, seconds: float) -> None:
        self._age, self._quiet, self._unpinged = self._age + seconds, self._quiet + seconds, self._unpinged + seconds
        if self.person is None and self._age > self._bounds.hello:
            late = RefusalError("malformed", f"A socket must say hello within {self._bounds.hello:g} seconds.")
            self.end(Ending(WSCloseCode.POLICY_VIOLATION, late))
        elif self._quiet > self._bounds.silence:
            self.end(GONE)
        elif self._unpinged >= self._bounds.ping:
            self._wanted.set()

    def refresh(self) -> None:
        """See what it should now have. If that cannot be worked out, it keeps what it has."""
        if self.person is None:
            return
        if not self._table.has(self.person):
            removed = f"The {self._table.head} has removed you from the {self._table.noun}."
            self.end(Ending(SHUT_OUT, RefusalError("shut_out", removed)))
            return
        self._gaps.wait()
        try:
            self._due = self._table.messages_for(self.person)
        except Exception as error:
            self._faults.note(error)
        if self._due != self._sent:
            self._wanted.set()

    async def close(self) -> None:
        """Once it has an `ending`. A client that will not take its last messages is not waited for long."""
        code, refusal = ending = self.ending.result()
        try:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(0 if ending == GONE else self._bounds.farewell), self._sending:
                    await self._stop_tasks()
                    if code == TABLE_CLOSED:
                        await self._catch_up()
                    if refusal:
                        await self._socket.send_str(refused(refusal))
                    if ending != GONE:
                        await self._socket.close(code=code)
        finally:
            await self._stop_tasks()

    async def _stop_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _repeat(self, step: Callable[[], Awaitable[None]]) -> None:
        try:
            while not self.ending.done():
                await step()
        except ConnectionError:
            self.end(GONE)
        except Exception as error:
            self._faults.note(error)
            self.end(Ending(WSCloseCode.INTERNAL_ERROR))

    async def _speak(self) -> None:
        await self._wanted.wait()
        async with self._sending:
            self._wanted.clear()
            if self._unpinged >= self._bounds.ping:
                self._unpinged = 0
                await self._socket.ping()
            await self._catch_up()

    async def _catch_up(self) -> None:
        due = self._due
        for name, text in due.items():
            if self._sent.get(name) != text:
                self._gaps.wait()
                await self._socket.send_str(text)
        self._sent = dict(due)

    async def _listen(self) -> None:
        message = await self._socket.receive()
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
            self.end(GONE)
            return
        self._quiet, allowed = 0, self._allowance.take()
        async with self._sending:
            if self._allowance.flooded:
                self.end(Ending(WSCloseCode.POLICY_VIOLATION, self._too_fast()))
            elif message.type == WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type != WSMsgType.PONG and not self.ending.done():
                await self._answer(message, allowed)
        await asyncio.sleep(0)  # or a client with many messages waiting would have the thread to itself

    async def _answer(self, message: WSMessage, allowed: bool) -> None:
        self._gaps.wait()
        try:
            await self._take(self._read(message, allowed))
        except RefusalError as refusal:
            if self.person is None:
                self.end(Ending(_CLOSED_WITH.get(refusal.why, WSCloseCode.POLICY_VIOLATION), refusal))
            else:
                await self._socket.send_str(refused(refusal, id_in(message.data)))

    def _too_fast(self) -> RefusalError:
        return RefusalError("too_fast", f"Too fast. The most is {self._bounds.messages_a_second} messages a second.")

    def _read(self, message: WSMessage, allowed: bool) -> m.Hello | m.Ping | m.Numbered:
        is_text = message.type == WSMsgType.TEXT
        if len(message.data.encode() if is_text else message.data) > self._bounds.message_bytes:
            raise oversized(self._bounds)
        if not allowed:
            raise self._too_fast()
        if not is_text:
            raise RefusalError("malformed", "Send JSON in a text frame, not a binary one.")
        return self._table.read(message.data)

    async def _take(self, message: m.Hello | m.Ping | m.Numbered) -> None:
        if isinstance(message, m.Hello):
            await self._greet(message)
        elif self.person is None:
            raise RefusalError("malformed", "The first message must be a hello.")
        elif isinstance(message, m.Ping):
            await self._socket.send_str(frame("pong"))
        else:
            try:
                lasting = self._carry_out(self.person, message)
            finally:  # a refusal, too, comes after the state that explains it
                self.refresh()
                await self._catch_up()
            if lasting:
                await asyncio.to_thread(self._table.keep)
            await self._socket.send_str(frame("done", id=message.id))

    async def _greet(self, hello: m.Hello) -> None:
        if self.person is not None:
            raise RefusalError("malformed", "This socket has said hello already.")
        self.person = person = self._admit(self, hello)
        await self._socket.send_str(
            frame("welcome", protocol=m.PROTOCOL, token=person.token, last_id=person.last_id, clock=self._table.clock())
        )
        self.refresh()
        await self._catch_up()

    def _carry_out(self, person: V, act: m.Numbered) -> bool:
        try:
            return self._table.receive(person, act)
        except RefusalError:
            raise
        except Exception as error:
            self._faults.note(error)
            raise RefusalError("failed", "The host met an error of its own, and has logged it.") from None
