"""From the menu into a run: setting out, and taking a run up again."""

import os
import shutil
from pathlib import Path

import pytest

from game.content.loading import load_scenario
from game.host.snapshot import Snapshot
from game.records import saves
from game.runs.folders import run_files, runs_folder
from game.runs.hall import Hall
from game.runs.seeds import daily_seed
from game.storage.folders import home, made
from game.ui import destinations as to
from game.ui.campaign.setting_out import screen
from tests.campaign.runs import stock
from tests.ui.scenes.campaign_faces import LONG_NAME, end_a_run, leave_a_run


@pytest.fixture(autouse=True)
def _stock_read_once(monkeypatch):
    load = screen.load_campaign
    monkeypatch.setattr(screen, "load_campaign", lambda name: load(name) if name else stock())


def run_of(game):
    return game.screen.live.run


def locked():
    return next((key, each) for key, each in stock().book.flagships.items() if each.deed)


def test_two_enters_begin_a_first_run_at_cadet_and_save_it(game):
    run = run_of(game.press("return", "return"))
    assert (run.difficulty, run.flagship.kind) == ("cadet", next(iter(stock().book.flagships)))
    assert run_files(runs_folder()) == [game.screen.live.path]


def test_the_run_has_the_flagship_difficulty_seed_and_names_that_were_chosen(game):
    game.click("campaign").press("2").click("rename ship").write(LONG_NAME).click("rename 1").write("Zoë")
    game.click("difficulty Admiral", "seed").write("0").press("1", "2")
    run = run_of(game.press("return"))
    assert (run.flagship.kind, run.difficulty, run.seed) == (list(run.book.flagships)[1], "admiral", 0)
    assert (run.flagship.name, run.roster[1].name) == (LONG_NAME, "Zoë")


def test_every_control_is_reached_by_the_keyboard(game):
    game.press("return").tab_to("daily seed").press("return").tab_to("rename 0").press("return").write("Ada")
    run = run_of(game.tab_to("set out").press("return"))
    assert (run.seed, run.roster[0].name) == (daily_seed(), "Ada")


@pytest.mark.parametrize(("control", "typed", "said"), [("rename ship", " ", "The name"), ("seed", "-4", "Seed")])
def test_a_bad_name_or_seed_is_refused_and_stays_to_be_mended(game, control, typed, said):
    prompt = game.click("campaign", control).write(typed).window.overlay
    assert said in prompt.problem
    assert prompt.entry.text == typed


def test_a_locked_flagship_shows_its_deed_and_sets_out_only_once_that_is_done(game):
    key, flagship = locked()
    assert stock().book.deeds[flagship.deed].text in game.click("campaign", f"flagship {key}").text
    assert "THIS SHIP IS LOCKED" in game.press("return").text
    assert not run_files(runs_folder())
    hall = Hall.opened(print)
    hall.add_deeds(stock().name, [flagship.deed])
    hall.save()
    assert run_of(game.press("escape", "escape").click("campaign", f"flagship {key}", "set out")).flagship.kind == key


def test_the_next_run_has_the_last_difficulty_and_may_take_one_survivor(game):
    first, second, *_ = end_a_run()
    run = run_of(game.click("campaign", "survivors", "bring 0", "survivors").press("2").click("set out"))
    aboard = {each.face: each for each in run.roster}
    assert (run.difficulty, aboard[second.face].scars, first.face in aboard) == ("veteran", second.scars, False)


def test_setting_out_keeps_an_unfinished_run_which_can_still_be_taken_up(open_game):
    path = leave_a_run(seed=77)
    before, game = path.read_bytes(), open_game()
    os.utime(path, (1, 1))
    game.click("campaign", "set out").window.back()
    assert path.read_bytes() == before
    assert "2 unfinished runs" in game.frame().click("campaign").text
    assert run_of(game.click("unfinished", "card 1")).seed == 77


@pytest.mark.parametrize("newer", ["run", "battle"])
def test_continue_takes_up_the_newer_of_a_run_and_a_battle(open_game, newer):
    run = leave_a_run()
    saves.keep_save(saves.Save(Snapshot(load_scenario("knife-fight"), 1)))
    battle = saves.saved_games()[0].path
    os.utime(battle if newer == "run" else run, (1, 1))
    game = open_game()
    assert f"CONTINUE YOUR {newer.upper()}" in game.text
    assert game.press("return").screen.reached_by.path == (run if newer == "run" else battle)


def test_a_damaged_run_is_reported_and_kept_until_it_is_deleted(open_game):
    path = leave_a_run()
    path.write_bytes(path.read_bytes().replace(b'"salvage"', b'"selvage"', 1))
    game = open_game()
    assert "damaged" in game.press("return").window.message
    assert "1 unreadable" in game.press("return").click("campaign").text
    assert "This run is damaged" in game.click("unfinished").text
    assert path.exists()
    game.click(f"delete {path.name}", "delete it")
    assert not path.exists()


def test_a_run_that_is_dropped_on_the_window_opens(game, tmp_path):
    elsewhere = shutil.move(leave_a_run(seed=78), tmp_path / "from a friend.json")
    assert run_of(game.drop(elsewhere)).seed == 78


def test_a_campaign_of_ones_own_can_be_picked_and_a_faulty_one_says_why(game):
    shutil.copytree(Path(__file__).parents[1] / "campaign" / "proving", home() / "campaigns" / "mine")
    (made(home() / "campaigns" / "faulty") / "campaign.yaml").write_text("title: 3\nbogus: 1\n")
    assert "campaign.yaml:" in game.click("campaign", "campaigns", "pick faulty").window.message
    assert run_of(game.press("return").click("campaigns", "pick mine", "set out")).campaign.name == "mine"


def test_a_visit_to_the_hall_loses_nothing_that_was_chosen(game):
    assert isinstance(game.click("campaign", "difficulty Admiral", "hall").screen.reached_by, to.Hall)
    assert run_of(game.press("escape", "return")).difficulty == "admiral"


def test_a_command_can_name_the_seed_and_the_difficulty(game):
    game.window.go(to.SetOut(seed=12, difficulty="admiral"))
    run = run_of(game.frame().press("return"))
    assert (run.seed, run.difficulty) == (12, "admiral")
