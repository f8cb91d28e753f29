import asyncio
import gc
import json
import os
import secrets
import signal
import sys
import textwrap
import webbrowser
from itertools import count
from queue import SimpleQueue
from random import Random
from typing import NamedTuple

import platformdirs
import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from game.cli import main
from game.lab import review
from game.odds import rehearsal
from game.storage.profile import Settings
from game.ui import preferences
from game.ui.common import scenery
from game.ui.kit import sprites
from tests.painting import needs_paint
from tests.sharing import share_lessons

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

gc.set_threshold(50_000)  # collecting at the usual rate slows a process that holds every test
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf, and tests send Ctrl-C
sprites.BUDGET *= 10  # the tests visit more screens, at more sizes, than any player
sprites.forget_sprites = lambda: None  # a show would have every later test paint them again
share_lessons()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
# Hypothesis would parse every module that is loaded for numbers to try, and so draw by the order of the tests.
providers.is_local_module_file = lambda _: False


def pytest_configure(config):
    config.addinivalue_line("markers", "painted: paint this test's windows, though it names no surface")
    config.addinivalue_line("markers", "every_trial: give this test's reviews and rehearsals all of their trials")


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last as long as the process


def pytest_sessionfinish():
    gc.freeze()  # pytest and Python would go through all that is cached several times on the way out


_folders = count()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next, and here every test takes one."""
    return tmp_path_factory.mktemp(f"test-{next(_folders)}", numbered=False)


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(monkeypatch):
    """Only a power cut would tell the difference."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test touches the records or documents of whoever runs it."""
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")
    yield
    vars(preferences.settings).update(vars(Settings()))


@pytest.fixture(autouse=True)
def opened_in_a_browser(monkeypatch):
    """No test opens one."""
    monkeypatch.setattr(webbrowser, "open", (addresses := SimpleQueue()).put)
    return addresses


@pytest.fixture(autouse=True)
def _same_fresh_seeds(monkeypatch):
    """A battle that names no seed gets the same one in every run."""
    monkeypatch.setattr(secrets, "randbelow", Random(0).randrange)


@pytest.fixture(autouse=True)
def _no_loop_left_running():
    """Playwright marks its event loop as running between calls, and no other loop could then run in this thread."""
    yield
    asyncio._set_running_loop(None)


@pytest.fixture
def write(tmp_path):
    def written(text, name="file.yaml"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return written


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def rangeband(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rangeband", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def few_trials(monkeypatch, request):
    """Every ending starts a review, which takes seconds. `tests/odds` holds its figures, and a rehearsal's."""
    if not request.node.get_closest_marker("every_trial"):
        monkeypatch.setattr(review, "MOST_PLAYOUTS", review.FEWEST_PLAYOUTS)
        monkeypatch.setattr(rehearsal, "MOST_TRIALS", rehearsal.FEWEST_TRIALS)


@pytest.fixture
def rough_scenery(monkeypatch):
    """For a test that looks at no backdrop: each is painted small and stretched, and no other test is shown it."""
    monkeypatch.setattr(scenery, "MOST_PAINTED", 320 * 180)
    monkeypatch.setattr(scenery, "_pictures", {})


@pytest.fixture
def open_game(monkeypatch, request, few_trials):
    from tests.driver import Driver

    opened = []

    def open_at(size=(1280, 720)):
        opened.append(Driver(monkeypatch, size, needs_paint(request.node)))
        return opened[-1]

    yield open_at
    for driver in opened:
        driver.close()


@pytest.fixture
def game(open_game):
    return open_game()
