"""The phones of `frame-hosting`. They run in a process of their own, on real sockets."""

import asyncio
import json
from collections.abc import Sequence
from itertools import count
from typing import Any

import aiohttp

from game.table.messages import PROTOCOL

ACTIONS = "attack", "evade", "maneuver"


def _next_message(state: dict[str, Any], number: int) -> dict[str, Any]:
    """A change to its draft or, while it has none, its seat taken again. The table builds its state anew for both."""
    if state["to_plot"]:
        order = {"place": 0, "action": ACTIONS[number % len(ACTIONS)]}
        return {"type": "plot", "moment": state["moment"], "squadron": state["to_plot"][0], "order": order}
    return {"type": "sit", "seats": state["you"]["seats"]}


async def _phone(session: aiohttp.ClientSession, url: str, token: str, delay: float) -> int:
    """Until the table closes. Returns how many of its messages were carried out."""
    state: dict[str, Any] = {}
    done = 0

    async def talk(socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        await asyncio.sleep(delay)
        for number in count(1):
            if state:
                await socket.send_json(_next_message(state, number) | {"id": number})
            await asyncio.sleep(1)

    async with session.ws_connect(f"{url}socket", origin="/".join(url.split("/")[:3])) as socket:
        await socket.send_json({"type": "hello", "protocol": PROTOCOL, "token": token})
        talking = asyncio.create_task(talk(socket))
        async for frame in socket:
            message = json.loads(frame.data)
            state = message if message["type"] == "state" else state
            done += message["type"] == "done"
        talking.cancel()
    return done


async def _phones(url: str, tokens: Sequence[str]) -> int:
    async with aiohttp.ClientSession() as session:
        phones = (_phone(session, url, token, place / len(tokens)) for place, token in enumerate(tokens))
        return sum(await asyncio.gather(*phones))


def play_phones(url: str, tokens: Sequence[str]) -> int:
    """Each sends a message a second, and they are spread evenly over the second."""
    return asyncio.run(_phones(url, tokens))
