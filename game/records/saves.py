"""Saved games: a battle as far as it has gone, with whatever a person had plotted towards its next turn."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.content.as_data import scenario_data, scenario_from_data
from game.errors import UserError
from game.host.host import ComingTurn, Snapshot
from game.records.migrations import SAVE
from game.records.schema import SaveData, read_data
from game.records.scripts import answers_data, answers_from, inputs_data, inputs_from, scripts_data, scripts_from
from game.records.seals import save_seal
from game.records.shelf import Shelved
from game.rules.orders import Script
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.storage.folders import made, newest_first, saves_folder, slug, unused, written_at
from game.text import counted

AUTOSAVES = 12
"""How many unfinished battles are kept without being saved by hand."""


class SavedDraft(NamedTuple):
    """A script that was still being plotted."""

    script: Script
    own_leadership: bool
    own_bank: bool
    """Whether each was set by hand."""
    ready: bool


class Bookmark(NamedTuple):
    """Where the person was, as opposed to where the battle was."""

    showing: float = 0
    """How many turns have been watched, with the share of the next."""
    drafts: Mapping[int, SavedDraft] = {}
    selected: int = 0
    card: int = 0


class Save(NamedTuple):
    battle: Snapshot
    bookmark: Bookmark = Bookmark()


def _draft_data(squadron: int, draft: SavedDraft) -> dict[str, Any]:
    (script,) = scripts_data({squadron: draft.script})
    return script | {"own_leadership": draft.own_leadership, "own_bank": draft.own_bank, "ready": draft.ready}


def write_save(save: Save, path: Path) -> None:
    battle, bookmark = save
    data = {
        **SAVE.header,
        "seal": "",
        "seed": battle.seed,
        "mission": battle.mission,
        "delegated": sorted(battle.delegated),
        "committed": scripts_data(battle.coming.scripts),
        "answers": answers_data(battle.coming.answers),
        "stops_at": sorted(battle.coming.stops_at),
        "showing": float(bookmark.showing),
        "selected": bookmark.selected,
        "card": bookmark.card,
        "drafts": [_draft_data(*each) for each in sorted(bookmark.drafts.items())],
        "scenario": scenario_data(battle.scenario),
        "turns": [inputs_data(turn) for turn in battle.turns],
    }
    data["seal"] = save_seal(data)
    made(path.parent)
    with replacing(path) as file:
        file.write(json.dumps(data).encode())


def read_save(path: Path) -> Save:
    data, plain = read_data(path, SAVE, SaveData)
    scenario = scenario_from_data(data.scenario, str(path))
    if data.seal != save_seal(plain):
        raise UserError(f"{path}: this save is damaged: it has changed since it was written. The file is kept.")
    coming = ComingTurn(scripts_from(data.committed), answers_from(data.answers), frozenset(data.stops_at))
    turns, scripts = [inputs_from(turn) for turn in data.turns], scripts_from(data.drafts)
    drafts = {
        each.squadron: SavedDraft(scripts[each.squadron], each.own_leadership, each.own_bank, each.ready)
        for each in data.drafts
    }
    return Save(
        Snapshot(scenario, data.seed, turns, data.mission, frozenset(data.delegated), coming),
        Bookmark(data.showing, drafts, data.selected, data.card),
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
    path = unused(
        saves_folder(), f"saved-{slug(save.battle.scenario.title)[:40]}-turn-{len(save.battle.turns)}", ".json"
    )
    write_save(save, path)
    return path


def _describe(path: Path) -> Shelved:
    when = f"{'Autosave' if is_autosave(path) else 'Saved'} · {written_at(path)}"
    try:
        save = read_save(path)
    except UserError:
        return Shelved(path, path.name, when, "This save is damaged. Open it to see why.", None)
    captains = " against ".join(side.captain for side in save.battle.scenario.sides)
    words = f"After {counted(len(save.battle.turns), 'turn')}, {captains}, seed {save.battle.seed}."
    return Shelved(path, save.battle.scenario.title, when, words, save.battle.scenario)


def saved_games() -> list[Shelved]:
    return [_describe(path) for path in newest_first(saves_folder(), "*.json")]
