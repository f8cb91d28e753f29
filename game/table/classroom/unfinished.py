"""The classes that can be taken up again, and which copy of the game has each."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import RLock

from game.errors import UserError
from game.lessons.reports.keeping import report_paths, write_report
from game.lessons.reports.report import Report
from game.storage.locks import claim, give_up
from game.table.classroom.keeping import KeptClass, Unfinished, read_class

_held: set[str] = set()
"""By this copy, which may always `claim` again what it has claimed."""
_holding = RLock()


def hold(path: Path) -> bool:
    """Have the file until `let_go`, unless its class is open here or in another copy of the game."""
    with _holding:
        if free := os.path.realpath(path) not in _held and claim(path):
            _held.add(os.path.realpath(path))
        return free


def let_go(path: Path) -> None:
    with _holding:
        _held.discard(os.path.realpath(path))
        give_up(path)


def is_hosted(path: Path) -> bool:
    with _holding:
        if free := hold(path):
            let_go(path)
        return not free


def unfinished_classes() -> Iterator[Unfinished]:
    """The latest first. Those that cannot be read, or that are open, are left out."""
    for path in report_paths():
        with suppress(UserError):
            if (unfinished := read_class(path)) and not is_hosted(path):
                yield unfinished


def put_away(path: Path, report: Report, kept: KeptClass) -> None:
    """A closed class leaves nothing if nobody answered, and no tokens if it was finished. Raises `UserError`."""
    if report.questions or report.experiments:
        write_report(path, report, None if report.finished else kept.model_dump(mode="json") | {"closed": True})
    else:
        with suppress(OSError):
            path.unlink()


def close_others_at(port: int) -> None:
    """A killed class whose port has gone to another is no longer taken up unasked."""
    for path, _, kept in unfinished_classes():
        if kept.port == port and not kept.closed and hold(path):
            with suppress(UserError):
                put_away(*read_class(path))
            let_go(path)
