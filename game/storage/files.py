"""Writing a file whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

from game.errors import UserError

STANDARD_OUTPUT, STANDARD_ERROR = 1, 2
_KEPT_IN_MEMORY = 8_000_000
_ANYONE_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class ReaderGoneError(UserError):
    """Whatever was reading standard output has had enough, as `head` does."""


@contextmanager
def replacing(path: Path, *, through_hard_links: bool = False) -> Iterator[BinaryIO]:
    """A file whose contents go to `path` once they are complete. If anything fails, what was there stays.

    A symbolic link, a pipe or a device is written through. So is a file with other hard links, if that is asked for,
    though a kill can then leave it cut short.
    """
    with _explained(path), SpooledTemporaryFile(_KEPT_IN_MEMORY) as spool:
        contents = cast(BinaryIO, spool)
        yield contents
        contents.seek(0)
        present = _writable_status(path)
        if present and (_is_stream(path, present) or (through_hard_links and present.st_nlink > 1)):
            _write_through(path, present, contents)
        else:
            _swap_in(Path(os.path.realpath(path)), present, contents)


def check_writable(path: Path) -> None:
    """Raise now what `replacing` would raise after the work. It changes nothing."""
    with _explained(path):
        present = _writable_status(path)
        if not present or not _is_stream(path, present):
            with _partial_file(Path(os.path.realpath(path))) as partial:
                partial.write_bytes(b"\n")
        elif not stat.S_ISFIFO(present.st_mode):  # opening a pipe would wait for its reader, and closing it end it
            with _opened_in_place(path, present) as file:
                probe(file.fileno())


def probe(descriptor: int) -> None:
    """Raises `OSError` if an open file or device takes no writing."""
    mode = os.fstat(descriptor).st_mode
    if stat.S_ISCHR(mode) or stat.S_ISREG(mode):
        os.write(descriptor, b"")


def is_open_as(descriptor: int, status: os.stat_result) -> bool:
    try:
        return bool(status.st_ino) and os.path.samestat(os.fstat(descriptor), status)
    except OSError:
        return False


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror or error}") from None


def _writable_status(path: Path) -> os.stat_result | None:
    """Of what `path` leads to, or `None` if there is nothing yet."""
    try:
        status = path.stat()
    except FileNotFoundError:
        if os.path.lexists(os.path.realpath(path)):  # as with `no-such-folder/../file`
            raise
        return None
    if stat.S_ISDIR(status.st_mode):
        raise UserError(f"{path}: this is a folder; name a file")
    allowed = status.st_mode & _ANYONE_MAY_WRITE and os.access(path, os.W_OK)
    if not allowed and _standard_stream(status) is None:
        raise PermissionError(errno.EACCES, "it is read-only")
    return status


def _standard_stream(status: os.stat_result) -> int | None:
    return next((each for each in (STANDARD_OUTPUT, STANDARD_ERROR) if is_open_as(each, status)), None)


def _is_stream(path: Path, status: os.stat_result) -> bool:
    """Whether it is a pipe, a device, or a file that this process was given open."""
    by_descriptor = path.absolute().parent in (Path("/dev/fd"), Path("/proc/self/fd"))
    return not stat.S_ISREG(status.st_mode) or by_descriptor or _standard_stream(status) is not None


def _opened_in_place(path: Path, status: os.stat_result) -> BinaryIO:
    """Nothing is cut off. A standard stream is not opened afresh, so that it goes on from where it is."""
    stream = _standard_stream(status)
    if stream is None:
        return os.fdopen(os.open(path, os.O_WRONLY | getattr(os, "O_BINARY", 0)), "wb")
    return os.fdopen(os.dup(stream), "wb")


def _write_through(path: Path, status: os.stat_result, contents: BinaryIO) -> None:
    stream = _standard_stream(status)
    try:
        with _opened_in_place(path, status) as file:
            shutil.copyfileobj(contents, file)
            if stat.S_ISREG(status.st_mode) and stream is None:
                file.truncate()
    except BrokenPipeError:
        if stream == STANDARD_OUTPUT:
            raise ReaderGoneError from None
        raise


@contextmanager
def _partial_file(target: Path) -> Iterator[Path]:
    partial = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.part"
    try:
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()


def _swap_in(target: Path, old: os.stat_result | None, contents: BinaryIO) -> None:
    with _partial_file(target) as partial:
        with partial.open("xb") as file:
            if old:
                _copy_permissions(old, partial)
            shutil.copyfileobj(contents, file)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)


def _copy_permissions(old: os.stat_result, new: Path) -> None:
    """As far as the disk has them, and this user may give them."""
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(new, owner, group)
    with suppress(OSError):
        new.chmod(stat.S_IMODE(old.st_mode))
