"""Building a map and its objectives in the window, and fitting a fleet for a mission that has one."""

from dataclasses import replace

import pytest

from game.content.loading import load_scenario, load_ship
from game.content.stock import names
from game.content.writing import write_content
from game.missions.fleets import KeptFleet
from game.missions.mission import load_mission
from game.rules.design import cost
from game.skirmish import editing
from game.skirmish.stock_maps import on_stock_map
from game.storage.folders import home
from game.ui import destinations as to

ESCORT = """
title: Escort
rules: tactical
thrift: 500
sides:
  - credits: 2000
    squadron_cap: 2
    objectives: [{reach: [4000, 1500], with: Convoy}]
    squadrons:
      - {name: Convoy, ship: warden, count: 4, attached: yes, at: [0, 1500], route: [[4000, 1500]], speed: 500}
      - {ship: dart, at: [0, 0]}
  - squadrons: [{ship: talon, at: [3000, 0]}]
"""
HOUSE = """
base: tactical
name: wide
hulls: {titan: {size_factor: 14, space: 1900, hit_points: 700, cost: 640, logistics: 64}}
defences: {ablative_foam: {}}
weapons:
  plasma_lance: {stopped_by: ablative_foam, range_dice: {close: 3, medium: -1, far: -3}}
"""


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr("game.skirmish.matchup.BATTLES", 1)


def scenario(game):
    return game.screen.setup.scenario


def point(game, x, y):
    return tuple(game.screen.map.camera.point(complex(x, y)))


def test_a_map_is_built_by_mouse_saved_opened_whole_and_played(game):
    game.click("skirmish", "map", "pick none").drag("add moon", point(game, 1500, 1500))
    assert scenario(game).rules.name == "tactical"
    game.drag("handle", point(game, 1500, 2000)).click("twin")
    assert [tuple(each) for each in scenario(game).zones] == [("moon", (1500, 1500), 500), ("moon", (1500, -1500), 500)]
    game.drag("terrain 1", point(game, 3000, 0))
    assert scenario(game).zones[1].at == (1500, -1500)
    game.wheel("terrain 0", -2).click(point(game, 1980, -1500), "remove mark").drag(
        "add hold objective", point(game, 1500, -500)
    )
    game.click("turns more", "tab enemy").drag("add destroy objective", "station 0 2")
    assert "Destroy North screen" in game.text
    game.drag("add survive objective", "station 0 2").press("delete").click("aim 1 0", "which squadron", "pick Wardens")
    assert "Hold the beacon for 4 turns TO WIN Destroy Wardens" in game.text
    built = scenario(game.press("f5").write("Pass").press("return"))
    assert (built.zones[0].radius, built.sides[0].objectives[0].at) == (400, (1500, -500))
    assert scenario(game.press("escape").click("skirmish", "open", "pick pass")) == load_scenario("pass") == built
    assert game.click("play").host.board.arena.zones == built.zones


def test_a_map_is_built_by_keyboard_and_each_step_can_be_undone(game):
    blank = scenario(game.click("skirmish"))
    assert ("drag it on to the map" in game.hover("add asteroids").text, game.text_faults()) == (True, [])
    game.window.controls.focus = "add dust"
    dust = scenario(game.press("return")).zones[-1]
    game.press("shift+up", "=", "=", "-")
    assert scenario(game).zones[-1] == ("dust", (dust.at[0], dust.at[1] + 100), dust.radius + 50)
    assert scenario(game.press("shift+q", "delete")).zones[:-1] == blank.zones[:-1]
    assert not set(scenario(game.press("n")).zones) & set(blank.zones)
    assert scenario(game.press(*["ctrl+z"] * 6)).zones == (*blank.zones, dust)
    assert scenario(game.click("undo")) == blank


def test_older_rules_clear_the_map_and_choosing_a_map_brings_back_rules_that_have_terrain(game):
    game.click("skirmish", "tab terms", "rules", "pick standard")
    assert (scenario(game).zones, game.window.controls.find("add dust")) == ((), None)
    game.click("map", "pick veil")
    assert (scenario(game).rules.name, "Map: The Veil" in game.text) == ("tactical", True)


def test_a_duel_is_fought_on_the_map_that_was_chosen(game):
    duel = game.click("duel", "map", "pick shoals", "range close", "fight").host.scenario
    assert (duel.rules.name, bool(duel.zones), duel) == ("tactical", True, on_stock_map(duel, "shoals"))


def test_what_a_mission_gives_cannot_be_changed_and_its_cap_on_squadrons_holds(game, write):
    given = scenario(game.drop(path := write(ESCORT)))
    assert game.window.controls.find("own 1 count more") is None
    for act in ("own swap", "own refit", "own remove"):
        assert "Convoy comes with the mission" in game.click("own 1", act).text
        game.press("return")
    assert scenario(game.drag("station 0 0", point(game, -500, 500)).drag("station 1 0", point(game, 0, 700))) == given
    assert "may field 2 squadrons" in game.click("tab own", "own add", "pick lancer", "own add").text
    own = scenario(game.press("return").drag("station 0 2", point(game, 2500, -800))).sides[0]
    assert own.squadrons[2].at == (0, -800)
    kept = scenario(game.press("escape").drop(path)).sides[0]
    assert (kept.bought, len(kept.squadrons), kept.objectives) == (own.bought, 3, own.objectives)


def test_a_swap_under_a_budget_keeps_as_many_ships_as_its_card_says(game, write):
    game.drop(write(ESCORT.replace("ship: dart,", "ship: dart, count: 10,"))).click("own swap")
    rules = scenario(game).rules
    fewer = 2000 // cost(rules, load_ship("anvil", rules))
    assert f"Anvil room for {fewer}" in game.text
    assert (scenario(game.click("pick anvil")).sides[0].bought[0].count, editing.problems(scenario(game))) == (
        fewer,
        [],
    )


def test_a_kept_fleet_that_is_now_over_its_cap_opens_whole_and_is_flagged(game):
    name = names("missions")[1]
    mission = load_mission(name).scenario
    old = editing.with_side(mission, 0, squadrons=(replace(mission.sides[0].bought[0], count=60),))
    KeptFleet(name).write(old)
    assert game.click("missions").text.count("REFIT") == 1
    assert "needs a refit" in game.hover("card 1").text
    assert game.text_faults() == []
    assert scenario(game.click("card 1")).sides[0].bought[0].count == 60
    assert "over its cap" in game.text


def test_the_shipyard_builds_under_house_rules_and_keeps_what_it_does_not_edit(open_game, write):
    game = open_game().with_text_size(125).drop(write(HOUSE))
    rules = scenario(game).rules
    own = write("name: Hauler\nsize: small\nlook: freighter\nmodifiers: [{name: Old hands, dice: 1, roll: save}]")
    write_content(before := load_ship(own, rules), home() / "ships" / "hauler.yaml")
    game.click("own swap", "pick hauler", "own refit", "hull titan", "type plasma lance").write("300")
    assert ("Old hands" in game.text or "1 modifier" in game.text, game.layout_faults()) == (True, [])
    assert f"{cost(rules, game.screen.draft).numerator:,}" in game.text
    after = scenario(game.click("use it")).sides[0].squadrons[0].design
    assert after == replace(before, size="titan", weapons={"plasma_lance": 300})
    assert "Hauler cannot be built under the standard rules" in game.click("tab terms", "rules", "pick standard").text


def test_the_shipyard_prices_a_ship_with_its_crew_under_the_rules_that_are_chosen(game):
    game.window.go(to.Shipyard())
    assert f"Credits, with crew {320 + game.screen.rules.crew_cost}" in game.frame().text
    assert "Credits 320" in game.click("rules", "pick standard").text
