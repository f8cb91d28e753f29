"""Listing and pruning a folder of records or saves, which other copies and other versions of the game also use."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.records.reading import NewerFileError
from game.rules.scenario import Scenario
from game.storage.folders import newest_first, written_at
from game.storage.locks import claim, give_up


class Shelved(NamedTuple):
    path: Path
    title: str
    when: str
    result: str
    scenario: Scenario | None
    """None where the file cannot be read."""


def described(paths: Iterable[Path], noun: str, describe: Callable[[Path], tuple[Scenario, str]]) -> list[Shelved]:
    """A file that has gone since it was listed is left out."""
    shelved = []
    for path in paths:
        when = written_at(path)
        try:
            scenario, words = describe(path)
            shelved.append(Shelved(path, scenario.title, when, words, scenario))
        except NewerFileError:
            shelved.append(Shelved(path, path.name, when, f"This {noun} needs a later Rangeband.", None))
        except UserError:
            if path.exists():
                shelved.append(Shelved(path, path.name, when, f"This {noun} is damaged. Open it to see why.", None))
    return shelved


def is_readable(path: Path, read: Callable[[Path], object]) -> bool:
    try:
        read(path)
    except UserError:
        return False
    return True


def prune(newcomer: Path, pattern: str, most: int, read: Callable[[Path], object]) -> None:
    """Delete all but the newest in its folder, sparing those that cannot be read and those that another copy has."""
    others = [path for path in newest_first(newcomer.parent, pattern) if path != newcomer]
    for old in others[most - 1 :]:
        if is_readable(old, read) and claim(old):
            with suppress(OSError):
                old.unlink()
            give_up(old)
