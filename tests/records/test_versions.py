import json
import os
import shutil
from pathlib import Path

import pytest

from game.content.loading import load_scenario
from game.errors import UserError
from game.host.history import TurnInputs
from game.host.host import Host
from game.host.seats import GAME_MASTER
from game.host.snapshot import ComingTurn, Snapshot
from game.records import saves, shelf
from game.records.migrations import RECORD, SAVE
from game.records.record import read_record, write_record
from game.rules.orders import Order, Script
from game.storage.folders import home, made, saves_folder
from game.storage.profile import Progress, Settings
from tests.tabletop import fought

SAMPLES = Path(__file__).parent / "samples"
RELEASED = Path(__file__).parents[1] / "released/v1-folder"


def changed(source, target, **changes):
    made(target.parent)
    target.write_text(json.dumps(json.loads(source.read_bytes()) | changes))
    return target


@pytest.mark.parametrize("form", [RECORD, SAVE, Settings.FORMAT, Progress.FORMAT], ids=lambda form: form.noun)
def test_every_version_of_every_format_has_a_sample(form):
    samples = [json.loads(path.read_bytes()) for path in SAMPLES.glob("*.json")]
    assert {each["version"] for each in samples if each["format"] == form.name} == set(range(1, form.version + 1))


def test_the_sample_with_typed_rolls_is_written_again_as_it_was(tmp_path):
    history, difference = read_record(SAMPLES / "v2-typed-rolls.json").verify()
    assert (difference, history.inputs[0].answers["order", 0]) == (None, 3)
    write_record(history, tmp_path / "again.json")
    again, sample = (
        json.loads(path.read_bytes()) for path in (tmp_path / "again.json", SAMPLES / "v2-typed-rolls.json")
    )
    assert list(again) == ["format", "version", "seed", "result", "scenario", "turns"]
    assert [turn | {"seal": ""} for turn in again["turns"]] == [turn | {"seal": ""} for turn in sample["turns"]]


def test_an_answer_that_changes_no_roll_is_still_an_alteration(tmp_path):
    turns = json.loads((SAMPLES / "v2-typed-rolls.json").read_bytes())["turns"]
    turns[1]["answers"].append({"kind": "shot", "number": 9999, "answer": 0})
    record = read_record(changed(SAMPLES / "v2-typed-rolls.json", tmp_path / "r.json", turns=turns))
    assert record.verify()[1].startswith("Turn 2 does not play")


def test_the_sample_that_stopped_on_a_question_asks_it_again(tmp_path):
    save = saves.read_save(SAMPLES / "v2-save.json")
    saves.write_save(save, tmp_path / "again.json")
    assert saves.read_save(tmp_path / "again.json") == save
    host = Host.resumed(save.battle).play_on()
    assert (host.board.turn, save.battle.coming.answers["order", 0]) == (2, 3)
    assert {question.kind for question in host.view(GAME_MASTER).questions} == {"defence"}


def test_the_sample_of_settings_is_read_whole():
    shutil.copy(SAMPLES / "v2-settings.json", made(home()) / "settings.json")
    keys = {"attack": "j", "fire": "page up"}
    assert Settings.load() == (Settings(True, 125, 0.5, False, True, True, 30, 80, 0, keys), "")


def test_a_provisional_turn_of_version_one_becomes_a_stopped_one():
    path = RELEASED / "saves/saved-ruling.json"
    battle = saves.read_save(path).battle
    assert (len(battle.turns), battle.coming.stops_at) == (len(json.loads(path.read_bytes())["turns"]) - 1, {"wound"})


@pytest.mark.parametrize("name", ["v1-save.json", "v2-save.json", "v3-save.json"])
def test_an_altered_save_of_any_version_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="changed since it was written"):
        saves.read_save(changed(SAMPLES / name, tmp_path / name, mission="giant"))


def test_newer_and_damaged_files_are_told_apart_and_never_pruned(monkeypatch):
    monkeypatch.setattr(saves, "AUTOSAVES", 1)
    monkeypatch.setitem(shelf.KEPT, "watched", 1)
    spared, pruned = [], []
    for sample, stem in (
        ("v2-save.json", saves_folder() / "auto"),
        ("v1-duel.json", shelf.records_folder() / "watched"),
    ):
        spared.append(changed(SAMPLES / sample, Path(f"{stem}-newer.json"), version=99))
        spared.append(changed(SAMPLES / sample, Path(f"{stem}-damaged.json"), turns=0))
        pruned.append(changed(SAMPLES / sample, Path(f"{stem}-sound.json")))
    duel = load_scenario("knife-fight").captained_by("cadet", "cadet")
    saves.autosave(saves.Save(Snapshot(duel, 1)), saves.autosave_path(duel))
    shelf.keep(fought(duel, 1))
    assert [path for path in spared + pruned if path.exists()] == spared
    listed = {each.path: each.result for each in saves.saved_games() + shelf.recent()}
    assert [("later" in listed[path], "damaged" in listed[path]) for path in spared] == [
        (True, False),
        (False, True),
    ] * 2


def test_a_battle_is_kept_once_but_not_over_a_newer_file_of_it():
    history = fought(load_scenario("knife-fight").captained_by("cadet", "cadet"), 1)
    path = shelf.keep(history)
    assert shelf.keep(history) == path
    newer = changed(path, path, version=99).read_bytes()
    assert (read_record(shelf.keep(history)).verify()[1], path.read_bytes()) == (None, newer)


def test_a_new_autosave_is_kept_though_others_seem_to_come_from_the_future(monkeypatch):
    monkeypatch.setattr(saves, "AUTOSAVES", 1)
    os.utime(changed(SAMPLES / "v2-save.json", saves_folder() / "auto-other.json"), (4e9, 4e9))
    saves.autosave(saves.read_save(SAMPLES / "v2-save.json"), new := saves_folder() / "auto-new.json")
    assert list(saves_folder().iterdir()) == [new]


def test_a_save_that_goes_as_it_is_listed_is_left_out(monkeypatch):
    monkeypatch.setattr(saves, "newest_first", lambda *_: [saves_folder() / "gone.json"])
    assert saves.saved_games() == []


def test_a_save_gives_back_all_that_it_was_given(tmp_path):
    script = Script(3, (Order("maneuver", 1, 2, 3, "closer"),), 4)
    answers = {("wound", 0): True, ("wound", 1): False, ("move", 0): "farther", ("order", 2): 0}
    coming = ComingTurn({1: script}, answers | {("lot", 0): None}, frozenset({"wound", "lot"}))
    battle = Snapshot(
        load_scenario("picket-line"), 5, [TurnInputs({0: script}, answers)], "giant", frozenset({2}), coming
    )
    drafts = {0: saves.SavedDraft(script, True, False, False), 2: saves.SavedDraft(script, False, True, False)}
    saves.write_save(save := saves.Save(battle, saves.Bookmark(0.5, drafts, 2, 1)), tmp_path / "save.json")
    assert saves.read_save(tmp_path / "save.json") == save


@pytest.mark.parametrize("version", [0, -1, True, 1.0, "1", None])
def test_a_version_is_a_whole_number_from_one(tmp_path, version):
    with pytest.raises(UserError, match="no format version"):
        read_record(changed(SAMPLES / "v1-duel.json", tmp_path / "r.json", version=version))
