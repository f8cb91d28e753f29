"""A second desktop without its window."""

import json
import time
from contextlib import contextmanager
from unittest.mock import patch

from game.table.desktop.address import TableAddress
from game.table.desktop.joined import Joined
from game.table.server.bounds import Bounds
from game.table.server.running import Server


@contextmanager
def served(table):
    server = Server(table, "127.0.0.1", 0, bounds=Bounds(messages_a_second=1000, beat=0.005))
    try:
        yield server
    finally:
        server.stop()
    assert not server.faults.seen


class Desktop:
    def __init__(self, server, code):
        self.joined = Joined(TableAddress("127.0.0.1", server and server.port, code))

    @classmethod
    def unlinked(cls):
        with patch("game.table.desktop.link.Link") as link:
            desktop = cls(None, "")
        desktop.take = link.call_args.args[2]
        return desktop

    def reads(self, messages):
        for text in messages:
            self.take(json.loads(text))
        self.joined.update()
        return self.joined.host

    def until(self, done):
        for _ in range(6000):
            self.joined.update()
            if done():
                return self.joined
            time.sleep(0.005)
        raise AssertionError("It never happened.")
