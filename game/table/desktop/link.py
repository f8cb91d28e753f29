"""A desktop's socket to a table, on a thread of its own. It comes back by itself when it is cut off."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import aiohttp

from game import limits
from game.table.desktop.address import TableAddress
from game.table.desktop.wire import VERSION
from game.table.messages import PROTOCOL, Json
from game.table.server.wire import ELSEWHERE, SHUT_OUT, TABLE_CLOSED

CONNECTS_WITHIN, HEARTBEAT, TRIES_AGAIN_AFTER = 8, 5, 1
"""Seconds."""
BETWEEN_MESSAGES = 1.5 / limits.MESSAGES_A_SECOND
LARGEST_MESSAGE = limits.RECORD_BYTES
_LAST_WORDS = {
    ELSEWHERE: "Your seat has been opened on another screen.",
    SHUT_OUT: "The host has removed you from the table.",
    TABLE_CLOSED: "The host has closed the table.",
}


class Link:
    def __init__(self, address: TableAddress, token: str, take: Callable[[Json], object]) -> None:
        """`take` is given each message from the host, on the link's thread."""
        self.address, self.token, self._take = address, token, take
        self.connected = self.has_connected = False
        self.ended = ""
        """Why it has stopped for good, if it has."""
        self._last_id, self._refusal = 0, ""
        self._unanswered = deque[Json]()
        """In order. Each is sent once the one before has been answered."""
        self._loop, self._turn = asyncio.new_event_loop(), asyncio.Event()
        self._task = self._loop.create_task(self._keep_connected())
        self._thread = Thread(target=self._run, name="link", daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        return not self._unanswered

    def send(self, kind: str, **fields: object) -> None:
        self._unanswered.append({"type": kind, **fields})
        self._soon(self._turn.set)

    def close(self) -> None:
        self._soon(self._task.cancel)

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # it has ended
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _keep_connected(self) -> None:
        place = self.address.place
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(connect=CONNECTS_WITHIN)) as session:
            while not self.ended:
                try:
                    problem = await self._talk(session)
                except aiohttp.WSServerHandshakeError as error:
                    problem = f"There is no table with the code {self.address.code} at {place}. Check the code."
                    problem = "That table is full, or has closed." if error.status == 503 else problem
                except (aiohttp.ClientError, OSError):
                    problem = f"Nothing answers at {place}. Check the address, and that you are on the host's network."
                except (ValueError, LookupError, TypeError):
                    self.ended = problem = f"What answers at {place} is not a table of this version of Rangeband."
                self.connected = False
                if not self.has_connected:
                    self.ended = self.ended or problem
                await asyncio.sleep(0 if self.ended else TRIES_AGAIN_AFTER)

    async def _talk(self, session: aiohttp.ClientSession) -> str:
        """Until the socket closes. Says why it did."""
        url = f"http://{self.address}/socket"
        async with asyncio.timeout(CONNECTS_WITHIN):
            socket = await session.ws_connect(url, heartbeat=HEARTBEAT, max_msg_size=LARGEST_MESSAGE)
        async with socket:
            self._refusal, speaking = "", None
            await socket.send_json({"type": "hello", "protocol": PROTOCOL, "token": self.token, "desktop": VERSION})
            try:
                async for message in socket:
                    if message.type == aiohttp.WSMsgType.TEXT:
                        self._hear(json.loads(message.data))
                    if self.connected and not speaking:
                        speaking = asyncio.create_task(self._speak(socket))
            finally:
                if speaking:
                    speaking.cancel()
        if socket.close_code in _LAST_WORDS:
            self.ended = self._refusal or _LAST_WORDS[socket.close_code]
        return self._refusal or "The table closed the connection."

    def _hear(self, message: Json) -> None:
        kind = message["type"]
        if kind == "welcome":
            self.token, self._last_id = message["token"], max(self._last_id, message["last_id"])
            self.connected = self.has_connected = True
        elif kind == "refused" and message["id"] is None:
            self._refusal = message["words"]
            return
        if message.get("why") != "repeated":
            self._take(message)
        if kind in ("done", "refused") and self._unanswered and self._unanswered[0].get("id") == message["id"]:
            self._unanswered.popleft()
            self._turn.set()

    async def _speak(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """A message that the last socket left unanswered is sent again with its id, so that it counts once."""
        sent = None
        with suppress(ConnectionError):
            while True:
                self._turn.clear()
                if not self._unanswered or self._unanswered[0] is sent:
                    await self._turn.wait()
                    continue
                sent = self._unanswered[0]
                if "id" not in sent:
                    sent["id"] = self._last_id = self._last_id + 1
                await socket.send_str(json.dumps(sent, ensure_ascii=False))
                await asyncio.sleep(BETWEEN_MESSAGES)
