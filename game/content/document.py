"""YAML as a tree of text that remembers its lines. Nothing is converted or constructed here."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import yaml

from game import limits
from game.content.faults import ContentError, Fault, Field
from game.content.spelling import canonical
from game.storage.inputs import note_input

_TOO_DEEP = f"nested deeper than the limit of {limits.DEPTH} levels"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_HAS_NO_BREAK = "this line has a no-break space, as pasted text can; type a plain one"
_MERGE = "<<"
_DOCUMENTS_KEPT = 64


@dataclass(frozen=True)
class Node:
    file: str
    line: int | None
    value: "str | list[Node] | dict[str, Node]"

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        return self.value if isinstance(self.value, str) else [child.plain() for child in self.value]

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict) and isinstance(key, str):
            return self.value.get(key)
        if isinstance(self.value, list) and isinstance(key, int) and key < len(self.value):
            return self.value[key]
        return None

    def at(self, field: Field) -> "Node":
        """The node at `field` or, where that is not written, the nearest one above it."""
        child = self.child(field[0]) if field else None
        return child.at(field[1:]) if child else self

    def fault(self, field: Field, problem: str, within: Field = ()) -> Fault:
        node = self.at(field)
        return Fault(node.file, node.line, within + field, problem)

    def split(self, keys: Collection[str]) -> tuple["Node", "Node"]:
        """This node with only these keys, and with only the rest."""
        items = self.value.items() if isinstance(self.value, dict) else {}.items()
        wanted, rest = ({key: node for key, node in items if (key in keys) == kept} for kept in (True, False))
        return replace(self, value=wanted), replace(self, value=rest)

    def without(self, field: Field) -> "Node":
        """With the last key on the way to `field` taken out."""
        key, child = field[0] if field else "", self.child(field[0]) if field else None
        if child is None or isinstance(self.value, str):
            return self
        pruned = child.without(field[1:])
        if isinstance(self.value, list):
            return (
                self
                if pruned is child
                else replace(self, value=[pruned if n == key else each for n, each in enumerate(self.value)])
            )
        return self.split([str(key)])[1] if pruned is child else replace(self, value=self.value | {str(key): pruned})

    def over(self, base: "Node") -> "Node":
        """This node's keys laid over those of `base`, at every depth. Lists are replaced whole."""
        if not isinstance(self.value, dict) or not isinstance(base.value, dict):
            return self
        changes = {key: node.over(base.value[key]) if key in base.value else node for key, node in self.value.items()}
        return replace(self, value=base.value | changes)


class FaultyKeysError(ContentError):
    def __init__(self, faults: list[Fault], node: Node) -> None:
        super().__init__(faults)
        self.node = node
        """With the first of each repeated key and no empty ones, so that the file's other faults can be found."""


def read_bytes(path: Path, most: int) -> bytes:
    """A file's bytes, or an error that names why there are none."""

    def refuse(problem: str) -> NoReturn:
        raise ContentError([Fault(str(path), None, (), problem)])

    try:
        if not path.is_file():
            refuse("this is a folder; name a file" if path.is_dir() else "there is no such file")
        status = path.stat()
        note_input(path, status)
        if status.st_size > most:
            refuse(f"the file is over the limit of {most // limits.FILE_BYTES} MB")
        return path.read_bytes()
    except OSError as error:
        refuse(f"cannot be read: {error.strerror}")


def read_document(path: Path) -> Node:
    """The file is read every time, but the same bytes are parsed once. Callers must not change the nodes."""
    return _parsed(str(path), read_bytes(path, limits.FILE_BYTES))


@lru_cache(maxsize=_DOCUMENTS_KEPT)
def _parsed(file: str, source: bytes) -> Node:
    try:
        return _Composer(file, yaml.parse(source, Loader=yaml.CBaseLoader)).document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_fault(file, source, error)]) from None
    except yaml.reader.ReaderError as error:
        line = source[: error.position].count(b"\n") + 1
        problem = f"not readable as text ({error.reason}); save the file as UTF-8"
        raise ContentError([Fault(file, line, (), problem)]) from None


def _syntax_fault(file: str, source: bytes, error: yaml.MarkedYAMLError) -> Fault:
    line = error.problem_mark.line if error.problem_mark else 0
    lines = source.split(b"\n")
    if any(b"\t" in text for text in lines[line : line + 1]):
        return Fault(file, line + 1, (), "YAML does not allow a tab here; indent with spaces")
    if any(text.lstrip(b"\xef\xbb\xbf ").startswith(b"```") for text in lines[line : line + 1]):
        return Fault(file, line + 1, (), "a line of ``` came with the pasted text; remove each such line")
    for number in range(max(0, line - 1), min(line + 1, len(lines))):  # the parser often trips a line later
        if _NO_BREAK.encode() in lines[number]:
            return Fault(file, number + 1, (), _HAS_NO_BREAK)
    if "nesting depth" in str(error.problem):
        return Fault(file, line + 1, (), _TOO_DEEP)
    context = f" {error.context} begun on line {error.context_mark.line + 1}" if error.context_mark else ""
    problem = f"not valid YAML: {error.problem}{context}. Check the indentation, and quote text that holds : # {{ or ["
    return Fault(file, line + 1, (), problem)


def _is_misplaced(key: str, follows_empty_key: bool) -> bool:
    """YAML takes a no-break space for a letter. So a list's item, or a key meant for the one above, is a key here."""
    return bool(re.match(rf"{_NO_BREAK}*-\s", key)) or (follows_empty_key and key.startswith(_NO_BREAK))


class _Composer:
    """Builds nodes from the parser's events, counting depth and values, with aliases expanded, as it goes."""

    def __init__(self, file: str, events: Iterator[Any]) -> None:
        self.file, self.events = file, events
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.deepest = 0
        self.faults: list[Fault] = []

    def document(self) -> Node:
        roots = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self._node(next(self.events), ())
                if root.value != "":
                    roots.append(root)
        if not roots:
            self._refuse(None, (), "the file is empty")
        if len(roots) > 1:
            self._refuse(roots[1].line, (), "a second document begins here; keep one to a file")
        if self.faults:
            raise FaultyKeysError(self.faults, roots[0])
        return roots[0]

    def _refuse(self, line: int | None, field: Field, problem: str) -> NoReturn:
        raise ContentError([Fault(self.file, line, field, problem)])

    def _count(self, line: int, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.DEPTH:
            self._refuse(line, (), _TOO_DEEP)
        if self.values > limits.VALUES:
            self._refuse(line, (), f"over the limit of {limits.VALUES:,} values, counting each use of an alias")

    def _node(self, event: Any, field: Field) -> Node:
        line, depth = event.start_mark.line + 1, len(field)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self._refuse(line, field, f"*{event.anchor} needs an anchor &{event.anchor} that ends before it")
            node, values, levels = self.anchors[event.anchor]
            self._count(line, values, depth + levels)
            return node
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self._count(line, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self.file, line, "" if event.value == "~" and not event.style else event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(
                self.file, line, [self._node(item, (*field, index)) for index, item in enumerate(self._items())]
            )
        else:
            node = Node(self.file, line, self._mapping(field, event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, field: Field, braced: bool) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        follows_empty_key = False
        for event in self._items():
            name = self._node(event, (*field, "key"))
            if not isinstance(name.value, str):
                self._refuse(name.line, field, "a key must be plain text")
            if _NO_BREAK in name.value and _is_misplaced(name.value, follows_empty_key):
                self._refuse(name.line, (), _HAS_NO_BREAK)
            key = canonical(name.value)
            node = replace(self._node(next(self.events), (*field, key)), line=name.line)
            follows_empty_key = node.value == ""
            if key == _MERGE:
                for source in node.value if isinstance(node.value, list) else [node]:
                    if not isinstance(source.value, dict):
                        self._refuse(name.line, field, "<< must name an anchor that holds keys")
                    merged = source.value | merged
            elif braced and node.value == "":
                problem = "has no value. Within { } a comma ends a value, so put quotes round text that holds one"
                self.faults.append(Fault(self.file, name.line, (*field, key), problem))
            elif key in own:
                problem = f"given twice, first on line {own[key].line}; keep one"
                self.faults.append(Fault(self.file, name.line, (*field, key), problem))
            else:
                own[key] = node
        return {key: node for key, node in (merged | own).items() if node.value != ""}
