"""From a campaign's folder, or from the copy that a save holds, to a `Campaign`."""

import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.campaign.content.campaign import LANDING_RULES, RULES, Campaign, Sections
from game.campaign.folders import STOCK, locate_campaign
from game.content.as_data import data_node
from game.content.designs import build_design
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault
from game.content.rulesets import stock_ruleset
from game.content.stock import SUFFIXES
from game.content.validation import validate
from game.paths import DATA


def stock_campaign() -> Campaign:
    return read_campaign(DATA / "campaigns" / STOCK)


def load_campaign(reference: str = "") -> Campaign:
    """By a name that `campaigns` lists, or the path of its folder. With neither, the stock one."""
    return read_campaign(locate_campaign(reference or STOCK))


def read_campaign(folder: Path) -> Campaign:
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    return build_campaign(folder.name, _merged(folder, [read_document(path) for path in files]))


@lru_cache(maxsize=4)
def campaign_from_json(name: str, source: bytes) -> Campaign:
    """From the `source` of one that was sound, as a save holds it or a worker is sent it."""
    return campaign_from_data(name, json.loads(source), "its campaign")


def campaign_from_data(name: str, source: Any, file: str) -> Campaign:
    return build_campaign(name, data_node(source, file))


def _merged(folder: Path, documents: list[Node]) -> Node:
    """Several files may each give part of a section, but nothing may be given twice."""
    sections: dict[str, Node] = {}
    faults: list[Fault] = []
    for document in documents:
        if not isinstance(document.value, dict):
            faults.append(document.fault((), "must be a set of keys, such as 'events: ...'"))
            continue
        for key, node in document.value.items():
            first = sections.setdefault(key, node)
            if first is node or key == "version":
                continue
            if not isinstance(first.value, dict) or not isinstance(node.value, dict):
                faults.append(document.fault((key,), f"is given already, at {first.file}:{first.line}"))
                continue
            for name in first.value.keys() & node.value.keys():
                twin = first.value[name]
                faults.append(document.fault((key, name), f"is given already, at {twin.file}:{twin.line}"))
            sections[key] = replace(first, value=first.value | node.value)
    if faults:
        raise ContentError(faults)
    return Node(str(folder), None, sections)


def build_campaign(name: str, root: Node) -> Campaign:
    rules = stock_ruleset(RULES)
    book = validate(Sections, root, rules=rules)
    designs = {key: build_design(root.at(("ships", key)), rules, False, key, ("ships", key)) for key in book.ships}
    return Campaign(name, book, designs, rules, stock_ruleset(LANDING_RULES), root.plain())
