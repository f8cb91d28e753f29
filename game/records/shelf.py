"""Where the window keeps its records and puts its exports."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.captains import HUMAN
from game.chronicle import Chronicle
from game.content.embedding import scenario_data
from game.errors import UserError
from game.records.record import SUFFIX, read_record, write_record
from game.records.seals import opening_seal
from game.report.phrases import verdict
from game.rules.battle import Outcome
from game.rules.terms import Size
from game.text import counted

KEPT = {"played": 48, "watched": 12}
"""Battles that a person fought are kept apart from those they watched, so that hours of demos push none out."""


class Shelved(NamedTuple):
    path: Path
    title: str
    when: str
    result: str
    fleets: Sequence[Sequence[Size]]


def records_folder() -> Path:
    return platformdirs.user_data_path("rangeband", appauthor=False) / "records"


def exports_folder() -> Path:
    return platformdirs.user_documents_path() / "Rangeband"


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be made: {error.strerror}") from None
    return folder


def _stem(title: str, seed: int) -> str:
    words = re.findall(r"\w+", title.lower())
    return f"{'-'.join(words)[:40] or 'battle'}-{seed}"


def _newest_first(pattern: str) -> list[Path]:
    return sorted(
        (path for path in records_folder().glob(pattern) if path.is_file()), key=lambda path: -path.stat().st_mtime_ns
    )


def keep(chronicle: Chronicle) -> Path:
    """The same battle kept twice is one file."""
    kind = "played" if any(side.captain == HUMAN for side in chronicle.scenario.sides) else "watched"
    orders = [sorted(plotted.scripts.items()) for plotted in chronicle.plotted]
    digest = opening_seal([scenario_data(chronicle.scenario), orders], 0)[:6]
    path = _made(records_folder()) / f"{kind}-{_stem(chronicle.scenario.title, chronicle.seed)}-{digest}{SUFFIX}"
    write_record(chronicle, path)
    with suppress(OSError):
        for old in _newest_first(f"{kind}-*{SUFFIX}")[KEPT[kind] :]:
            old.unlink()
    return path


def _describe(path: Path) -> Shelved:
    when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
    try:
        record = read_record(path)
    except UserError:
        return Shelved(path, path.name, when, "This record is damaged. Open it to see why.", ())
    scenario, result = record.scenario, record.data.result
    ended = verdict(scenario, Outcome(result.winner, result.ending) if result.ending else None)
    captains = " against ".join(side.captain for side in scenario.sides)
    words = f"{ended} {counted(result.turns, 'turn').capitalize()}, {captains}, seed {record.data.seed}."
    return Shelved(path, scenario.title, when, words, [side.sizes for side in scenario.sides if side.sizes])


def recent() -> list[Shelved]:
    return [_describe(path) for path in _newest_first(f"*{SUFFIX}")[: sum(KEPT.values())]]


def export_path(title: str, seed: int, suffix: str) -> Path:
    """A name in the exports folder that no file has yet."""
    folder = _made(exports_folder())
    paths = (folder / f"{_stem(title, seed)}{f'-{copy}' * (copy > 1)}{suffix}" for copy in count(1))
    return next(path for path in paths if not path.exists())
