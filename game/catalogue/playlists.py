"""From a playlist's document to a `Playlist`, following its references and gathering every fault."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import limits
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field
from game.content.playlist_schema import EntrySchema, PlaylistSchema, TurnSpan
from game.content.stock import NotFoundError, locate
from game.content.validation import salvage
from game.errors import UserError
from game.host.host import Host
from game.host.playlist import Entry, Playlist
from game.records.record import SUFFIX, is_record_file, read_record
from game.rules.scenario import Scenario
from game.text import counted

LoadScenario = Callable[[Path], Scenario]


def build_playlist(root: Node, unnamed: str, load: LoadScenario) -> Playlist:
    builder = _Builder(root, load)
    spec = salvage(PlaylistSchema, root, builder.faults)
    entries = [builder.entry(("battles", place), each) for place, each in enumerate(spec.battles)]
    if builder.faults:
        raise ContentError(builder.faults)
    return Playlist(spec.title or unnamed, tuple(filter(None, entries)), spec.description)


def entry_in(path: Path, load: LoadScenario) -> tuple[Entry, int | None]:
    """The whole of a scenario or a record, and how many turns a record has."""
    if not is_record_file(path):
        return Entry.of(load(path)), None
    record = read_record(path)
    return Entry.of(record.scenario)._replace(replay=partial(_replay, path.resolve())), len(record.data.turns)


def _replay(path: Path) -> Host:
    return read_record(path).host()


def playlist_notes(playlist: Playlist) -> list[str]:
    """What will not be shown as it is written. It plays each battle as far as the last turn that is named."""
    notes = []
    for number, entry in enumerate(playlist.entries, 1):
        name, named = f"Battle {number} ({entry.title})", max([entry.turns.first, *entry.captions])
        if not entry.is_fixed and (entry.captions or named > 1):
            notes.append(f"{name} has no seed, so its turns are different every time.")
        elif named > 1:
            host = entry.host()
            try:
                while len(host.history.entries) < named and host.advance():
                    pass
            except UserError as error:
                notes.append(f"{name}: {error}")
            if host.turns < named:
                lost = "it is skipped" if host.turns < entry.turns.first else f"turn {named}'s caption is not shown"
                notes.append(f"{name} ends at turn {host.turns}, so {lost}.")
    return notes


class _Builder:
    def __init__(self, root: Node, load: LoadScenario) -> None:
        self.root, self.load = root, load
        self.faults: list[Fault] = []
        self._read: dict[Path, tuple[Entry, int | None]] = {}

    def _refuse(self, field: Field, problem: str) -> None:
        self.faults.append(self.root.fault(field, problem))

    def entry(self, field: Field, spec: EntrySchema) -> Entry | None:
        found = self._battle(field, spec)
        turns, length = spec.turns or TurnSpan(), found[1] if found else None
        if length is not None and spec.seed is not None:
            self._refuse((*field, "seed"), "a record keeps its own seed; remove this one")
        if length is not None and turns.first > length:
            self._refuse((*field, "turns"), f"starts at turn {turns.first}; the record has {counted(length, 'turn')}")
        elif length is not None:
            turns = turns._replace(last=min(turns.last, length))
        captions = self._captions((*field, "captions"), spec, turns)
        if not found:
            return None
        whole = found[0]
        title, point = spec.title or whole.title, spec.point or whole.point
        return whole._replace(title=title, point=point, seed=spec.seed, turns=turns, captions=captions)

    def _battle(self, field: Field, spec: EntrySchema) -> tuple[Entry, int | None] | None:
        node = self.root.at(field)
        if bool(spec.scenario) == bool(spec.record):
            if bool(node.child("scenario")) == bool(node.child("record")):  # or else the schema has refused it
                self._refuse(field, "needs either 'scenario: ...' or 'record: ...'")
            return None
        if isinstance(node.value, dict):
            field = (*field, "record" if spec.record else "scenario")
        reference, folder = spec.record or spec.scenario, Path(self.root.file).parent
        try:
            if spec.record or reference.strip().lower().endswith(SUFFIX):
                reference = reference if Path(reference).is_absolute() else f"./{reference.strip()}"
            path = locate("scenarios", reference, folder)
            if path not in self._read:
                self._read[path] = entry_in(path, self.load)
            return self._read[path]
        except ContentError as error:
            self.faults += error.faults
            self._refuse(field, f"{path.name} cannot be shown")
        except NotFoundError as error:
            self._refuse(field, str(error))
        return None

    def _captions(self, field: Field, spec: EntrySchema, turns: TurnSpan) -> dict[int, tuple[str, str]]:
        captions: dict[int, tuple[str, str]] = {}
        for key, caption in (spec.captions or {}).items():
            found = re.fullmatch(r"(?:turn_?)?([0-9]{1,9})", key)
            turn = int(found[1]) if found else 0
            if not 1 <= turn <= limits.TURNS:
                self._refuse((*field, key), f"a caption goes by one turn's number, from 1 to {limits.TURNS:,}")
            elif not turns.first <= turn <= turns.last:
                self._refuse((*field, key), f"turn {turn} is not among the turns shown, which are {turns}")
            elif turn in captions:
                self._refuse((*field, key), f"turn {turn} has a caption already; keep one")
            captions[turn] = caption.headline, caption.sentence
        return captions
