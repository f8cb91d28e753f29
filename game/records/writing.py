"""From the data of a record or a save to bytes that are known to read back."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import limits
from game.content.as_data import scenario_from_data
from game.errors import UserError
from game.records.crowding import spoken_bytes, tighten
from game.records.reading import D, FileKind, has_too_many_values, parse_data
from game.records.seals import opening_seal
from game.storage.formats import Data

_sound_scenarios: set[str] = set()
"""By their seals. A battle is saved every turn, and its scenario need be read back only once."""


def as_json(value: Any) -> bytes:
    """In UTF-8. A lone surrogate, as in an odd file name, becomes JSON's own escape for it."""
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")


def checked_source(data: Data, path: Path, kind: FileKind[D], sealed: Callable[[Data], bytes]) -> bytes:
    """`sealed` seals the data and lays it out. Raises `UserError` rather than give what the reader would refuse."""
    scenario_seal = opening_seal(data["scenario"], 0)
    source = _within_limits(data, sealed)
    if source is None:
        raise UserError(
            f"{path}: not written: this battle holds more typed words and rolls than fit in a {kind.form.noun}, whose "
            f"limits are {limits.RECORD_BYTES // limits.FILE_BYTES} MB and {limits.RECORD_VALUES:,} values"
        )
    try:
        read_back, _ = parse_data(source, path.name, kind)
        if scenario_seal not in _sound_scenarios:
            scenario_from_data(read_back.scenario, path.name)
    except UserError as error:
        raise UserError(f"{path}: not written, as it could not be read again:\n{error}") from None
    _sound_scenarios.add(scenario_seal)
    return source


def _within_limits(data: Data, sealed: Callable[[Data], bytes]) -> bytes | None:
    if spoken_bytes(data) <= limits.RECORD_BYTES and _fits(source := sealed(data)):
        return source
    tighten(data)
    source = sealed(data)
    return source if _fits(source) else None


def _fits(source: bytes) -> bool:
    return len(source) <= limits.RECORD_BYTES and not has_too_many_values(source)
