"""What a person keeps in their own folder is never overwritten unasked, and never missing without a word."""

import re
import shutil
from dataclasses import replace

import pytest

from game.content.loading import load_scenario, load_ship, stock_ships
from game.content.stock import locate
from game.content.writing import own_path, write_content
from game.lab.ladder import contenders
from game.storage.folders import home
from game.ui import destinations as to
from tests.tabletop import STANDARD


def keep(kind, name, text):
    (home() / kind).mkdir(parents=True, exist_ok=True)
    (home() / kind / name).write_text(text, encoding="utf-8")
    return home() / kind / name


def test_saving_a_renamed_design_leaves_the_first_as_it_was(game):
    game.click("shipyard", "name").write("Viper").press("f5", "return")
    game.click("name").write("Viper+").slide("beam", 0).press("f5")
    assert "SAVED" in game.text
    first, second = (load_ship(name, STANDARD) for name in ("Viper", "Viper+"))
    assert (first.name, first.weapons, second.name, second.weapons) == ("Viper", {"beam": 100}, "Viper+", {})
    assert "REPLACE IT?" in game.press("return").click("name").write("Viper").press("f5").text


def test_distinct_names_never_share_a_file_and_each_finds_its_own():
    names = ["Viper+", "Viper", "VIPER", "Viper 2", "Viper_2", "???", "!!!", "Lancer+", "W" * 59 + "İ", "W" * 59 + "I"]
    for name in names * 2:
        for content in (replace(stock_ships()["dart"], name=name), replace(load_scenario("knife-fight"), title=name)):
            write_content(content, own_path(content))
    assert [len(list((home() / kind).iterdir())) for kind in ("ships", "scenarios")] == [len(names)] * 2
    assert [load_ship(name, STANDARD).name for name in names] == names
    assert [load_scenario(name).title for name in names] == names


def test_a_file_that_cannot_be_read_is_not_taken_for_a_free_name():
    broken = keep("ships", "Viper.yml", "name: [Viper")
    assert own_path(replace(stock_ships()["dart"], name="Viper")) == broken.with_name("viper-2.yaml")


@pytest.mark.parametrize(
    "way",
    [
        ("shipyard", "open"),
        ("duel", "own yours"),
        ("skirmish", "own add"),
        ("learn", "range sandbox", "the first ship"),
    ],
)
def test_every_list_shows_a_ship_with_a_stock_name_and_says_why_another_cannot_be_read(game, way):
    keep("ships", "lancer.yaml", "size: tiny\nname: Lancer\nweapons: {missile: 7}")
    keep("ships", "torn.yaml", "size: tiny\nweapons: {bean: 7}")
    assert re.search(
        r"(?i)(yours \d+ Lancer|Lancer · tiny · missile · yours).* torn.yaml (It|·) cannot be read",
        game.click(*way).text,
    )
    assert "torn.yaml:2: weapons.bean: unknown key" in game.click("pick torn").window.message
    game.press("return").click(way[-1], f"pick {home() / 'ships' / 'lancer.yaml'}")
    assert (game.window.message, game.window.overlay) == ("", None)


def test_a_ship_that_is_over_its_space_is_offered_for_a_duel_with_the_reason(game):
    keep("ships", "fat.yaml", "size: tiny\nweapons: {beam: 61}")
    assert "over its space by 1" in game.click("duel", "own yours", "pick fat").text


def test_list_and_the_ladder_account_for_every_file(rangeband, monkeypatch):
    twin = keep("ships", "lancer.yaml", "size: tiny\nweapons: {missile: 7}")
    keep("ships", "torn.yaml", "size: [")
    keep("ships", "fat.yaml", "size: tiny\nweapons: {beam: 61}")
    assert rangeband("list", "--json").json["ships"][-3:] == ["fat", str(twin), "torn"]
    monkeypatch.setenv("COLUMNS", "400")
    assert all(words in rangeband("list").out for words in ("its name is taken", "torn.yaml:2: not valid YAML"))
    designs, notes = contenders(STANDARD)
    assert (designs[-1].weapons, notes) == (
        {"missile": 7},
        ["Left out: torn (cannot be read) and fat (over its space)."],
    )


def moved_fleet(game, mission, key):
    game.window.go(to.Mission(mission))
    return game.frame().press(key).screen.setup.scenario.sides[0].squadrons


def test_missions_whose_files_have_one_name_keep_fleets_of_their_own(game, tmp_path):
    own = str(shutil.copy(locate("missions", "giant"), tmp_path / "giant.yaml"))
    fleets = {}
    for mission, key in ((own, "shift+up"), ("giant", "shift+left")):
        fleets[mission] = moved_fleet(game, mission, key)
        game.press("escape")
    assert fleets[own] != fleets["giant"]
    assert {mission: moved_fleet(game, mission, "z") for mission in fleets} == fleets


def test_a_fleet_from_a_later_version_is_left_as_it_is(game):
    path = keep("fleets", "giant.yaml", text := locate("scenarios", "knife-fight").read_text() + "version: 2\n")
    game.window.go(to.Mission("giant"))
    assert "left as it is" in game.frame().text
    assert "later Rangeband" in game.press("return", "shift+up", "escape").text
    assert path.read_text() == text
