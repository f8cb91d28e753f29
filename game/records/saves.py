"""Saved games: a battle as far as it has gone, with whatever a person had plotted towards its next turn."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game import limits
from game.content.as_data import scenario_data, scenario_from_data
from game.content.document import read_bytes
from game.errors import UserError
from game.host.snapshot import ComingTurn, Snapshot
from game.records.migrations import SAVE
from game.records.reading import FileKind, parse_data
from game.records.schema import SaveData
from game.records.scripts import (
    answers_data,
    answers_from,
    edits_data,
    edits_from,
    inputs_data,
    inputs_from,
    scripts_data,
    scripts_from,
)
from game.records.seals import save_seal
from game.records.shelving import Shelved, described, prune
from game.records.writing import as_json, checked_source
from game.rules.orders import Script
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.storage.folders import made, newest_first, saves_folder, slug, unused
from game.storage.formats import Data
from game.storage.locks import claim
from game.text import counted

AUTOSAVES = 12
"""How many unfinished battles are kept without being saved by hand."""
_KIND = FileKind(SAVE, SaveData, save_seal)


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


def _sealed(data: Data) -> bytes:
    return as_json(data | {"seal": save_seal(data)})


def save_source(save: Save, path: Path) -> bytes:
    """What `write_save` would put in the file."""
    battle, bookmark = save
    data = {
        **SAVE.header,
        "seal": "",
        "seed": battle.seed,
        "mission": battle.mission,
        "delegated": sorted(battle.delegated),
        "committed": scripts_data(battle.coming.scripts),
        "answers": answers_data(battle.coming.answers),
        "edits": edits_data(battle.coming.edits),
        "stops_at": sorted(battle.coming.stops_at),
        "asking": [{"kind": kind, "number": number} for kind, number in sorted(battle.coming.asking)],
        "aided": battle.aided,
        "showing": float(bookmark.showing),
        "selected": bookmark.selected,
        "card": bookmark.card,
        "drafts": [_draft_data(*each) for each in sorted(bookmark.drafts.items())],
        "scenario": scenario_data(battle.scenario),
        "turns": [inputs_data(turn) for turn in battle.turns],
    }
    return checked_source(data, path, _KIND, _sealed)


def write_save(save: Save, path: Path) -> None:
    source = save_source(save, path)
    made(path.parent)
    with replacing(path) as file:
        file.write(source)


def read_save(path: Path) -> Save:
    return parse_save(read_bytes(path, limits.RECORD_BYTES), path)


def parse_save(source: bytes, path: Path) -> Save:
    data, seal = parse_data(source, str(path), _KIND)
    if data.seal != seal:
        raise UserError(f"{path}: this save is damaged: it has changed since it was written. The file is kept.")
    scenario = scenario_from_data(data.scenario, str(path))
    coming = ComingTurn(
        scripts_from(data.committed),
        answers_from(data.answers),
        frozenset(data.stops_at),
        edits_from(data.edits),
        frozenset((each.kind, each.number) for each in data.asking),
    )
    turns, scripts = [inputs_from(turn) for turn in data.turns], scripts_from(data.drafts)
    drafts = {
        each.squadron: SavedDraft(scripts[each.squadron], each.own_leadership, each.own_bank, each.ready)
        for each in data.drafts
    }
    return Save(
        Snapshot(scenario, data.seed, turns, data.mission, frozenset(data.delegated), coming, data.aided),
        Bookmark(data.showing, drafts, data.selected, data.card),
    )


def autosave_path(scenario: Scenario) -> Path:
    """For a new battle."""
    return saves_folder() / f"auto-{slug(scenario.title)[:40]}-{secrets.token_hex(4)}.json"


def is_autosave(path: Path) -> bool:
    return path.parent == saves_folder() and path.name.startswith("auto-")


def claim_autosave(path: Path) -> bool:
    """Whether a battle resumed from this save may go on in it: it is an autosave, and no other copy is using it."""
    return is_autosave(path) and claim(path)


def autosave(save: Save, path: Path) -> None:
    """The oldest make way for a new one."""
    if not claim(path):
        raise UserError(f"{path}: another copy of Rangeband is now playing this battle")
    fresh = not path.exists()
    write_save(save, path)
    if fresh:
        prune(path, "auto-*.json", AUTOSAVES, read_save)


def keep_save(save: Save) -> Path:
    """It stays until it is deleted."""
    path = unused(
        saves_folder(), f"saved-{slug(save.battle.scenario.title)[:40]}-turn-{len(save.battle.turns)}", ".json"
    )
    write_save(save, path)
    return path


def _describe(path: Path) -> tuple[Scenario, str]:
    battle = read_save(path).battle
    captains = " against ".join(side.captain for side in battle.scenario.sides)
    return battle.scenario, f"After {counted(len(battle.turns), 'turn')}, {captains}, seed {battle.seed}."


def saved_games() -> list[Shelved]:
    return [
        each._replace(when=f"{'Autosave' if is_autosave(each.path) else 'Saved'} · {each.when}")
        for each in described(newest_first(saves_folder(), "*.json"), SAVE.noun, _describe)
    ]
