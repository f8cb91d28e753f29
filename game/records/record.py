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
from game.records.schema import RecordData, read_data
from game.records.scripts import inputs_data, inputs_from
from game.records.seals import opening_seal, turn_seal
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.storage.formats import Format

SUFFIX = ".json"


def _result_data(board: Board) -> dict[str, Any]:
    winner, ending = board.outcome or (None, None)
    return {"winner": winner, "ending": ending, "turns": board.turn}


def write_record(history: History, path: Path) -> None:
    entries, scenario, turns = list(history.entries), scenario_data(history.scenario), []
    seal = opening_seal(scenario, history.seed)
    for entry in entries:
        inputs = inputs_data(entry.inputs)
        seal = turn_seal(seal, inputs, entry.after)
        turns.append(inputs | {"seal": seal})
    head = {
        **RECORD.header,
        "seed": history.seed,
        "result": _result_data(entries[-1].after),
        "scenario": scenario,
    }
    lines = [f"{json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    with replacing(path) as file:
        file.write("\n".join(["{", *lines, '"turns": [', ",\n".join(map(json.dumps, turns)), "]}\n"]).encode())


@dataclass(frozen=True)
class Record:
    data: RecordData
    scenario: Scenario

    def host(self) -> Host:
        """A replay of the battle, with every turn recorded and none yet played."""
        return Host(self.scenario, self.data.seed, [inputs_from(turn) for turn in self.data.turns], replay=True)

    def verify(self) -> tuple[History, str | None]:
        """Play it again. Gives the battle as far as it goes, and the first way in which it differs, if it does."""
        history, seal = self.host().history, opening_seal(self.data.scenario, self.data.seed)
        for number, turn in enumerate(self.data.turns, 1):
            try:
                history.play_recorded()
            except UnplayableError as error:
                return history, str(error)
            seal = turn_seal(seal, inputs_data(history.entries[-1].inputs), history.board)
            if seal != turn.seal:
                altered = "its orders, the seed or the scenario" if number == 1 else "its orders"
                return history, f"Turn {number} does not play as it was recorded: {altered} were altered."
        if _result_data(history.board) != dict(self.data.result):
            return (
                history,
                (
                    f"The record states {json.dumps(dict(self.data.result))}, but it "
                    f"plays out as {json.dumps(_result_data(history.board))}."
                ),
            )
        return history, None


def read_record(path: Path) -> Record:
    data, _ = read_data(path, RECORD, RecordData)
    return Record(data, scenario_from_data(data.scenario, str(path)))


def is_record(path: Path, form: Format = RECORD) -> bool:
    """Whether a file that could be a scenario or a record says, near its start, that it is a record."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return f'"{form.name}"'.encode() in file.read(4096)
    except OSError:
        return False
