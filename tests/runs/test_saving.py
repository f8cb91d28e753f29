import errno
import json
import os
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import get_args

import pytest

from game.campaign import stages as at
from game.campaign.choices import GoOn, Jump
from game.campaign.loading import read_campaign
from game.campaign.setting_out import renamed, set_out
from game.errors import UserError
from game.records.saves import Bookmark
from game.runs import holding
from game.runs.as_data import run_data, run_from
from game.runs.files import RUN
from game.runs.folders import hall_folder, run_files, runs_folder
from game.runs.hall import Hall
from game.runs.live import LiveRun
from game.runs.seeds import daily_seed
from game.runs.shelf import past_runs, survivors, unfinished_runs
from game.storage.folders import home, made
from tests.campaign import ground
from tests.campaign.ground import FOLDER, on_map, proving
from tests.runs.playing import step, until

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def told():
    return []


@pytest.fixture
def live(told):
    return LiveRun.start(set_out(proving(), "lancer", "cadet", 1), told.append)


def reloaded(live):
    return LiveRun.resume(live.path, live.report)


def in_battle(run):
    return isinstance(run.stage, at.InBattle)


def at_the_gate():
    """One choice from the second sector, which is a deed."""
    run = on_map()
    return ground.before(run, run.places[-1]), Jump(run.places[-1].id)


def test_reloading_before_every_step_changes_nothing(live, told):
    unbroken, stages = LiveRun(live.run, told.append), set()
    while len(live.run.battles) < 2:
        live = reloaded(live)
        assert live.run == unbroken.run
        stages.add(type(live.run.stage))
        step(live)
        step(unbroken)
    assert (live.run, told) == (unbroken.run, [])
    assert {at.Passage, at.OnMap, at.InBattle, at.Debrief} <= stages
    for number, log in enumerate(live.run.battles):
        board = reloaded(live).replay(number).play_on().board
        assert (board.turn, board.outcome.winner == 0) == (log.turns, log.result == "won")
    with pytest.raises(UserError, match="not recorded"):
        live.replay(2)


def test_every_stage_comes_back_as_itself(told):
    fight = at.Fight("landing", "relay", party=(0, 2))
    event = ground.at("unknown")
    after = at.AfterEvent("wreck", 0, "Ouch.", event.log, 2, (1, 9), 1, False, fight, ("Sato",))
    stages = [event.stage, after, at.Mustering(fight, False), at.Briefing(fight), ground.at("dock").stage]
    for stage in stages:
        live = LiveRun.start(replace(event, stage=stage, flags=frozenset({"a", "b"})), told.append)
        assert reloaded(live).run == live.run


def test_a_battle_goes_on_from_its_turn_with_its_bookmark(live):
    step(until(live, in_battle))
    live.keep_battle(Bookmark(0.5, {}, 1, 2))
    again = reloaded(live)
    assert (again.bookmark, again.host().snapshot()[1:]) == (Bookmark(0.5, {}, 1, 2), live.host().snapshot()[1:])
    assert again.host().history.catch_up().board.squadrons == live.host().board.squadrons


@pytest.mark.parametrize("name", ["{ship} 100%s", 'Ёж "и" 船 \\n', "007", "No", "😀" * 24, "Raiders"])
def test_typed_names_come_back(name, told):
    live = LiveRun.start(renamed(on_map(), name, {0: name}), told.append)
    step(until(live, in_battle))
    again = reloaded(live)
    ours = again.host().scenario.sides[0].squadrons[0]
    assert (again.run.flagship.name, again.run.roster[0].name, ours.name, ours.design.crew[0].name) == (name,) * 4
    assert (unfinished_runs()[0].summary.ship, told) == (name, [])


def test_a_run_outlives_its_campaign_folder(tmp_path, told):
    folder = shutil.copytree(FOLDER, tmp_path / "mine")
    live = LiveRun.start(set_out(read_campaign(folder), "lancer", "cadet", 1), told.append)
    shutil.rmtree(folder)
    again = until(reloaded(live), in_battle)
    assert (again.run.campaign.name, again.run.book, list(again.run.book.sectors)) == (
        "mine",
        proving().book,
        ["near", "far"],
    )


def test_starting_a_run_keeps_the_others(live, told):
    os.utime(live.path, (0, 0))
    other = LiveRun.start(on_map(seed=2, difficulty="admiral"), told.append)
    assert [(each.path, each.summary.seed) for each in unfinished_runs()] == [(other.path, 2), (live.path, 1)]
    assert Hall.opened(told.append).difficulty == "admiral"


@pytest.mark.parametrize(
    ("change", "says", "listed"),
    [
        (lambda text: text.replace('"salvage": 40', '"salvage": 99', 1), "has changed since", "damaged"),
        (lambda text: text.replace("Tallow", "Fallow", 1), "has changed since", "damaged"),
        (lambda text: text.replace("It is far.", "It is afar."), "has changed since", "damaged"),
        (lambda text: text[: len(text) // 2], "or a damaged one", "damaged"),
        (lambda text: "", "or a damaged one", "damaged"),
        (lambda text: "[" * 100_000, "or a damaged one", "damaged"),
        (lambda text: json.dumps(RUN.header), "dictionary", "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 99', 1), "a later Rangeband", "later"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(live, change, says, listed):
    live.path.write_text(text := change(live.path.read_text()))
    with pytest.raises(UserError, match=says):
        reloaded(live)
    ((path, _, summary, problem),) = unfinished_runs()
    assert (path.read_text(), summary, listed in problem) == (text, None, True)


def test_a_file_that_was_laid_out_afresh_still_opens(live):
    live.give_up()
    live.path.write_text(json.dumps(json.loads(live.path.read_bytes()), indent=2))
    assert (reloaded(live).run, past_runs()[0].summary.ending) == (live.run, "taken")


def test_a_run_that_another_copy_is_playing_is_refused(live, monkeypatch):
    monkeypatch.setattr(holding, "claim", lambda _: False)
    with pytest.raises(UserError, match="Another copy"):
        reloaded(live)


def test_what_another_copy_played_is_never_written_over(live, told):
    other = until(reloaded(live), in_battle)
    live.choose(GoOn())
    assert (reloaded(other).run, reloaded(live).run) == (other.run, live.run)
    assert (len(unfinished_runs()), len(told), "a save of its own" in told[0]) == (2, 1, True)


def test_a_file_from_elsewhere_is_left_as_it_is(live, tmp_path):
    path = live.path.rename(tmp_path / "from a friend.json")
    before, ours = path.read_bytes(), LiveRun.resume(path, live.report)
    ours.choose(GoOn())
    assert (path.read_bytes(), run_files(runs_folder())) == (before, [ours.path])


def test_a_full_disk_is_reported_once_and_loses_nothing(live, told, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    first = live.run
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        until(live, lambda run: run.battles)
    assert (len(told), "No space left" in told[0], reloaded(live).run) == (1, True, first)
    live.close()
    assert (live.failure, reloaded(live).run, reloaded(live).can_replay(0)) == ("", live.run, True)
    assert list(runs_folder().iterdir()) == [live.path]


def test_giving_up_moves_the_run_to_the_hall_once(live):
    step(until(live, in_battle))
    live.give_up()
    for again in (live, reloaded(live)):
        again.keep_battle(Bookmark())
        again.give_up()
        again.save()
    assert ([each.summary.ending for each in past_runs()], unfinished_runs()) == (["taken"], [])
    assert (survivors("proving"), survivors("another")) == (list(live.run.roster), [])


def test_a_run_that_ended_as_the_game_stopped_reaches_the_hall_once(live, told):
    hall_folder().write_text("in the way")
    live.give_up()
    assert (len(told), len(run_files(runs_folder()))) == (1, 1)
    hall_folder().unlink()
    assert (unfinished_runs(), len(past_runs())) == ([], 1)
    live.close()
    assert ([each.path for each in past_runs()], run_files(runs_folder())) == ([live.path], [])


def test_a_deed_is_recorded_when_it_is_done(told):
    run, jump = at_the_gate()
    live = LiveRun.start(run, told.append)
    assert Hall.opened(told.append).deeds == {}
    live.choose(jump)
    assert (Hall.load()[0].deeds, reloaded(live).new_deeds) == ({"proving": ["far_out"]}, ("far_out",))


@pytest.mark.parametrize(
    ("text", "says"), [("{", "hall-damaged.json"), ('{"format": "rangeband-hall", "version": 99}', "later Rangeband")]
)
def test_a_hall_that_cannot_be_read_is_kept_and_its_deeds_are_gathered_again(told, text, says):
    run, jump = at_the_gate()
    LiveRun.start(run, told.append).choose(jump)
    Hall.path().write_text(text)
    assert (Hall.opened(told.append).deeds_in("proving"), says in told[0]) == (["far_out"], True)
    assert [path.read_text() for path in Hall.path().parent.glob("hall*.json")] == [text]


def test_two_copies_add_their_deeds_and_hints_together(live, told):
    run, jump = at_the_gate()
    other = LiveRun.start(run, told.append)
    other.choose(jump)
    other.see_hint("dock")
    live.see_hint("jump")
    assert Hall.load() == (Hall({"proving": ["far_out"]}, ["jump", "dock"], "veteran"), "")


def test_the_daily_seed_is_the_date():
    assert daily_seed(date(2027, 1, 31)) == 20270131
    assert len(str(daily_seed())) == 8


def test_the_samples_of_version_one_open_and_play_on(told):
    made(home())
    shutil.copy(SAMPLES / "v1-hall.json", Hall.path())
    live = LiveRun.resume(SAMPLES / "v1-run.json", told.append)
    assert live.hall == Hall({"proving": ["far_out"]}, ["jump"], "cadet")
    assert (live.run.flagship.name, live.run.flagship.hull, live.run.salvage) == ("Ёж {ship}", 422, 140)
    assert (live.host().turns, live.bookmark.selected, live.replay(0).play_on().board.outcome.winner) == (1, 1, 0)
    until(live, lambda run: len(run.battles) == 2)
    assert (reloaded(live).run, told) == (live.run, [])


def test_every_stage_of_version_one_is_read_with_all_that_it_held():
    stored, rest = json.loads((SAMPLES / "v1-stages.json").read_bytes()), run_data(on_map())
    runs = [run_from(rest | {"stage": each}, proving()) for each in stored]
    assert [run_data(run)["stage"] for run in runs] == stored
    assert {type(run.stage) for run in runs} == set(get_args(at.Stage))
