"""The wheel, built from the source archive and unpacked away from the checkout, has all that the game needs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
LESSON = """
import game
from game.ui.launch import open_window
from game.ui import destinations as to
window = open_window()
for destination in (to.Menu(), to.FirstBattle(), to.Lesson("9"), to.Missions()):
    window.go(destination)
    window.frame(0.1)
print(game.__file__, window.message)
"""


def build(kind, source, out):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", out], cwd=source, check=True)
    return next(out.iterdir())


def contents(folder):
    """All but Python's own bytecode."""
    return {path for path in folder.rglob("*") if path.name != "__pycache__" and path.suffix != ".pyc"}


def test_the_wheel_runs_renders_and_teaches_and_writes_nothing_unasked(tmp_path):
    site, work = tmp_path / "site", tmp_path / "wörk folder"
    shutil.unpack_archive(build("sdist", ROOT, tmp_path / "sdist"), tmp_path / "source")
    shutil.unpack_archive(build("wheel", next((tmp_path / "source").iterdir()), tmp_path / "wheel"), site, "zip")
    work.mkdir()
    installed = contents(site)
    shipped = {path.relative_to(ROOT) for folder in ("data", "assets") for path in (ROOT / folder).rglob("*")}
    assert {site / "game" / path for path in shipped} <= installed
    environment = os.environ | {
        "PYTHONPATH": str(site),
        "XDG_DATA_HOME": str(tmp_path / "home"),
    }

    def python(*arguments):
        return subprocess.run(
            [sys.executable, *arguments], cwd=work, env=environment, check=True, stdout=subprocess.PIPE
        ).stdout

    assert json.loads(python("-m", "game", "run", "away-team", "--json"))["turns"]
    python("-m", "game", "render", "knife-fight", "--out", "a.png")
    assert python("-c", LESSON).decode().strip() == str(site / "game" / "__init__.py")
    assert ([path.name for path in work.iterdir()], contents(site)) == (["a.png"], installed)
