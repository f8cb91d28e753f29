"""Where runs are kept. Looking here reads no run, and so is quick."""

import secrets
from pathlib import Path

from game.storage.folders import home, newest_first


def runs_folder() -> Path:
    """Of those that are unfinished."""
    return home() / "runs"


def hall_folder() -> Path:
    return home() / "hall"


def new_run_path() -> Path:
    return runs_folder() / f"run-{secrets.token_hex(6)}.json"


def run_files(folder: Path) -> list[Path]:
    """The latest first."""
    return newest_first(folder, "*.json")
