"""Which files have been read: so that a command never writes over one, and a screen knows when one changes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from game.paths import ASSETS, DATA

Stamp = tuple[int, int, int] | None
"""Differs once a file has been written, replaced or removed."""
Stamps = dict[Path, Stamp]

_read: dict[tuple[int, int], Path] = {}
_stamps = ContextVar[Stamps | None]("stamps", default=None)


def note_input(path: Path, status: os.stat_result) -> None:
    _read[status.st_dev, status.st_ino] = path
    if (stamps := _stamps.get()) is not None and path not in stamps:
        stamps[path] = stamp_of(path)


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@contextmanager
def stamping(stamps: Stamps) -> Iterator[Stamps]:
    """Adds each file that this thread reads meanwhile, as it was just before."""
    token = _stamps.set(stamps)
    try:
        yield stamps
    finally:
        _stamps.reset(token)


def forget_inputs() -> None:
    _read.clear()


def input_with(status: os.stat_result) -> Path | None:
    """The name under which this file was read. The game's own files all count, as it reads them when it needs them."""
    if not status.st_ino:
        return None
    stock = (path for folder in (DATA, ASSETS) for path in folder.rglob("*") if path.is_file())
    known = _read.get((status.st_dev, status.st_ino))
    return known or next((path for path in stock if os.path.samestat(path.stat(), status)), None)
