"""A duel played to its end in a real window, with real keys and clicks."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

E_KEY, N_KEY = 26, 57
"""By their places, as the duel is played on a Russian layout."""
pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="Xvfb is not installed")


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"], stdout=subprocess.PIPE
    )
    with server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def test_a_duel_is_played_from_the_menu_to_its_end(display, game, tmp_path):
    x, y = game.spot("duel")  # where the menu draws it, in a window as large as this display
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "XDG_DATA_HOME": str(tmp_path)}

    def xdotool(words):
        return subprocess.run(
            ["xdotool", *words.split()], env=environment, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def plays_until(pattern, seconds):
        deadline = time.monotonic() + seconds
        while not (written := list((tmp_path / "rangeband").glob(pattern))):
            assert process.poll() is None, "the game has stopped"
            assert time.monotonic() < deadline, f"the game has written no {pattern}"
            xdotool(f"key --delay 60 1 {E_KEY} Return {N_KEY} {N_KEY}")
        return written[0]

    process = subprocess.Popen([sys.executable, "-m", "game"], env=environment)
    try:
        window = xdotool("search --sync --onlyvisible --class Rangeband").split()[0]
        xdotool(f"windowfocus --sync {window} sleep 1 key Escape mousemove --window {window} {x} {y} sleep 1 click 1")
        subprocess.run(["setxkbmap", "ru"], env=environment, check=True)
        plays_until("saves/*.json", 30)
        path = plays_until("records/played-*.json", 60)
        assert process.poll() is None
    finally:
        process.kill()
        process.wait()
    record = json.loads(path.read_text())
    plotted = [script for turn in record["turns"] for script in turn["scripts"] if script["squadron"] == 0]
    assert record["result"]["ending"] is not None
    assert any(script["orders"][0]["action"] == "evade" for script in plotted)
    assert subprocess.run([sys.executable, "-m", "game", "replay", path, "--verify"], check=False).returncode == 0
