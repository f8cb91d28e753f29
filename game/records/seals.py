"""A record's seals: a chain of digests over its set-up, its orders and the state after each turn.

What goes into a seal is part of the record format, and must not change within a version.
"""

import hashlib
import json
from typing import Any

from game.rules.battle import Board


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:16]


def opening_seal(scenario: Any, seed: int) -> str:
    return _digest([scenario, seed])


def record_opening_seal(record: dict[str, Any]) -> str:
    """A crowded record's list of Speeches is sealed with its scenario, which refers to it."""
    scenario = record.get("scenario")
    return opening_seal([scenario, record["speeches"]] if "speeches" in record else scenario, record.get("seed", 0))


def save_seal(save: dict[str, Any]) -> str:
    return opening_seal({key: value for key, value in save.items() if key != "seal"}, save.get("seed", 0))


def turn_seal(previous: str, inputs: dict[str, Any], after: Board) -> str:
    state = [
        [each.station, [[unit.id, unit.hull, unit.disposition, unit.bank, unit.bonus, unit.out] for unit in each.units]]
        for each in after.squadrons
    ]
    given = *inputs.get("answers", ()), *inputs.get("edits", ())
    return _digest([previous, inputs["scripts"], inputs.get("rulings"), state, *given])
