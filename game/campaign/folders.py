"""Finding campaigns, and the files in one."""

from contextlib import suppress
from pathlib import Path

from game.content.faults import advice, quoted
from game.content.spelling import canonical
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


def locate_campaign(reference: str) -> Path:
    known = campaigns()
    if folder := next((known[name] for name in known if canonical(name) == canonical(reference)), None):
        return folder
    with suppress(OSError, ValueError):
        if Path(reference).is_dir():
            return Path(reference)
    raise UserError(f"no campaign or folder is called {quoted(reference)}; {advice(reference.lower(), known)}")
