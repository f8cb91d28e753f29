"""Start Rangeband from a checkout: `python run.py [COMMAND]`, or `python run.py test` for every check.

The first use makes `.venv` beside this file and installs the game's libraries there.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "lint-imports --no-cache",
    "mypy",
    "pytest -q -n auto --dist worksteal",
)


def install(extras: str) -> None:
    """Bring `.venv` up to date with `pyproject.toml`, unless it already is."""
    wanted = str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV} with Rangeband's libraries. This happens once.", file=sys.stderr)
    steps = [] if PYTHON.exists() and any(VENV.glob("installed*")) else [[sys.executable, "-m", "venv", str(VENV)]]
    steps.append([str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f".{extras}"])
    for step in steps:
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit("Set-up failed: see the message above. Mend that, then run the same command again.")
    for done in {extras, ""}:
        (VENV / f"installed{done}").write_bytes(wanted)


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rangeband needs Python 3.11 or later.")
    if arguments == ["test"]:
        install("[test]")
        commands = [[str(PYTHON.with_name(tool)), *options] for tool, *options in map(str.split, CHECKS)]
        sys.exit(max(abs(subprocess.call(command, cwd=ROOT)) for command in commands))
    install("")
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    if os.name == "nt":  # exec there would hand the prompt back while the game still runs
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
