"""Saved games: a battle as far as it has gone, with whatever a person had plotted towards its next turn."""

import json
import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.chronicle import Plotted
from game.content.embedding import scenario_data, scenario_from_data
from game.content.record_schema import SAVE_FORMAT, VERSION, SaveData, read_data
from game.errors import UserError
from game.files import replacing
from game.home import made, newest_first, saves_folder, slug, unused, written_at
from game.records.scripts import plotted_from, scripts_data, scripts_from
from game.records.seals import opening_seal
from game.records.shelf import Shelved
from game.rules.orders import Script
from game.rules.scenario import Scenario
from game.text import counted

AUTOSAVES = 12
"""How many unfinished battles are kept without being saved by hand."""


@dataclass(frozen=True)
class Save:
    scenario: Scenario
    seed: int
    turns: Sequence[Plotted]
    mission: str = ""
    provisional: bool = False
    showing: float = 0
    """How many turns have been watched, with the share of the next."""
    delegated: Collection[int] = ()
    committed: Mapping[int, Script] = field(default_factory=dict)
    drafts: Mapping[int, Script] = field(default_factory=dict)
    flags: Mapping[int, tuple[bool, bool, bool]] = field(default_factory=dict)
    """For each draft: whether its leadership and its bank were set by hand, and whether it is ready."""
    selected: int = 0
    card: int = 0


_FLAGS = ("own_leadership", "own_bank", "ready")


def _seal(data: SaveData) -> str:
    return opening_seal(data.model_dump(exclude={"seal"}, exclude_defaults=True), data.seed)


def write_save(save: Save, path: Path) -> None:
    data: dict[str, Any] = {
        "format": SAVE_FORMAT,
        "version": VERSION,
        "seal": "",
        **{key: getattr(save, key) for key in ("seed", "mission", "provisional", "selected", "card")},
        "showing": float(save.showing),
        "delegated": sorted(save.delegated),
        "committed": scripts_data(save.committed),
        "drafts": [
            each | dict(zip(_FLAGS, save.flags[each["squadron"]], strict=True)) for each in scripts_data(save.drafts)
        ],
        "scenario": scenario_data(save.scenario),
        "turns": [
            {"scripts": scripts_data(scripts), "rulings": rulings and list(rulings)} for scripts, rulings in save.turns
        ],
    }
    data["seal"] = _seal(SaveData.model_validate(data))
    made(path.parent)
    with replacing(path) as file:
        file.write(json.dumps(data).encode())


def read_save(path: Path) -> Save:
    data = read_data(path, SaveData)
    scenario = scenario_from_data(data.scenario, str(path))
    if data.seal != _seal(data):
        raise UserError(f"{path}: this save is damaged: it has changed since it was written. The file is kept.")
    flags = {each.squadron: (each.own_leadership, each.own_bank, each.ready) for each in data.drafts}
    plotting = scripts_from(data.committed), scripts_from(data.drafts), flags, data.selected, data.card
    return Save(
        scenario,
        data.seed,
        plotted_from(data.turns),
        data.mission,
        data.provisional,
        data.showing,
        data.delegated,
        *plotting,
    )


def autosave_path(scenario: Scenario) -> Path:
    """For a new battle."""
    return saves_folder() / f"auto-{slug(scenario.title)[:40]}-{secrets.token_hex(4)}.json"


def is_autosave(path: Path) -> bool:
    return path.parent == saves_folder() and path.name.startswith("auto-")


def autosave(save: Save, path: Path) -> None:
    """The oldest make way for a new one, unless they cannot be read: those are left for their owner to look at."""
    fresh = not path.exists()
    write_save(save, path)
    for old in newest_first(saves_folder(), "auto-*.json")[AUTOSAVES:] if fresh else ():
        with suppress(UserError, OSError):
            read_save(old)
            old.unlink()


def keep_save(save: Save) -> Path:
    """It stays until it is deleted."""
    path = unused(saves_folder(), f"saved-{slug(save.scenario.title)[:40]}-turn-{len(save.turns)}", ".json")
    write_save(save, path)
    return path


def _describe(path: Path) -> Shelved:
    when = f"{'Autosave' if is_autosave(path) else 'Saved'} · {written_at(path)}"
    try:
        save = read_save(path)
    except UserError:
        return Shelved(path, path.name, when, "This save is damaged. Open it to see why.", None)
    captains = " against ".join(side.captain for side in save.scenario.sides)
    words = f"After {counted(len(save.turns), 'turn')}, {captains}, seed {save.seed}."
    return Shelved(path, save.scenario.title, when, words, save.scenario)


def saved_games() -> list[Shelved]:
    return [_describe(path) for path in newest_first(saves_folder(), "*.json")]
