"""Finding content, by stock name or by path."""

from functools import cache
from pathlib import Path
from typing import Literal

from game.content.faults import advice, quoted
from game.content.spelling import canonical
from game.paths import DATA

Kind = Literal["scenarios", "ships", "rules"]
_NOUNS = {"scenarios": "scenario", "ships": "ship", "rules": "ruleset"}
_SUFFIXES = (".yaml", ".yml")


class NotFoundError(ValueError):
    pass


@cache
def _files(kind: Kind) -> dict[str, Path]:
    return {canonical(path.stem): path for path in sorted((DATA / kind).glob("*.yaml"))}


def names(kind: Kind) -> list[str]:
    return [path.stem for path in _files(kind).values()]


def locate(kind: Kind, reference: str, folder: Path = Path()) -> Path:
    """The stock file that `reference` names, or else the path that it is, taken from `folder`."""
    if stock := _files(kind).get(canonical(reference)):
        return stock
    reference = reference.strip().replace("\\", "/")
    path = folder / reference
    try:
        if path.exists():
            return path
    except OSError as error:
        raise NotFoundError(f"{quoted(reference)} cannot be opened: {error.strerror}") from None
    if "/" in reference or reference.lower().endswith(_SUFFIXES):
        raise NotFoundError(f"there is no such file as {path}")
    raise NotFoundError(
        f"no stock {_NOUNS[kind]} or file is called {quoted(reference)}; {advice(reference.lower(), names(kind))}"
    )
