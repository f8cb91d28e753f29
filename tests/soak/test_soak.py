from random import Random

import pygame
import pytest

from game.storage.folders import home, saves_folder
from game.ui.battle.duel_view import DuelView
from tests.classroom.pupils import quick_lesson
from tests.soak.campaigns import fuzz_campaigns
from tests.soak.classes import take_lesson
from tests.soak.fuzz import fuzz
from tests.soak.killed_runs import kill_during_runs
from tests.soak.kills import kill_during_saves
from tests.soak.lessons import fuzz_lessons
from tests.soak.monkey import SCREENS, soak


@pytest.mark.painted
@pytest.mark.usefixtures("rough_scenery")
def test_every_screen_survives_a_monkey(game):
    seen = soak(game.window, 50 * len(SCREENS), 1, visit=50)
    screens = "Battle Class FirstBattle DuelSetup Lab Learn Lesson Run Sandbox Settings Shipyard Skirmish"
    assert {f"{name}Screen" for name in screens.split()} | {"CardWall"} <= set(seen)


def test_a_damaged_file_opens_or_is_refused_with_a_message(tmp_path):
    results = fuzz(tmp_path, 300, 1)
    assert min(results["opened"], results["refused"]) > 30


def test_a_damaged_lesson_or_report_is_refused_or_can_be_used(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.soak.lessons.LESSONS", [quick_lesson(tmp_path)])
    monkeypatch.setattr("tests.soak.lessons.COURSES", [])
    assert fuzz_lessons(tmp_path, 5, 1).keys() == {"opened", "refused"}


def test_no_save_is_lost_to_a_kill(tmp_path):
    kill_during_saves(tmp_path, 4)
    assert (tmp_path / "save.json").exists()


def test_no_more_of_a_run_than_its_last_step_is_lost_to_a_kill(tmp_path):
    steps, _, _ = kill_during_runs(tmp_path, 1)
    assert steps >= 1


def test_a_class_that_is_hurried_loses_no_vote_that_was_taken(tmp_path):
    tally, _ = take_lesson(quick_lesson(tmp_path), 8, Random(1))
    assert tally["vote"] > 0


def test_a_changed_campaign_plays_or_is_refused_with_a_message(tmp_path):
    results = fuzz_campaigns(tmp_path, range(2), rounds=10, battles=1)
    assert min(results["accepted"], results["refused"]) >= 3


def test_an_unexpected_error_writes_a_log_and_keeps_the_autosave(game, monkeypatch):
    def broken(*_):
        pygame.event.post(pygame.Event(pygame.QUIT))
        raise ZeroDivisionError("on purpose")

    game.battle("knife-fight").press("return").next_decision()
    before = [path.read_bytes() for path in saves_folder().iterdir()]
    monkeypatch.setattr(DuelView, "draw", broken)
    game.window.run()
    assert "ZeroDivisionError: on purpose" in next((home() / "logs").iterdir()).read_text()
    assert [path.read_bytes() for path in saves_folder().iterdir()] == before != []


@pytest.mark.parametrize("command", [("list",), ("run", "knife-fight")])
def test_a_command_logs_an_unexpected_error_and_shows_no_traceback(rangeband, monkeypatch, command):
    monkeypatch.setattr("game.content.loading.read_document", lambda _: 1 / 0)
    ran = rangeband(*command)
    assert (ran.code, "Traceback" in ran.err, str(next((home() / "logs").iterdir())) in ran.err) == (1, False, True)
