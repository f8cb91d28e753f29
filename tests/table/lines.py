"""Clients that a test works by hand, over real sockets on loopback. One reads only while the test waits on it."""

import asyncio
import json
import time

import aiohttp

from game.table.server.bounds import Bounds

LOOPBACK = "127.0.0.1"
QUICK = Bounds(messages_a_second=10_000, beat=0.002, farewell=0.05)
PATIENCE = 20
IN_ITS_OWN_FOLDER = """
import pathlib, platformdirs, sys
folder = pathlib.Path(sys.argv.pop(1))
platformdirs.user_data_path = lambda *_, **__: folder
from game.cli import main
main()
"""
"""For `python -c`: the game, with its first argument as the user's folder."""


def until(done):
    give_up = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.002)


class Network:
    def __init__(self):
        self._runner, self._sessions = asyncio.Runner(), {}

    def run(self, awaitable):
        async def patiently():
            return await asyncio.wait_for(awaitable, PATIENCE)

        return self._runner.run(patiently())

    def session(self, source=LOOPBACK):
        """Only within `run`."""
        if source not in self._sessions:
            self._sessions[source] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, local_addr=(source, 0))
            )
        return self._sessions[source]

    async def fetch(self, url, source=LOOPBACK, **options):
        async with self.session(source).get(url, allow_redirects=False, **options) as answer:
            answer.body = await answer.read()
            return answer

    def get(self, url, **options):
        return self.run(self.fetch(url, **options))

    def open(self, url, **options):
        async def opened():
            return await self.session().ws_connect(f"{url}socket", max_msg_size=0, **options)

        return Line(self, self.run(opened()))

    def join(self, url, name=None, *seats, token="", **options):
        line = self.open(url, **options)
        line.say(type="hello", protocol=1, token=token)
        line.welcome = line.next("welcome")
        line.token, line.last_id = line.welcome["token"], line.welcome["last_id"]
        line.next("state")
        if name:
            line.do("sit", name=name, seats=list(seats))
        return line

    def close(self):
        for session in self._sessions.values():
            self.run(session.close())
        self._runner.close()


class Line:
    def __init__(self, network, socket):
        self.run, self.socket, self.heard, self.state, self.last_id = network.run, socket, [], None, 0

    def write(self, text):
        self.run(self.socket.send_str(text))

    def say(self, **fields):
        self.write(json.dumps(fields))

    def next(self, *kinds):
        """The next message of one of these types. A close is one of type "closed", with its `code`."""
        while True:
            frame = self.run(self.socket.receive())
            if frame.type != aiohttp.WSMsgType.TEXT:
                assert "closed" in kinds, f"closed with {frame}, after {self.heard[-1:]}"
                return {"type": "closed", "code": frame.data if frame.type == aiohttp.WSMsgType.CLOSE else None}
            self.heard.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] == "state":
                self.state, self.state_text = message, frame.data
            if message["type"] in kinds:
                return message

    def attempt(self, kind, **fields):
        self.last_id += 1
        self.say(**{"type": kind, "id": self.last_id, **fields})
        return self.next("done", "refused")

    def do(self, kind, **fields):
        assert self.attempt(kind, **fields) == {"type": "done", "id": self.last_id}

    def until(self, holds):
        while not holds(self.state):
            self.next("state")
        return self.state

    def last_words(self):
        """Why it was refused, and the code that it was then closed with."""
        return self.next("refused")["why"], self.next("closed")["code"]

    def hang_up(self):
        self.run(self.socket.close())
