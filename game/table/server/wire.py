"""The frames that the server itself sends, and the socket that they go down."""

import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

from aiohttp import WSCloseCode, web

from game.table.refusal import RefusalError
from game.table.server.bounds import Bounds

ELSEWHERE, SHUT_OUT, TABLE_CLOSED = 4001, 4002, 4003
MOST_READ = 16
"""Times the limit on a message. One within this is refused and passed over, and a longer one closes the socket."""
FLOOD = 10
"""Seconds' worth of messages beyond the limit, after which a client that has not slowed down is closed."""


class Ending(NamedTuple):
    code: int
    refusal: RefusalError | None = None


GONE = Ending(WSCloseCode.ABNORMAL_CLOSURE)
"""There is nobody left to tell."""


def frame(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def refused(error: RefusalError, number: int | None = None) -> str:
    return frame("refused", id=number, why=error.why, words=str(error))


def id_in(text: object) -> int | None:
    """Of a message that is refused, if one can be made out."""
    try:
        number = json.loads(text)["id"] if isinstance(text, str) else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return number if type(number) is int and 0 < number < 2**53 else None


def oversized(bounds: Bounds) -> RefusalError:
    return RefusalError("oversized", f"That message is too long. The most is {bounds.message_bytes:,} bytes.")


class Allowance:
    """A second's messages may come at once, and it fills again evenly."""

    def __init__(self, a_second: int) -> None:
        self._a_second, self._left, self._at, self._excess = a_second, float(a_second), time.monotonic(), 0

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * self._a_second, self._a_second), now
        if self._left < 1:
            self._excess += 1
            return False
        if self._left == self._a_second:
            self._excess = 0
        self._left -= 1
        return True

    @property
    def flooded(self) -> bool:
        return self._excess > FLOOD * self._a_second


class Socket(web.WebSocketResponse):
    """aiohttp closes by itself on a frame that it cannot take. This says why first."""

    def __init__(self, bounds: Bounds) -> None:
        super().__init__(autoping=False, timeout=bounds.farewell, max_msg_size=MOST_READ * bounds.message_bytes)
        self._faults: dict[int, RefusalError] = {
            WSCloseCode.MESSAGE_TOO_BIG: oversized(bounds),
            WSCloseCode.INVALID_TEXT: RefusalError("malformed", "That message is not UTF-8."),
            WSCloseCode.PROTOCOL_ERROR: RefusalError("malformed", "That is not a WebSocket frame."),
        }

    async def close(self, *, code: int = WSCloseCode.OK, **more: Any) -> bool:
        if code in self._faults and not self.closed:
            with suppress(ConnectionError):
                await self.send_str(refused(self._faults[code]))
        return await super().close(code=code, **more)
