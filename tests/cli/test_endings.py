"""How a real process ends when its output is gone, or it is interrupted."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")
ROOT = Path(__file__).parents[2]


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)

    def run(line, stdout=subprocess.PIPE):
        command = ["sh", "-c", f'exec "$0" {line}', sys.executable]
        ran = subprocess.run(command, cwd=ROOT, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=60)
        assert not list(tmp_path.rglob("*.log"))
        return ran

    return run


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("list --json >/dev/full", "No space left on device"),
        ("--help >/dev/full", "No space left on device"),
        ("simulate armada -n 10000000 --jobs 1 >/dev/full", "No space left on device"),
        ("--help >&-", "it is closed"),
    ],
)
def test_standard_output_that_cannot_be_written_gets_one_message(shell, line, why):
    ran = shell(f"-m game {line}")
    assert (ran.returncode, ran.stderr) == (2, f"Standard output cannot be written: {why}\n")


def test_a_mistake_exits_2_even_if_it_cannot_be_told(shell):
    assert shell("-m game nonsense 2>/dev/full").returncode == 2


def test_a_closed_pipe_ends_it_quietly(shell):
    reader, writer = os.pipe()
    os.close(reader)
    ran = shell("-m game odds --dice 3", writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, "")


def test_a_file_sent_to_standard_output_has_it_to_itself(shell, write, tmp_path):
    log = write("earlier\n")
    (link := tmp_path / "stdout").symlink_to("/dev/fd/1")
    ran = shell(f"-m game run knife-fight --record '{link}' >>'{log}'")
    earlier, record = log.read_text().split("\n", 1)
    assert (earlier, json.loads(record)["format"]) == ("earlier", "rangeband-record")
    assert "The battle took" in ran.stderr


INTERRUPTING = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)
class Finder:
    def find_spec(self, name, *_):
        if name == module:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name.startswith("game"):
                    raise
                raise ImportError("as a compiled library reports it")
sys.meta_path.insert(0, Finder())
runpy.run_module("game", run_name="__main__")
"""


@pytest.mark.parametrize(
    "arguments", ["game.cli", "game.cli.interrupts", "typer list", "pygame", "joblib simulate knife-fight"]
)
def test_ctrl_c_during_an_import_exits_130_with_no_traceback(shell, write, arguments):
    ran = shell(f"-P '{write(INTERRUPTING, 'interrupting.py')}' {arguments}")
    assert (ran.returncode, ran.stderr) == (130, "")


def test_ctrl_c_during_the_first_install_exits_130_with_no_traceback(tmp_path):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (python := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    python.write_text("#!/bin/sh\necho Traceback >&2\nkill -INT $PPID\n")
    python.chmod(0o755)
    (stamp := tmp_path / ".venv/installed").write_text("out of date")
    ran = subprocess.run(
        [sys.executable, tmp_path / "run.py"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (ran.returncode, "Traceback" in ran.stderr, stamp.read_text()) == (130, False, "out of date")
