import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.content.loading import load_scenario
from game.host.snapshot import Snapshot
from game.records import saves
from game.storage.folders import saves_folder

SAMPLE = Path(__file__).parent.parent / "records" / "samples" / "v1-save.json"


def play_on(game):
    while not game.playback.over:
        game.press("k" if not game.playback.duel else "return").next_decision()
    history = game.frame().session.host.history
    return history.inputs, history.board.squadrons


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line", "away-team"])
def test_a_battle_saved_mid_script_goes_on_exactly_as_it_would_have(open_game, name):
    game = open_game().battle(replace(load_scenario(name), turn_limit=9))
    game.press("s", "k", "return").next_decision().press("m", "e", "up", "1", "w")
    if not game.playback.duel:
        game.press("g", "return", "s")
    drafts = {number: each.script for number, each in game.plotting.drafts.items()}
    plotting = drafts, game.plotting.ready, game.plotting.squadron, game.plotting.card
    assert "SAVED" in game.press("f5").text
    ending = play_on(game.press("return"))
    game = open_game().click("continue").next_decision()
    drafts = {number: each.script for number, each in game.plotting.drafts.items()}
    assert (drafts, game.plotting.ready, game.plotting.squadron, game.plotting.card) == plotting
    assert play_on(game) == ending


def test_each_turn_is_autosaved_and_an_ended_battle_is_not(game):
    game.battle("beam-and-missile").press("return")
    for turn in (1, 2, 3):
        game.until(lambda turn=turn: game.playback.timeline.number == turn)
        assert [len(saves.read_save(path).battle.turns) for path in saves_folder().iterdir()] == [turn]
    play_on(game.next_decision())
    assert not list(saves_folder().iterdir())


def test_closing_the_window_mid_turn_keeps_the_moment(open_game):
    game = open_game().battle("beam-and-missile").press("return").wait(6)
    moment = game.playback.timeline.number, pytest.approx(game.playback.time, abs=0.05)
    game.post(pygame.QUIT)
    assert not game.frame(0).window.screens
    game = open_game().press("return").frame(0)
    assert (game.playback.timeline.number, game.playback.time) == moment


def test_a_failed_save_says_so_keeps_the_old_file_and_asks_before_leaving(game, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    game.battle("beam-and-missile").press("return").next_decision()
    (path,) = saves_folder().iterdir()
    old = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device" in game.press("return").frame().frame().text
    assert "LEAVE WITHOUT SAVING?" in game.press("return", "escape").click("leave the battle").text
    assert [each.read_bytes() for each in saves_folder().iterdir()] == [old]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:200], lambda data: b"", lambda data: data.replace(b'"seed": 3', b'"seed": 4')]
)
def test_a_damaged_save_is_reported_and_kept(open_game, damage):
    open_game().battle("beam-and-missile").press("return").next_decision()
    (path,) = saves_folder().iterdir()
    path.write_bytes(damaged := damage(path.read_bytes()))
    game = open_game().click("continue")
    assert "damaged" in game.text
    assert "This save is damaged" in game.press("return").click("saved games").text
    assert path.read_bytes() == damaged


def test_old_autosaves_make_way_but_damaged_ones_stay():
    save = saves.Save(Snapshot(load_scenario("knife-fight"), 1))
    saves.write_save(save, kept := saves_folder() / "auto-damaged.json")
    kept.write_text("{")
    by_hand = saves.keep_save(save)
    for _ in range(saves.AUTOSAVES + 3):
        saves.autosave(save, saves.autosave_path(save.battle.scenario))
    assert {kept, by_hand} < set(saves_folder().iterdir())
    assert len(list(saves_folder().iterdir())) == saves.AUTOSAVES + 2


def test_a_save_is_deleted_only_after_asking(game):
    path = saves.keep_save(saves.Save(Snapshot(load_scenario("knife-fight"), 1)))
    game.click("saved games", f"delete {path.name}").press("return")
    assert path.exists()
    assert "Nothing yet" in game.click(f"delete {path.name}", "delete it").text


def test_the_sample_of_version_one_resumes_with_its_draft(open_game):
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLE, saves_folder())
    game = open_game().click("continue").next_decision()
    assert game.playback.timeline.number == len(json.loads(SAMPLE.read_bytes())["turns"]) == 3
    assert [order.action for order in game.orders[:2]] == ["speech", "evade"]
    assert game.orders[0].words == "Für die Heimat. Вперёд!"


def two_players(game, name="beam-and-missile"):
    return game.battle(load_scenario(name).captained_by("human", "human"))


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line"])
def test_the_second_player_sees_the_same_whatever_the_first_plotted(open_game, name):
    seen = []
    for keys in (("a", "a"), ("s", "e", "m")):
        game = two_players(open_game(), name)
        assert game.text.endswith("look away until the orders are committed. SHOW MY ORDERS Enter")
        game.press("return", *keys, "k" if name == "picket-line" else "return").frame()
        texts = [
            game.text,
            game.press("l", "f2", "a").text,
            game.press("return").sees(" or better").press("o").wait(3).sees("on average").text,
        ]
        for key in ("l", "f2", "f3"):
            texts.append(game.press(key).settle().text)
            game.press("escape")
        seen.append(texts)
    assert "REAVERS Concord: look away" in seen[0][0]
    assert seen[0][0] == seen[0][1]
    assert seen[0] == seen[1]


def test_with_two_players_unplayed_cards_stay_face_down_and_unexported(game):
    two_players(game).press("return", "a", "s", "s", "return", "return", "a", "e", "e", "return").wait(1)
    assert "Attack" in game.text
    assert not {"Speech", "Evade"} & set(game.text.split())
    assert "secret orders" in game.press("x").click("kind Record", "write").text


def test_a_save_between_the_two_players_keeps_the_first_ones_script(open_game):
    two_players(open_game()).press("return", "e", "return", "f5")
    game = open_game().click("continue").frame()
    assert "REAVERS Concord: look away" in game.text
    assert game.press("return", "return").frame().session.host.history.inputs[0].scripts[0].orders[0].action == "evade"


def test_two_players_cannot_read_a_record_or_give_each_others_squadrons_away_mid_battle(game):
    two_players(game, "picket-line").press("return", "k", "return", "k").wait(1)
    assert game.press("u").click("squadron 4").press("d").session.delegated == set()
    game.click("menu", "leave the battle")
    assert (len(saves.saved_games()), list(saves_folder().parent.glob("records/*"))) == (1, [])
