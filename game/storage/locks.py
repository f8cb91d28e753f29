"""Keeping copies of the game that run at once out of each other's way. The system frees a killed copy's locks."""

import atexit
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from game.errors import UserError
from game.storage.root import user_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 5
"""Seconds to wait for another copy."""
MOST_CLAIMS = 32

_claims: dict[Path, "BaseFileLock"] = {}
"""By lock file, oldest first."""
_claiming = Lock()
"""A table's keeper and the window each claim on their own thread."""


def _lock(lock_file: Path) -> "BaseFileLock":
    from filelock import FileLock  # slow, and the menu's first frame does not need it

    lock_file.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(lock_file, thread_local=False)


def _lock_file(path: Path) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
    return user_folder() / "locks" / f"{name}.lock"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Have the file to this copy alone, for as long as it takes to read it and write it back."""
    try:
        lock = _lock(_lock_file(path))
        lock.acquire(PATIENCE, poll_interval=0.005)
    except TimeoutError:
        raise UserError(f"{path}: another copy of Rangeband is using it, and has not let go") from None
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def claim(path: Path) -> bool:
    """Take a name for this copy, unless another has it. The latest few claims last until this copy ends."""
    with _claiming:
        return _claim(_lock_file(path))


def _claim(lock_file: Path) -> bool:
    if lock_file in _claims:
        _claims[lock_file] = _claims.pop(lock_file)
        return True
    try:
        lock = _lock(lock_file)
        lock.acquire(blocking=False)
    except TimeoutError:
        return False
    except OSError:
        return True  # where no lock can be made, no other copy holds one
    _claims[lock_file] = lock
    if len(_claims) > MOST_CLAIMS:
        _let_go(next(iter(_claims)))
    return True


def give_up(path: Path) -> None:
    with _claiming:
        if (lock_file := _lock_file(path)) in _claims:
            _let_go(lock_file)


def _let_go(lock_file: Path) -> None:
    with suppress(OSError):
        lock_file.unlink()
    _claims.pop(lock_file).release()


@atexit.register
def _let_all_go() -> None:
    with _claiming:
        for lock_file in list(_claims):
            _let_go(lock_file)
