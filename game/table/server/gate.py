"""Slowing down whoever guesses at a secret."""

import asyncio
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Literal

from game.table.server.bounds import Bounds

Verdict = Literal["right", "wrong", "slow"]
MOST_ADDRESSES = 4_096
REMEMBERED_GUESSES = 8


@dataclass
class _Line:
    clear_at: float = 0
    """When all the address's wrong guesses will have been paid for."""
    proved: set[str] = field(default_factory=set)
    wrong: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=REMEMBERED_GUESSES))


def is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Gate:
    """Each address has a line of its own, so a guesser holds up nobody else.

    A right guess waits in the line too, or a guesser could send thousands at once and take the first answer. An
    address that has given a secret once has nothing left to learn, and gives it again without waiting.
    """

    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._lines: dict[str, _Line] = {}

    async def judge(self, address: str, given: str, secret: str) -> Verdict:
        """With "slow" the line is full, and nothing is told of the guess."""
        line, right, now, step = self._line(address), is_same(given, secret), time.monotonic(), self._bounds.guess
        if right and secret in line.proved:
            return "right"
        wait = line.clear_at - now - (self._bounds.free_guesses - 1) * step
        if wait > self._bounds.guesses_in_line * step:
            return "slow"
        if (given, secret) in line.wrong:  # as from a page left open since an earlier table: it is no new guess
            wait = max(wait, step)
        elif not right:
            line.wrong.append((given, secret))
            line.clear_at = max(line.clear_at, now) + step
        await asyncio.sleep(wait)
        if right:
            line.proved.add(secret)
        return "right" if right else "wrong"

    def _line(self, address: str) -> _Line:
        line = self._lines[address] = self._lines.pop(address, _Line())
        if len(self._lines) > MOST_ADDRESSES:
            del self._lines[next(iter(self._lines))]
        return line
