"""The files that a command writes. Each is checked once the inputs are read, and before any battle is fought."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import BinaryIO

from game.cli.streams import check_standard_output
from game.errors import UserError
from game.storage.files import STANDARD_OUTPUT, check_writable, is_open_as, replacing
from game.storage.inputs import input_with


@contextmanager
def checked_outputs(paths: Mapping[str, Path | None]) -> Iterator[None]:
    """`paths` are by flag. One that is standard output has it to itself, and what is printed goes to standard error."""
    check_standard_output()
    flags: dict[object, str] = {}
    takes_standard_output = False
    for flag, path in paths.items():
        if path is None:
            continue
        status = _status(path)
        if status and (read_as := input_with(status)):
            raise UserError(f"{flag} {path} would replace {read_as}, which Rangeband reads; give it another name")
        check_writable(path)
        if (other := flags.setdefault(_identity(path, status), flag)) != flag:
            raise UserError(f"{other} and {flag} are the same file, {path}; give each a file of its own")
        if status and is_open_as(STANDARD_OUTPUT, status) and os.path.realpath(path) != os.devnull:
            takes_standard_output = True
    with redirect_stdout(sys.stderr) if takes_standard_output else nullcontext():
        yield


def writing(path: Path) -> AbstractContextManager[BinaryIO]:
    return replacing(path, through_hard_links=True)


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _identity(path: Path, status: os.stat_result | None) -> object:
    if status and status.st_ino:
        return status.st_dev, status.st_ino
    place = os.path.realpath(path)
    return place.casefold() if sys.platform in ("darwin", "win32") else place
