"""One copy of the game's hold on a run's file."""

import os
from pathlib import Path

from game.campaign.stages import Ended
from game.errors import UserError
from game.runs.files import SavedRun, write_run
from game.runs.folders import hall_folder, new_run_path, runs_folder
from game.runs.hall import Report
from game.runs.shelf import moved_to_hall
from game.storage.locks import claim, give_up

Stamp = tuple[int, int, int]


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _is_in(folder: Path, path: Path) -> bool:
    return os.path.realpath(path.parent) == os.path.realpath(folder)


class Holding:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or new_run_path()
        self._stamp = _stamp(self.path)
        """Of the file as this copy last knew it."""

    @classmethod
    def of(cls, path: Path) -> "Holding":
        """A file from outside the game's folders is never written to: its run goes on in a new one."""
        if _is_in(runs_folder(), path) and not claim(path):
            raise UserError("Another copy of Rangeband is playing this run. Leave it there first.")
        return cls(path if _is_in(runs_folder(), path) or _is_in(hall_folder(), path) else None)

    def write(self, saved: SavedRun, report: Report) -> None:
        """What another copy has played meanwhile is never written over. A run that has ended goes to the hall."""
        ended = isinstance(saved.run.stage, Ended)
        if self._stamp and self._stamp == _stamp(moved := hall_folder() / self.path.name):
            self.path = moved
        if _is_in(hall_folder(), self.path):
            if ended:
                return
            self.path, self._stamp = new_run_path(), None
        if not claim(self.path) or _stamp(self.path) not in (self._stamp, None):
            report("Another copy of Rangeband has taken up this run. Yours goes on in a save of its own.")
            self.release()
            self.path, self._stamp = new_run_path(), None
            claim(self.path)
        write_run(saved, self.path)
        self._stamp = _stamp(self.path)
        if ended:
            self.path = moved_to_hall(self.path)

    def release(self) -> None:
        give_up(self.path)
