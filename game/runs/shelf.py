"""Listing runs: those that are unfinished, and those in the hall."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.campaign.run import Officer
from game.errors import UserError
from game.records.reading import NewerFileError
from game.runs.as_data import Summary
from game.runs.files import glance_at, read_summary
from game.runs.folders import hall_folder, run_files, runs_folder
from game.storage.folders import made, unused, written_at
from game.storage.locks import claim, give_up


class ShelvedRun(NamedTuple):
    path: Path
    when: str
    summary: Summary | None
    """None where the file cannot be read."""
    problem: str = ""


def unfinished_runs() -> list[ShelvedRun]:
    """The latest first. One that had ended when the game was stopped goes to the hall now."""
    found = _described(runs_folder(), read_summary)
    for each in found:
        if _has_ended(each) and claim(each.path):
            with suppress(UserError):
                moved_to_hall(each.path)
    return [each for each in found if not _has_ended(each)]


def past_runs() -> list[ShelvedRun]:
    """The latest first."""
    unfinished_runs()
    return _described(hall_folder(), glance_at)


def survivors(campaign: str) -> list[Officer]:
    """Those who were aboard when this campaign's last run ended."""
    last = next((each.summary for each in past_runs() if each.summary and each.summary.campaign == campaign), None)
    return [each for each in last.roster if each.fate == "aboard"] if last else []


def moved_to_hall(path: Path) -> Path:
    """In one step, so that the run is never in both places, nor in neither."""
    target = made(hall_folder()) / path.name
    try:
        moved = path.rename(unused(target.parent, path.stem, path.suffix) if os.path.lexists(target) else target)
    except OSError as error:
        raise UserError(f"{path}: cannot be moved to the hall: {error.strerror}") from None
    give_up(path)
    return moved


def _has_ended(run: ShelvedRun) -> bool:
    return bool(run.summary and run.summary.ending)


def _described(folder: Path, read: Callable[[Path], Summary]) -> list[ShelvedRun]:
    """A file that has gone since it was listed is left out."""
    shelved = []
    for path in run_files(folder):
        when = written_at(path)
        try:
            shelved.append(ShelvedRun(path, when, read(path)))
        except NewerFileError:
            shelved.append(ShelvedRun(path, when, None, "This run needs a later Rangeband."))
        except UserError:
            if path.exists():
                shelved.append(ShelvedRun(path, when, None, "This run is damaged. Open it to see why."))
    return shelved
