"""A record: one JSON file with a battle's ruleset, designs, seed and orders."""

import json
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from game.content.as_data import scenario_data, scenario_from_data
from game.host.history import History, UnplayableError
from game.host.host import Host
from game.records.migrations import RECORD
from game.records.reading import FileKind, read_data
from game.records.schema import RecordData
from game.records.scripts import inputs_data, inputs_from
from game.records.seals import record_opening_seal, turn_seal
from game.records.writing import as_json, checked_source
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.storage.formats import Data, Format

SUFFIX = ".json"
_KIND = FileKind(RECORD, RecordData, record_opening_seal)


def _result_data(board: Board) -> dict[str, Any]:
    winner, ending = board.outcome or (None, None)
    return {"winner": winner, "ending": ending, "turns": board.turn}


def record_source(history: History, path: Path) -> bytes:
    """What `write_record` would put in the file."""
    entries = list(history.entries)

    def sealed(data: Data) -> bytes:
        seal, turns = record_opening_seal(data), []
        for entry, turn in zip(entries, data["turns"], strict=True):
            seal = turn_seal(seal, inputs_data(entry.inputs), entry.after)
            turns.append(as_json(turn | {"seal": seal}))
        head = [b"%s: %s," % (as_json(key), as_json(value)) for key, value in data.items() if key != "turns"]
        return b"\n".join([b"{", *head, b'"turns": [', b",\n".join(turns), b"]}\n"])

    data = {
        **RECORD.header,
        "seed": history.seed,
        "result": _result_data(entries[-1].after),
        "scenario": scenario_data(history.scenario),
        "turns": [inputs_data(entry.inputs) for entry in entries],
    }
    return checked_source(data, path, _KIND, sealed)


def write_record(history: History, path: Path) -> None:
    source = record_source(history, path)
    with replacing(path) as file:
        file.write(source)


@dataclass(frozen=True)
class Record:
    data: RecordData
    scenario: Scenario
    opening_seal: str

    def host(self) -> Host:
        """A replay of the battle, with every turn recorded and none yet played."""
        return Host(self.scenario, self.data.seed, [inputs_from(turn) for turn in self.data.turns], replay=True)

    def verify(self) -> tuple[History, str | None]:
        """Play it again. Gives the battle as far as it goes, and the first way in which it differs, if it does."""
        history, seal = self.host().history, self.opening_seal
        for number, turn in enumerate(self.data.turns, 1):
            try:
                history.play_recorded()
            except UnplayableError as error:
                return history, str(error)
            seal = turn_seal(seal, inputs_data(history.entries[-1].inputs), history.board)
            if seal != turn.seal:
                altered = "its orders, the seed or the scenario" if number == 1 else "its orders"
                return history, f"Turn {number} does not play as it was recorded: {altered} were altered."
        stated, played = dict(self.data.result), _result_data(history.board)
        if played != stated:
            return history, f"The record states {json.dumps(stated)}, but it plays out as {json.dumps(played)}."
        return history, None


def read_record(path: Path) -> Record:
    data, seal = read_data(path, _KIND)
    return Record(data, scenario_from_data(data.scenario, str(path)), seal)


def is_record_file(path: Path) -> bool:
    """Whether to read it as a record: one that is damaged then says so."""
    return is_record(path) or path.suffix.lower() == SUFFIX


def is_record(path: Path, form: Format = RECORD) -> bool:
    """Whether a file that could be a scenario or a record says, near its start, that it is a record."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return f'"{form.name}"'.encode() in file.read(4096)
    except OSError:
        return False
