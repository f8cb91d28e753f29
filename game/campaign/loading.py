"""From a campaign's folder, or from the copy that a save holds, to a `Campaign`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game import limits
from game.campaign.checks.all import faults_of
from game.campaign.checks.draft import drafted
from game.campaign.content.campaign import Campaign
from game.campaign.folders import STOCK, files_in, locate_campaign, refusal
from game.content.document import FaultyKeysError, Node, read_bytes, read_document
from game.content.faults import ContentError, Fault
from game.content.fields import VERSION
from game.text import printable

_CAMPAIGNS_KEPT = 4


def stock_campaign() -> Campaign:
    return load_campaign()


def load_campaign(reference: str = "") -> Campaign:
    """By a name that `campaigns` lists, or the path of its folder. With neither, the stock one."""
    return read_campaign(locate_campaign(reference or STOCK))


def read_campaign(folder: Path) -> Campaign:
    """Raises `ContentError`, with every fault that can be found. The same files are checked only once."""
    files = tuple(files_in(folder))
    return _checked(folder, printable(folder.resolve().name), files, tuple(map(_contents, files)))


def _contents(path: Path) -> bytes:
    """Reading it as a document will say why, if it has none."""
    try:
        return read_bytes(path, limits.FILE_BYTES)
    except ContentError:
        return b""


@lru_cache(maxsize=_CAMPAIGNS_KEPT)
def _checked(folder: Path, name: str, files: tuple[Path, ...], _contents: tuple[bytes, ...]) -> Campaign:
    faults: list[Fault] = []
    documents = list(_documents(folder, files, faults))
    draft, more = drafted(name, _merged(folder, documents, faults))
    if len(documents) < len(files):  # whatever seems to be missing may be in a file that could not be read
        raise ContentError([*faults, *(each for each in more if not each.problem.startswith("is missing"))])
    if faults := [*faults, *more, *faults_of(draft)]:
        raise ContentError(faults)
    return draft.campaign


@lru_cache(maxsize=_CAMPAIGNS_KEPT)
def campaign_from_json(name: str, source: bytes) -> Campaign:
    """From the `source` of one that was sound, as a save holds it or a worker is sent it."""
    draft, faults = drafted(name, _node(json.loads(source)))
    if faults:
        raise ContentError(faults)
    return draft.campaign


def _node(value: Any) -> Node:
    if isinstance(value, dict):
        return Node("its campaign", None, {key: _node(each) for key, each in value.items()})
    return Node("its campaign", None, list(map(_node, value)) if isinstance(value, list) else str(value))


def _documents(folder: Path, files: tuple[Path, ...], faults: list[Fault]) -> Iterator[Node]:
    """Those that can be read. What is wrong with the rest goes into `faults`."""
    room = limits.EMBEDDED_TEXT
    for path in files:
        try:
            document = read_document(path)
        except FaultyKeysError as error:
            document = error.node
            faults += error.faults
        except ContentError as error:
            faults += error.faults
            continue
        room -= _length(document)
        if room < 0:
            limit = f"the limit of {limits.EMBEDDED_TEXT:,} characters"
            raise refusal(folder, f"the campaign is over {limit}, counting each use of an alias")
        if isinstance(document.value, dict):
            yield document
        else:
            faults.append(document.fault((), "must be a set of keys, such as 'events: ...'"))


def _length(node: Node) -> int:
    """About as many characters as it takes in a save."""
    if isinstance(node.value, dict):
        return 2 + sum(len(key) + 4 + _length(each) for key, each in node.value.items())
    return 4 + (len(node.value) if isinstance(node.value, str) else sum(map(_length, node.value)))


def _merged(folder: Path, documents: list[Node], faults: list[Fault]) -> Node:
    """Several files may each give part of a section, but nothing may be given twice."""
    sections: dict[str, Node] = {}

    def twice(first: Node, second: Node, *field: str) -> None:
        faults.append(second.fault((), f"is given already, at {first.file}:{first.line}; keep one", field))

    for document in documents:
        assert isinstance(document.value, dict)
        for key, node in document.value.items():
            first = sections.setdefault(key, node)
            if first is node or (key == "version" and node.value == str(VERSION)):
                continue
            if key == "version":
                sections[key] = node
            elif isinstance(first.value, dict) and isinstance(node.value, dict):
                for name in first.value.keys() & node.value.keys():
                    twice(first.value[name], node.value[name], key, name)
                sections[key] = replace(first, value=first.value | node.value | first.value)
            else:
                twice(first, node, key)
    return Node(str(folder), None, sections)
