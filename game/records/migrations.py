"""The formats of records and saves, with the steps from each earlier version."""

from game.records.seals import save_seal
from game.storage.formats import Data, Format


def _record_gains_fields(data: Data) -> Data:
    """Version 2 adds answers, and version 3 more kinds of them and a game master's changes. All are optional."""
    return data


def _save_holds_its_stopped_turn(data: Data) -> Data:
    """Version 1 played a turn to its end before asking the game master, and marked it `provisional`."""
    turns = [{key: value for key, value in turn.items() if value is not None} for turn in data["turns"]]
    intact = data["seal"] == save_seal(data | {"turns": turns})
    save = {key: value for key, value in data.items() if key != "provisional"} | {"version": 2, "turns": turns}
    if data["provisional"] and turns and turns[-1].get("rulings"):
        save |= {"turns": turns[:-1], "committed": turns[-1]["scripts"], "stops_at": ["wound"]}
    return save | {"seal": save_seal(save) if intact else ""}


def _save_gains_fields(data: Data) -> Data:
    """Version 3 adds optional fields. A save's seal covers its version."""
    save = data | {"version": 3}
    return save | {"seal": save_seal(save) if data["seal"] == save_seal(data) else ""}


RECORD = Format("record", [_record_gains_fields, _record_gains_fields])
SAVE = Format("save", [_save_holds_its_stopped_turn, _save_gains_fields])
