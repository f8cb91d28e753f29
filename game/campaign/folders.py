"""Finding campaigns, and the files in one."""

import os
from contextlib import suppress
from pathlib import Path

from game import limits
from game.content.faults import ContentError, Fault, advice, quoted
from game.content.spelling import canonical
from game.content.stock import SUFFIXES
from game.errors import UserError
from game.paths import DATA
from game.storage.folders import home
from game.text import printable

STOCK = "long-errand"


def _within(parent: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in parent.iterdir() if path.is_dir() and not path.name.startswith("."))
    return []


def stock_campaigns() -> dict[str, Path]:
    return {folder.name: folder for folder in _within(DATA / "campaigns")}


def campaigns() -> dict[str, Path]:
    """The stock ones, then the person's own: each by its folder's name or, where that is taken, by its path."""
    found = stock_campaigns()
    for folder in _within(home() / "campaigns"):
        taken = canonical(folder.name) in map(canonical, found)
        found[printable(str(folder) if taken else folder.name)] = folder
    return found


def named_campaign(name: str) -> Path | None:
    return next((folder for each, folder in campaigns().items() if canonical(each) == canonical(name)), None)


def locate_campaign(reference: str) -> Path:
    if folder := named_campaign(reference):
        return folder
    with suppress(OSError, ValueError):
        if Path(reference).is_dir():
            return Path(reference)
    raise UserError(f"no campaign or folder is called {quoted(reference)}; {advice(reference.lower(), campaigns())}")


def refusal(folder: Path, problem: str) -> ContentError:
    return ContentError([Fault(str(folder), None, (), problem)])


def files_in(folder: Path) -> list[Path]:
    """Its YAML files at any depth, in order, without hidden ones. Too many, or too much, is refused before reading."""
    files, entries = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [each for each in folders if not each.startswith(".")]
        files += [Path(parent, each) for each in names if each.lower().endswith(SUFFIXES) and not each.startswith(".")]
        entries += len(folders) + len(names)
        if entries > limits.CAMPAIGN_ENTRIES:
            raise refusal(folder, f"over the limit of {limits.CAMPAIGN_ENTRIES:,} files and folders in a campaign")
    if not files:
        raise refusal(folder, "this is a folder with no YAML files in it; name a file, or a campaign's folder")
    if len(files) > limits.CAMPAIGN_FILES:
        raise refusal(folder, f"has {len(files):,} YAML files; the limit for a campaign is {limits.CAMPAIGN_FILES}")
    if sum(map(_size, files)) > limits.CAMPAIGN_BYTES:
        raise refusal(folder, f"its files are over the limit of {limits.CAMPAIGN_BYTES // limits.FILE_BYTES} MB in all")
    return sorted(files, key=lambda path: path.parts)


def _size(path: Path) -> int:
    """Reading it will say why, if it has none."""
    try:
        return path.stat().st_size
    except OSError:
        return 0
