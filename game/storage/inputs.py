"""Which files have been read, so that a command can refuse to write over one by any name."""

import os
from pathlib import Path

from game.paths import ASSETS, DATA

_read: dict[tuple[int, int], Path] = {}


def note_input(path: Path, status: os.stat_result) -> None:
    _read[status.st_dev, status.st_ino] = path


def forget_inputs() -> None:
    _read.clear()


def input_with(status: os.stat_result) -> Path | None:
    """The name under which this file was read. The game's own files all count, as it reads them when it needs them."""
    if not status.st_ino:
        return None
    stock = (path for folder in (DATA, ASSETS) for path in folder.rglob("*") if path.is_file())
    known = _read.get((status.st_dev, status.st_ino))
    return known or next((path for path in stock if os.path.samestat(path.stat(), status)), None)
