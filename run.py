"""Start Rangeband from a checkout: `python run.py [COMMAND]`, or `python run.py test` for every check.

The first use makes `.venv` beside this file and installs the game's libraries there.
"""

try:
    import os
    import signal
    import subprocess
    import sys
    from pathlib import Path
    from typing import NoReturn

    ROOT = Path(__file__).resolve().parent
    VENV = ROOT / ".venv"
    PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
except KeyboardInterrupt:
    raise SystemExit(130) from None

CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "lint-imports --no-cache --no-logo",
    "mypy",
)
TESTS = "pytest -q -rfEs -n auto --dist worksteal"
"""It ends by naming any program that is missing, and so the tests that were skipped."""


def wanted() -> bytes:
    return str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes()


def note_installed(extras: str) -> None:
    for done in {extras, ""}:
        (VENV / f"installed{done}").write_bytes(wanted())


def install(extras: str) -> None:
    """Bring `.venv` up to date with `pyproject.toml`, unless it already is."""
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted():
        return
    print(f"Setting up {VENV} with Rangeband's libraries. This happens once.", file=sys.stderr)
    steps = [] if PYTHON.exists() and any(VENV.glob("installed*")) else [[sys.executable, "-m", "venv", str(VENV)]]
    steps.append([str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f".{extras}"])
    for step in steps:
        # What it prints is held back, as after Ctrl-C that is a traceback.
        ran = subprocess.run(
            step, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        )
        print(ran.stdout, end="", file=sys.stderr)
        if ran.returncode:
            sys.exit("Set-up failed: see the message above. Mend that, then run the same command again.")
    note_installed(extras)


def start(command: str) -> "subprocess.Popen[bytes]":
    tool, *options = command.split()
    return subprocess.Popen([str(PYTHON.with_name(tool)), *options], cwd=ROOT)


def check() -> int:
    """Every check but the tests. Gives the worst exit code."""
    return max([abs(start(each).wait()) for each in CHECKS])


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rangeband needs Python 3.11 or later.")
    if arguments == ["test"]:
        install("[test]")
        with start(TESTS) as tests:  # the other checks run meanwhile
            checked = check()
        sys.exit(max(checked, abs(tests.returncode)))
    install("")
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    if os.name == "nt":  # exec there would hand the prompt back while the game still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # the game hears Ctrl-C too, and answers it
        sys.exit(subprocess.call(command))
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # until the game is ready to answer it
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
