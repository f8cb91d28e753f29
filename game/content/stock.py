"""Finding content, by stock name or by path."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from game.content.document import read_document
from game.content.faults import advice, quoted
from game.content.spelling import canonical
from game.errors import UserError
from game.paths import DATA
from game.storage.folders import home, slug
from game.text import printable

Kind = Literal["scenarios", "ships", "rules", "lessons", "missions", "playlists", "courses"]
_NOUNS = {
    "scenarios": "scenario",
    "ships": "ship",
    "rules": "ruleset",
    "lessons": "lesson",
    "missions": "mission",
    "playlists": "playlist",
    "courses": "course",
}
SUFFIXES = (".yaml", ".yml")


class NotFoundError(ValueError):
    pass


@cache
def _stock(kind: Kind) -> dict[str, Path]:
    """A number before a file's name gives its order, and is no part of its name."""
    return {re.sub(r"^\d+-", "", path.stem): path for path in sorted((DATA / kind).glob("*.yaml"))}


def own_files(kind: Kind) -> dict[str, Path]:
    """What the person has saved or put in their own folder, each by a reference that `locate` finds.

    That is the file's stem or, where a stock file or another of their own has that name already, its whole path.
    """
    files: dict[str, Path] = {}
    for path in sorted((home() / kind).glob("*")):
        if path.suffix.lower() in SUFFIXES:
            stem = printable(path.stem)
            files[printable(str(path)) if stem in files or stock_file(kind, stem) else stem] = path
    return files


def own_file_stating(kind: Kind, name: str) -> Path | None:
    """The person's own file whose `name` or `title` is exactly this."""
    for path in own_files(kind).values():
        with suppress(UserError):
            stated = read_document(path).child("title" if kind in ("scenarios", "playlists") else "name")
            if _tidied(str(stated.value) if stated else path.stem) == _tidied(name):
                return path
    return None


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def names(kind: Kind) -> list[str]:
    return list(_stock(kind))


def _named(files: dict[str, Path], name: str) -> Path | None:
    return next((path for each, path in files.items() if canonical(each) == canonical(name)), None)


def stock_file(kind: Kind, name: str) -> Path | None:
    return _named(_stock(kind) | _stock("missions") if kind == "scenarios" else _stock(kind), name)


def _own_named(kind: Kind, own: dict[str, Path], reference: str) -> Path | None:
    """A file's own name comes first, then the name written in it, and only then anything spelt nearly alike."""
    exact = own.get(reference) or own_file_stating(kind, reference)
    return exact or _named(own, reference) or _named(own, slug(reference, ""))


def is_pathlike(reference: str) -> bool:
    return "/" in reference or "\\" in reference or reference.strip().lower().endswith(SUFFIXES)


def locate(kind: Kind, reference: str, folder: Path = Path()) -> Path:
    """The stock file that `reference` names, or else the path that it is from `folder`, or else the person's own."""
    if stock := stock_file(kind, reference):
        return stock
    reference = reference.strip().replace("\\", "/")
    path, pathlike = folder / reference, is_pathlike(reference)
    own = {} if pathlike else own_files(kind)
    try:
        if own and not path.is_file() and (saved := _own_named(kind, own, reference)):
            return saved
        if path.exists():
            return path
    except OSError as error:
        raise NotFoundError(f"{quoted(reference)} cannot be opened: {error.strerror}") from None
    if pathlike:
        raise NotFoundError(f"there is no such file as {path}")
    known = advice(reference.lower(), [*names(kind), *own])
    raise NotFoundError(f"no stock {_NOUNS[kind]} or file is called {quoted(reference)}; {known}")
