"""A ruleset laid over its base: what it renames, removes and adds is carried through all that it inherits.

This is done to the documents, before either is checked, so that each value keeps its file and line. What has the wrong
shape is passed over, for the schema to report.
"""

import difflib
from collections.abc import Callable
from dataclasses import replace

from game import limits
from game.content.die_faces import FACE_KEYS, faces_for, without_d
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field, advice, quoted
from game.content.fields import is_nothing, is_yes, whole_number
from game.content.spelling import canonical
from game.content.table_schema import needed_keys
from game.content.vocabulary import STOCK_WORDS, Table
from game.rules.looks import DEFENCES
from game.rules.ruleset import Ruleset
from game.text import listed

Keys = dict[str, Node]
_NAMED_BY = {"weapon": "weapons", "band": "bands", "through": "terrain", "inside": "terrain"}
"""The table whose word each of a modifier's conditions takes."""


def laid_over(own: Node, base: Node, within: Field) -> Node:
    """`base` has been laid over its own base already."""
    if not base.child("defences") and own.child("defences"):
        base = _with(base, "defences", replace(base, value={each: replace(base, value={}) for each in DEFENCES}))
    layers = _Layers(own, base, within)
    for table in STOCK_WORDS:
        layers.settle(table)
    layers.settle_terrain()
    layers.follow_bands()
    layers.follow_die()
    layers.drop_modifiers_of_what_is_gone()
    whole = layers.own.over(layers.base)
    if faults := layers.faults + layers.stranded_weapons(whole):
        raise ContentError(faults)
    bands = _keys(whole, "bands")
    farthest = max(bands, key=lambda band: _number(bands[band], "nominal") or 0, default="")
    if layers.removals["bands"] and "up_to" not in _keys(layers.own, "bands", farthest):
        return _changed(whole, ("bands", farthest), lambda band: band.split(["up_to"])[1] if _keys(band) else band)
    return whole


def _keys(node: Node | None, *field: str) -> Keys:
    """The keys at `field`: none, if something else or nothing is there."""
    for key in field:
        node = node and node.child(key)
    return dict(node.value) if node and isinstance(node.value, dict) else {}


def _with(node: Node, key: str, child: Node) -> Node:
    return replace(node, value=_keys(node) | {key: child})


def _changed(node: Node, field: tuple[str, ...], change: Callable[[Node], Node]) -> Node:
    """With the change made to whatever is at `field`, in which `*` stands for every key or place."""
    if not field:
        return change(node)
    if isinstance(node.value, list) and field[0] == "*":
        return replace(node, value=[_changed(each, field[1:], change) for each in node.value])
    if not isinstance(node.value, dict):
        return node
    changes = {key: _changed(each, field[1:], change) for key, each in node.value.items() if field[0] in (key, "*")}
    return replace(node, value=node.value | changes)


def _rekeyed(node: Node, field: tuple[str, ...], change: Callable[[Keys], Keys]) -> Node:
    def rekey(found: Node) -> Node:
        return replace(found, value=change(dict(found.value))) if isinstance(found.value, dict) else found

    return _changed(node, field, rekey)


def _number(node: Node, key: str, least: int = 0, most: int = limits.COORDINATE) -> int | None:
    try:
        return whole_number(without_d(child.value), least, most) if (child := node.child(key)) else None
    except ValueError:
        return None


def _word(node: Node | None) -> str:
    return canonical(node.value) if node and isinstance(node.value, str) else ""


def _former(entry: Node) -> list[Node]:
    was = entry.child("was")
    return [] if was is None else was.value if isinstance(was.value, list) else [was]


class _Layers:
    def __init__(self, own: Node, base: Node, within: Field) -> None:
        self.own, self.base, self.within = own, base, within
        self.faults: list[Fault] = []
        self.renamed: dict[str, dict[str, str]] = {table: {} for table in STOCK_WORDS}
        self.removals: dict[str, Keys] = {}
        """By table, and by each name of what is removed, the `no` that removes it."""
        self.bands_before = _keys(base, "bands")

    def _refuse(self, node: Node, field: Field, problem: str) -> None:
        self.faults.append(Fault(node.file, node.line, self.within + field, problem))

    def settle(self, table: Table) -> None:
        """Remove and rename the base's entries, so that what is left of the ruleset's own can be laid over them."""
        inherited = {word: entry for word, entry in _keys(self.base, table).items() if not is_nothing(entry.value)}
        own, noun, words = {}, table.removesuffix("s"), list(inherited)
        self.removals[table] = {}
        for word, entry in _keys(self.own, table).items():
            if is_nothing(entry.value) and word in words:
                names = [word, *map(_word, _former(inherited[word]))] if word in inherited else []
                self.removals[table] |= dict.fromkeys(names, entry)
            elif is_nothing(entry.value) and words:
                self._refuse(entry, (table, word), f"is no {noun} of the base, so cannot go; {advice(word, words)}")
            elif _former(entry) and inherited:
                own[word], inherited = entry.split(["was"])[1], self._rename(table, word, entry, inherited)
            else:
                own[word] = replace(entry, value={}) if is_yes(entry.value) else entry
                if words and word not in words:
                    self._check_new(table, word, entry, words)
        self.removals[table] = {
            word: no for word, no in self.removals[table].items() if word not in self.renamed[table]
        }
        kept = {word: entry for word, entry in inherited.items() if word not in self.removals[table]}
        self.own = _rekeyed(self.own, (table,), lambda _: own)
        self.base = _rekeyed(self.base, (table,), lambda _: kept)

    def _check_new(self, table: Table, word: str, entry: Node, words: list[str]) -> None:
        """One that lacks numbers may be a slip, or a new name for an old thing."""
        if missing := [key for key in needed_keys(table) if key not in _keys(entry)]:
            near = difflib.get_close_matches(word[: limits.WORD], words, 1)
            other = f"Did you mean {near[0]}?" if near else f"To rename one, give its old name, as 'was: {words[0]}'"
            problem = f"is a new {table.removesuffix('s')}, so it needs {listed(missing)}. {other}"
            self._refuse(entry, (table, word), problem)

    def settle_terrain(self) -> None:
        own, kinds = self.own.child("terrain"), _keys(self.base, "terrain")
        every = dict.fromkeys(kinds, own) if own and is_nothing(own.value) else _keys(own)
        self.removals["terrain"] = {kind: no for kind, no in every.items() if is_nothing(no.value)}
        for kind, no in self.removals["terrain"].items():
            if kinds and kind not in kinds:
                self._refuse(no, ("terrain", kind), f"is no terrain of the base, so cannot go; {advice(kind, kinds)}")

    def _rename(self, table: Table, word: str, entry: Node, inherited: Keys) -> Keys:
        was, noun, field = entry.at(("was",)), table.removesuffix("s"), (table, word, "was")
        old = _word(was)
        if old not in inherited:
            problem = f"must be the base's name for this {noun}, not {quoted(was.plain())}; {advice(old, inherited)}"
            self._refuse(was, field, problem)
            return inherited
        if word in inherited:
            self._refuse(was, field, f"the base has a {noun} called {word} already; choose another name")
            return inherited
        former = [each for each in (*_former(inherited[old]), was) if _word(each) != word]
        self.renamed[table] |= {_word(each): word for each in former}
        moved = _with(inherited[old], "was", replace(was, value=former))
        return {(word if each == old else each): (moved if each == old else node) for each, node in inherited.items()}

    def follow_bands(self) -> None:
        """An inherited weapon has, at a new band, the dice that it had at the nearest of the old."""
        renamed, gone, dice = self.renamed["bands"], self.removals["bands"], ("weapons", "*", "range_dice")
        before = {band: nominal for band, entry in self.bands_before.items() if (nominal := _number(entry, "nominal"))}
        likest = {
            band: min(before, key=lambda old: abs(before[old] - (_number(entry, "nominal") or 0)))
            for band, entry in _keys(self.own, "bands").items()
            if before and band not in _keys(self.base, "bands")
        }

        present = {_word(old): band for band, entry in _keys(self.base, "bands").items() for old in _former(entry)}

        def inherited(keys: Keys) -> Keys:
            kept = {renamed.get(band, band): each for band, each in keys.items() if band not in gone}
            return kept | {band: keys[old] for band, old in likest.items() if old in keys}

        def own(keys: Keys) -> Keys:
            return {band if present.get(band) in keys else present.get(band, band): each for band, each in keys.items()}

        self.base, self.own = _rekeyed(self.base, dice, inherited), _rekeyed(self.own, dice, own)

    def follow_die(self) -> None:
        """The inherited faces keep their chances, as nearly as the new die allows."""
        before, sides = (_number(each, "die_sides", 2, limits.DIE_SIDES) for each in (self.base, self.own))
        faces = {key: face for key in FACE_KEYS if (face := _number(self.base, key)) is not None}
        for key, face in faces_for(faces, before or Ruleset.die_sides, sides).items() if sides else ():
            self.base = _with(self.base, key, replace(self.base.at((key,)), value=str(face)))

    def drop_modifiers_of_what_is_gone(self) -> None:
        """Inherited ones, whose conditions could never hold."""

        def applies(modifier: Node) -> bool:
            when = _keys(modifier, "when")
            return not any(_word(when.get(key)) in self.removals[table] for key, table in _NAMED_BY.items())

        def pruned(node: Node) -> Node:
            return replace(node, value=list(filter(applies, node.value))) if isinstance(node.value, list) else node

        for holder in ((), ("terrain", "*"), ("default_crew", "*")):
            self.base = _changed(self.base, (*holder, "modifiers"), pruned)

    def stranded_weapons(self, whole: Node) -> list[Fault]:
        """For each removed defence that an inherited weapon is still stopped by."""
        faults = []
        for defence, no in self.removals["defences"].items():
            if stopped := [
                weapon
                for weapon, entry in _keys(whole, "weapons").items()
                if _word(entry.child("stopped_by")) == defence
                and "stopped_by" not in _keys(self.own, "weapons", weapon)
            ]:
                problem = f"stops {listed(stopped)}; under 'weapons', add '{stopped[0]}: no' or another stopped_by"
                faults.append(Fault(no.file, no.line, (*self.within, "defences", defence), problem))
        return faults
