"""A record: one JSON file with a battle's ruleset, designs, seed and orders."""

import json
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from game.chronicle import Chronicle, UnplayableError
from game.content.embedding import scenario_data, scenario_from_data
from game.content.record_schema import FORMAT, VERSION, RecordData, read_data
from game.files import replacing
from game.records.scripts import plotted_from, scripts_data
from game.records.seals import opening_seal, turn_seal
from game.rules.battle import Board
from game.rules.scenario import Scenario

SUFFIX = ".json"


def _result_data(board: Board) -> dict[str, Any]:
    winner, ending = board.outcome or (None, None)
    return {"winner": winner, "ending": ending, "turns": board.turn}


def write_record(chronicle: Chronicle, path: Path) -> None:
    entries, scenario, turns = list(chronicle.entries), scenario_data(chronicle.scenario), []
    seal = opening_seal(scenario, chronicle.seed)
    for entry in entries:
        scripts, rulings = scripts_data(entry.plotted.scripts), entry.plotted.rulings
        seal = turn_seal(seal, scripts, rulings, entry.after)
        turns.append({"scripts": scripts, **({} if rulings is None else {"rulings": rulings}), "seal": seal})
    head = {
        "format": FORMAT,
        "version": VERSION,
        "seed": chronicle.seed,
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

    def chronicle(self) -> Chronicle:
        """The battle, with every turn recorded and none yet played."""
        return Chronicle(self.scenario, self.data.seed, plotted_from(self.data.turns))

    def verify(self) -> tuple[Chronicle, str | None]:
        """Play it again. Gives the battle as far as it goes, and the first way in which it differs, if it does."""
        chronicle, seal = self.chronicle(), opening_seal(self.data.scenario, self.data.seed)
        for number, turn in enumerate(self.data.turns, 1):
            try:
                chronicle.extend()
            except UnplayableError as error:
                return chronicle, str(error)
            plotted = chronicle.entries[-1].plotted
            seal = turn_seal(seal, scripts_data(plotted.scripts), plotted.rulings, chronicle.board)
            if seal != turn.seal:
                altered = "its orders, the seed or the scenario" if number == 1 else "its orders"
                return chronicle, f"Turn {number} does not play as it was recorded: {altered} were altered."
        if _result_data(chronicle.board) != dict(self.data.result):
            return (
                chronicle,
                (
                    f"The record states {json.dumps(dict(self.data.result))}, but it "
                    f"plays out as {json.dumps(_result_data(chronicle.board))}."
                ),
            )
        return chronicle, None


def read_record(path: Path) -> Record:
    data = read_data(path, RecordData)
    return Record(data, scenario_from_data(data.scenario, str(path)))


def is_record(path: Path, form: str = FORMAT) -> bool:
    """Whether a file that could be a scenario or a record says, near its start, that it is a record."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return f'"{form}"'.encode() in file.read(4096)
    except OSError:
        return False
