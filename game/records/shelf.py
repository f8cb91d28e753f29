"""Where the window keeps its records and puts its exports."""

from pathlib import Path

from game.captains.names import HUMAN
from game.content.as_data import scenario_data
from game.host.history import History
from game.records.migrations import RECORD
from game.records.record import SUFFIX, read_record, write_record
from game.records.scripts import inputs_data
from game.records.seals import opening_seal
from game.records.shelving import Shelved, described, is_readable, prune
from game.report.phrases import verdict
from game.rules.battle import Outcome
from game.rules.scenario import Scenario
from game.storage.folders import exports_folder, home, made, newest_first, slug, unused
from game.text import counted

KEPT = {"played": 48, "watched": 12}
"""Battles that a person fought are kept apart from those they watched, so that hours of demos push none out."""


def records_folder() -> Path:
    return home() / "records"


def _stem(title: str, seed: int) -> str:
    return f"{slug(title)[:40]}-{seed}"


def keep(history: History) -> Path:
    """The same battle kept twice is one file."""
    kind = "played" if any(side.captain == HUMAN for side in history.scenario.sides) else "watched"
    orders = [inputs_data(turn) for turn in history.inputs]
    digest = opening_seal([scenario_data(history.scenario), orders], 0)[:6]
    path = made(records_folder()) / f"{kind}-{_stem(history.scenario.title, history.seed)}-{digest}{SUFFIX}"
    if path.exists() and not is_readable(path, read_record):
        path = unused(path.parent, path.stem, SUFFIX)
    write_record(history, path)
    prune(path, f"{kind}-*{SUFFIX}", KEPT[kind], read_record)
    return path


def _describe(path: Path) -> tuple[Scenario, str]:
    record = read_record(path)
    scenario, result = record.scenario, record.data.result
    ended = verdict(scenario, Outcome(result.winner, result.ending) if result.ending else None)
    captains = " against ".join(side.captain for side in scenario.sides)
    return scenario, f"{ended} {counted(result.turns, 'turn').capitalize()}, {captains}, seed {record.data.seed}."


def recent() -> list[Shelved]:
    return described(newest_first(records_folder(), f"*{SUFFIX}")[: sum(KEPT.values())], RECORD.noun, _describe)


def export_path(title: str, seed: int, suffix: str) -> Path:
    return unused(exports_folder(), _stem(title, seed), suffix)
