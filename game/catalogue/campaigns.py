"""Telling which campaign a path or a name means, if it means one."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game import limits
from game.campaign.content.campaign import Campaign, Sections
from game.campaign.folders import files_in, named_campaign, refusal
from game.content.document import FaultyKeysError, Node, read_document
from game.content.faults import ContentError
from game.content.loading import kind_of
from game.content.stock import SUFFIXES
from game.text import counted

TELLTALES = [key for key in Sections.model_fields if key not in ("title", "description", "version", "battles")]
"""The keys that only a campaign's files have."""
_OF_OTHER_KINDS = frozenset({"sides", "steps", "lessons", "base", "size", "crew"})
_LEVELS = 3
"""How far above a file its campaign's folder is looked for."""


def campaign_meant(path: Path) -> Path | None:
    """The folder of the campaign that the path is, or is a file of, or names."""
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long
        documents = [_document(each) for each in files_in(path)]
        if all(each and not _is_of_a_campaign(each) for each in documents):
            raise refusal(path, "this is a folder, and holds no campaign; name a file, or a campaign's folder")
        return path
    if not os.path.lexists(path):
        return named_campaign(str(path))
    document = _document(path)
    if document and _is_of_a_campaign(document):
        above = path.parents if len(path.parents) > _LEVELS else (path.parent, *path.resolve().parents[1:])
        return next(filter(_opens_a_campaign, above[:_LEVELS]), path.parent)
    with suppress(ContentError):
        if document and kind_of(document):
            return None
    return path.parent if path.suffix.lower() in SUFFIXES and _opens_a_campaign(path.parent) else None


def _document(path: Path) -> Node | None:
    try:
        return read_document(path)
    except FaultyKeysError as error:
        return error.node
    except ContentError:
        return None


def _is_of_a_campaign(document: Node) -> bool:
    keys = set(document.value) if isinstance(document.value, dict) else set()
    has_templates = "battles" in keys and isinstance(document.at(("battles",)).value, dict)
    return bool(has_templates or keys.intersection(TELLTALES)) and not keys & _OF_OTHER_KINDS


def _opens_a_campaign(folder: Path) -> bool:
    files = islice((each for each in folder.glob("*") if each.suffix.lower() in SUFFIXES), limits.CAMPAIGN_FILES)
    return any(document and document.child("opening") for document in map(_document, files))


def campaign_outline(campaign: Campaign) -> list[str]:
    book = campaign.book
    tables = ("sectors", "flagships", "battles", "landings", "rivals", "events", "modules", "traits", "scars")
    counts = (counted(len(getattr(book, table)), table.removesuffix("s")) for table in tables)
    return [f"{book.title}: {', '.join(counts)}."]
