"""As much of a campaign as could be read, so that all of its faults can be found at once."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from pydantic import TypeAdapter, ValidationError

from game.campaign.content.campaign import LANDING_RULES, RULES, Campaign, Sections
from game.content.designs import build_design
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field, Flaw, advice, quoted
from game.content.fields import OwnName
from game.content.rulesets import stock_ruleset
from game.content.validation import validate
from game.rules.ruleset import Ruleset

TABLES = tuple(name for name, each in Sections.model_fields.items() if get_args(each.annotation)[:1] == (OwnName,))
"""The sections that hold things by key."""


class Draft(NamedTuple):
    campaign: Campaign
    """Its book lacks each thing that has a fault, and so may lack a key that every sound book has."""
    root: Node

    @property
    def book(self) -> Sections:
        return self.campaign.book

    def has(self, *sections: str) -> bool:
        return all(hasattr(self.book, each) for each in sections)

    def keys(self, table: str) -> list[str]:
        """With those of its things that could not be read."""
        return list(_children(self.root, table))

    def is_whole(self, *tables: str) -> bool:
        return all(len(self.keys(each)) == len(getattr(self.book, each)) for each in tables)

    def naming(self, table: str, field: Field, key: str, *besides: str) -> Iterator[Flaw]:
        """The flaw, if `key` is given and is neither one of the table's nor one of `besides`."""
        known = [*self.keys(table), *besides]
        if key and key not in known:
            right = advice(key, known) if known else f"add it under '{table}:'"
            yield field, f"{quoted(key)} is none of this campaign's {table}; {right}"

    def each_naming(self, table: str, field: Field, keys: Iterable[str]) -> Iterator[Flaw]:
        for place, key in enumerate(keys):
            yield from self.naming(table, (*field, place), key)


def _children(root: Node, key: str) -> Mapping[str, Node]:
    child = root.child(key)
    return child.value if child and isinstance(child.value, dict) else {}


def drafted(name: str, root: Node) -> tuple[Draft, list[Fault]]:
    """With the faults of each value taken alone."""
    rules, faults, designs = stock_ruleset(RULES), [], {}
    try:
        book = validate(Sections, root, rules=rules)
    except ContentError as error:
        book, faults = _sound_parts(root, rules), list(error.faults)
    for key in book.ships:
        try:
            designs[key] = build_design(root.at(("ships", key)), rules, False, key, ("ships", key))
        except ContentError as error:
            faults += error.faults
    return Draft(Campaign(name, book, designs, rules, stock_ruleset(LANDING_RULES), root.plain()), root), faults


def _sound_parts(root: Node, rules: Ruleset) -> Sections:
    parts: dict[str, Any] = {table: {} for table in TABLES}
    for section, field in Sections.model_fields.items():
        if section in TABLES:
            for key, node in _children(root, section).items():
                with suppress(ContentError):
                    parts[section][key] = validate(get_args(field.annotation)[1], node, rules=rules)
        elif given := root.child(section):
            with suppress(ValidationError):
                parts[section] = TypeAdapter(field.rebuild_annotation()).validate_python(given.plain(), context=rules)
    return Sections.model_construct(**parts)
