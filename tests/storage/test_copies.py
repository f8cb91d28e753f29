"""Copies of the game that run at once, as real processes."""

import subprocess
import sys
import textwrap

import pytest

from game.content.loading import load_scenario
from game.errors import UserError
from game.host.host import Host
from game.keeper import Keeper
from game.records import saves
from game.storage import locks
from game.storage.folders import home, saves_folder
from game.storage.profile import Progress, Settings

OPENING = """
import pathlib, sys, platformdirs
platformdirs.user_data_path = lambda *_, **__: pathlib.Path(sys.argv[1])
from game.storage import folders, locks
from game.storage.profile import Progress, Settings
name = sys.argv[2]
def wait():
    print("waiting", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def other_copy():
    """Each runs as far as its `wait()`, and goes on when its input is closed."""
    started = []

    def start(program, name=""):
        command = [sys.executable, "-c", OPENING + textwrap.dedent(program), home(), name]
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        assert started[-1].stdout.readline() == "waiting\n"
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_copies_that_save_at_once_lose_nothing_and_share_no_name(other_copy):
    program = """
        import filelock
        progress, settings = Progress.load()[0], Settings.load()[0]
        setattr(settings, name, 10)
        wait()
        for number in range(15):
            path = folders.unused(folders.home() / "out", "same", ".txt")
            progress.medals[f"{name} {number}"] = ["victory"]
            progress.save()
            path.write_text(name)
        settings.save()
    """
    copies = [other_copy(program, name) for name in ("volume", "effects", "ambience")]
    for copy in copies:
        copy.stdin.close()
    assert [copy.wait(60) for copy in copies] == [0, 0, 0]
    assert Settings.load() == (Settings(volume=10, effects=10, ambience=10), "")
    assert len(Progress.load()[0].medals) == len(list((home() / "out").iterdir())) == 45


def test_a_stuck_copy_is_named_and_its_lock_dies_with_it(other_copy, monkeypatch):
    stuck = other_copy("with locks.locked(Progress.path()): wait()")
    monkeypatch.setattr(locks, "PATIENCE", 0.05)
    with pytest.raises(UserError, match="another copy"):
        Progress(welcomed=True).save()
    stuck.kill()
    stuck.wait()
    Progress(welcomed=True).save()
    assert Progress.load()[0].welcomed


def test_an_autosave_that_another_copy_is_playing_is_neither_overwritten_nor_pruned(other_copy, monkeypatch):
    host = Host(load_scenario("knife-fight").captained_by("human", "cadet"), 1)
    saves.write_save(saves.Save(host.snapshot(), saves.Bookmark(card=1)), theirs := saves_folder() / "auto-a.json")
    before = theirs.read_bytes()
    playing = other_copy("assert locks.claim(pathlib.Path(name)); wait()", theirs)
    monkeypatch.setattr(saves, "AUTOSAVES", 1)
    keeper = Keeper(host, Progress(), pytest.fail, theirs)
    keeper.autosave(saves.Bookmark())
    assert (keeper.failure, set(saves_folder().iterdir())) == ("", {theirs, keeper.path})
    with pytest.raises(UserError, match="another copy"):
        saves.autosave(saves.Save(host.snapshot()), theirs)
    assert theirs.read_bytes() == before
    playing.kill()
    playing.wait()
    assert Keeper(host, Progress(), pytest.fail, theirs).path == theirs


def test_a_long_session_does_not_pile_up_locks():
    for number in range(locks.MOST_CLAIMS + 5):
        assert locks.claim(home() / str(number))
    assert len(list((home() / "locks").iterdir())) == locks.MOST_CLAIMS
