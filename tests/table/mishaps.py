"""What goes wrong between a phone and its host: a network that fails, and a host in a process that can be killed."""

import json
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

from game.storage.root import user_folder
from tests.table.browser import ADDRESS, PATIENCE
from tests.table.lines import IN_ITS_OWN_FOLDER, LOOPBACK


class Wifi:
    """Relays a port on loopback, so that a test can break the connections through it. Phones open its `url`."""

    def __init__(self, url):
        self._port, self._listener = urlsplit(url).port, socket.create_server((LOOPBACK, 0))
        self.url = url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self._ends, self._lost, self.up = [], Event(), True
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if not self.up:
                    phone.close()
                    continue
                host = socket.create_connection((LOOPBACK, self._port))
                self._ends += phone, host
                for ends in (phone, host), (host, phone):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=_carry, args=(*ends, self._lost), daemon=True).start()

    def lose_silently(self):
        """The connections that are open carry nothing more, and neither end is told."""
        self._lost.set()
        self._lost = Event()

    def go_down(self):
        """Every connection is closed, and none is taken until it is `up` again."""
        self.up = False
        for end in self._ends:
            _hang_up(end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self._listener, *self._ends:
            _hang_up(each)
            each.close()


def _carry(source, sink, lost):
    with suppress(OSError):
        while (data := source.recv(65_536)) and not lost.is_set():
            sink.sendall(data)
    if not lost.is_set():
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


class HostProcess:
    """`host --headless --json`, with the test's own user folder. `opened` is its first line."""

    def __init__(self, *arguments, port=0, speed=16):
        options = "--headless", "--json", "--bind", LOOPBACK, "--port", port, *("--speed", speed) * bool(speed)
        command = sys.executable, "-c", IN_ITS_OWN_FOLDER, user_folder(), "host", *arguments, *options
        self.process = subprocess.Popen(
            list(map(str, command)), cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

    def __enter__(self):
        line = self.process.stdout.readline()
        assert line, self.process.communicate()[1].decode()
        self.opened = json.loads(line)
        self.url, self.host_url = (self.opened[each].replace(LOOPBACK, ADDRESS) for each in ("url", "host_url"))
        self.port = urlsplit(self.url).port
        return self

    def result(self):
        """Its last line, once it has ended by itself with no complaint."""
        out, errors = self.process.communicate(timeout=PATIENCE / 1000)
        assert (self.process.returncode, errors) == (0, b"")
        return json.loads(out)

    def __exit__(self, *_):
        with self.process:
            self.process.kill()
