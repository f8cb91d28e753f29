"""The demos that are fought on a map, and what the stock demos show between them."""

from dataclasses import replace

import pytest

from game.catalogue.demos import load_playlist, stock_playlist
from game.content.demos import stock_demos
from game.content.stock import names
from game.lab.batch import simulate
from game.rules.looks import BACKDROPS, FACTIONS
from game.rules.opening import open_battle
from game.ui.common.neighbours import WON_BY_THE_SECOND_SIDE

DEMOS = stock_demos()


def in_open_space(scenario):
    return replace(scenario, zones=())


def with_no_flanks(scenario):
    return replace(scenario, rules=replace(scenario.rules, flank=None))


def with_the_sky_to_clear(scenario):
    return replace(scenario, sides=tuple(replace(side, objectives=()) for side in scenario.sides))


WITHOUT_ITS_POINT = {
    "into-the-dust": in_open_space,
    "grain-run": in_open_space,
    "behind-the-moon": in_open_space,
    "eye-of-the-storm": in_open_space,
    "the-relief": with_no_flanks,
    "red-maw": with_the_sky_to_clear,
}


def test_the_demos_show_terrain_objectives_every_faction_and_every_painted_sky():
    shown = [entry.scenario for entry in stock_playlist().entries]
    assert {zone.kind for each in shown for zone in each.zones} >= {"dust", "asteroids", "ion_storm", "moon"}
    goals = {goal.kind for each in shown for side in each.sides for goal in side.objectives}
    assert goals >= {"destroy", "protect", "reach", "hold"}
    assert {stats.faction for each in shown for stats in open_battle(each).board.stats} == set(FACTIONS)
    assert {each.backdrop for each in shown} >= set(BACKDROPS[1:])
    assert shown[-1].title == "Armada"


def test_every_demo_is_in_a_playlist_and_has_a_point_that_fits_a_title_card():
    listed = {entry.scenario.title for name in names("playlists") for entry in load_playlist(name).entries}
    assert listed >= {each.title for each in DEMOS.values()}
    assert all(20 < len(each.description) <= 120 and each.seed is not None for each in DEMOS.values())
    assert {name for name, each in DEMOS.items() if each.zones} == set(WITHOUT_ITS_POINT)


@pytest.mark.parametrize("name", WITHOUT_ITS_POINT)
def test_a_demo_on_a_map_is_won_less_often_without_the_thing_that_it_is_about(name):
    scenario, winner = DEMOS[name], int(name in WON_BY_THE_SECOND_SIDE)
    seeds = range(scenario.seed, scenario.seed + 3)
    pinned = simulate(scenario, seeds[:1])
    assert pinned.wins[winner]
    assert 8 <= pinned.turns <= 16 < scenario.turn_limit
    wins = 1 + simulate(scenario, seeds[1:]).wins[winner]
    assert wins > max(1, simulate(WITHOUT_ITS_POINT[name](scenario), seeds).wins[winner])
