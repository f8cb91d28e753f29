"""Where the window keeps its records and puts its exports."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.captains.names import HUMAN
from game.content.as_data import scenario_data
from game.errors import UserError
from game.host.history import History
from game.records.record import SUFFIX, read_record, write_record
from game.records.scripts import inputs_data
from game.records.seals import opening_seal
from game.report.phrases import verdict
from game.rules.battle import Outcome
from game.rules.scenario import Scenario
from game.storage.folders import exports_folder, home, made, newest_first, slug, unused, written_at
from game.text import counted

KEPT = {"played": 48, "watched": 12}
"""Battles that a person fought are kept apart from those they watched, so that hours of demos push none out."""


class Shelved(NamedTuple):
    path: Path
    title: str
    when: str
    result: str
    scenario: Scenario | None
    """None where the file is damaged."""


def records_folder() -> Path:
    return home() / "records"


def _stem(title: str, seed: int) -> str:
    return f"{slug(title)[:40]}-{seed}"


def _newest_first(pattern: str) -> list[Path]:
    return newest_first(records_folder(), pattern)


def keep(history: History) -> Path:
    """The same battle kept twice is one file."""
    kind = "played" if any(side.captain == HUMAN for side in history.scenario.sides) else "watched"
    orders = [inputs_data(turn) for turn in history.inputs]
    digest = opening_seal([scenario_data(history.scenario), orders], 0)[:6]
    path = made(records_folder()) / f"{kind}-{_stem(history.scenario.title, history.seed)}-{digest}{SUFFIX}"
    write_record(history, path)
    with suppress(OSError):
        for old in _newest_first(f"{kind}-*{SUFFIX}")[KEPT[kind] :]:
            old.unlink()
    return path


def _describe(path: Path) -> Shelved:
    when = written_at(path)
    try:
        record = read_record(path)
    except UserError:
        return Shelved(path, path.name, when, "This record is damaged. Open it to see why.", None)
    scenario, result = record.scenario, record.data.result
    ended = verdict(scenario, Outcome(result.winner, result.ending) if result.ending else None)
    captains = " against ".join(side.captain for side in scenario.sides)
    words = f"{ended} {counted(result.turns, 'turn').capitalize()}, {captains}, seed {record.data.seed}."
    return Shelved(path, scenario.title, when, words, scenario)


def recent() -> list[Shelved]:
    return [_describe(path) for path in _newest_first(f"*{SUFFIX}")[: sum(KEPT.values())]]


def export_path(title: str, seed: int, suffix: str) -> Path:
    return unused(exports_folder(), _stem(title, seed), suffix)
