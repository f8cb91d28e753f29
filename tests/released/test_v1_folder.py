"""A player's whole folder, as the first release wrote it, opens in the window with nothing lost."""

import shutil
from pathlib import Path

import pytest

from game.content.loading import load_scenario, load_ship
from game.records.record import read_record
from game.rules.design import Technology
from game.storage.folders import home
from game.storage.profile import Progress
from tests.tabletop import STANDARD

FOLDER = Path(__file__).parent / "v1-folder"


@pytest.fixture
def game(open_game):
    shutil.copytree(FOLDER, home())
    return open_game()


def resumed(game, name):
    return game.drop(home() / "saves" / name).frame().frame()


@pytest.mark.parametrize("path", sorted((FOLDER / "records").iterdir()), ids=lambda path: path.stem)
def test_its_records_verify(path):
    assert read_record(path).verify()[1] is None


def test_its_designs_scenario_and_progress_are_whole(game):
    viper, skirmish = load_ship("viper-1", STANDARD), load_scenario("my-skirmish")
    assert (viper.name, viper.technology, len(viper.crew)) == ("Viper №1 Zoë", Technology(10, 20, 0), 4)
    assert (skirmish.rules.sections, skirmish.seed) == (9, 11)
    assert Progress.load() == (Progress(True, {"dice": 2}, {"giant": ["victory", "thrift"]}), "")
    assert "My party" in game.click("skirmish", "kind parties", "own add").text


def test_its_fleet_for_a_mission_is_where_it_was_left(game):
    kept = load_scenario(home() / "fleets" / "wrong-shields.yaml").sides[0].squadrons
    assert game.click("missions", "card 0").screen.setup.scenario.sides[0].squadrons == kept
    assert kept != game.screen.given.sides[0].squadrons


def test_its_keys_still_work(game):
    game.battle("beam-and-missile").press("j", "a", "z", "m")
    assert [(order.action, order.move) for order in game.orders] == [
        ("evade", "hold"),
        ("maneuver", "farther"),
        ("attack", "hold"),
    ]


def test_its_save_in_the_middle_of_plotting_a_fleet_has_every_draft(game):
    resumed(game, "saved-fleet.json").next_decision()
    drafts = {number: [order.action for order in each.orders] for number, each in game.plotting.drafts.items()}
    assert drafts == {1: ["speech", "maneuver", "attack"], 0: ["evade", "attack", "attack"]}
    assert (game.plotting.board.turn, game.plotting.ready, game.plotting.squadron, game.plotting.card) == (3, {1}, 0, 1)
    assert game.session.delegated == {2}


def test_its_save_between_two_people_has_the_first_ones_script(game):
    assert "REAVERS Concord: look away" in resumed(game, "saved-two-people.json").text
    orders = game.press("return", "return").frame().session.host.history.inputs[0].scripts[0].orders
    assert [order.action for order in orders] == ["evade", "maneuver", "attack"]


def test_its_save_at_a_ruling_asks_again_and_plays_on_as_its_record_did(game):
    assert "Is it fatal for" in resumed(game, "saved-ruling.json").next_decision().frame().text
    rulings = 0
    while not game.playback.over:
        if game.session.questions:
            rulings += 1
            game.click("dies" if rulings % 2 else "knocked out")
        else:
            game.press("k")
        game.next_decision()
    (record,) = (FOLDER / "records").glob("played-crossfire-*")
    assert game.host.history.board.squadrons == read_record(record).verify()[0].board.squadrons


def test_its_autosave_goes_on_as_the_mission_that_it_was(game):
    (path,) = (home() / "saves").glob("auto-*")
    assert resumed(game, path.name).host.mission == "wrong-shields"
