from dataclasses import replace
from itertools import combinations

import pytest

from game import limits
from game.campaign import stages as at
from game.campaign.designs import full_hull
from game.campaign.fights import fight_at
from game.campaign.pursuit import front, jumps_to, would_be_taken
from game.campaign.run import Grudge
from game.campaign.scouting import scouted
from game.campaign.wounds import risk
from game.runs.hall import Hall
from game.text import percent
from game.ui.campaign.sector.chart import Chart
from game.ui.campaign.sector.labels import placed_labels
from game.ui.campaign.sector.marks import marks_of
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter, blank
from tests.ui.scenes.campaign_meeting import before_battle, shown
from tests.ui.scenes.campaign_sector import before, on_map, seasoned

TIGHTEST_CHARTS = Box(16, 84, 892, 432), Box(16, 84, 772, 527)


def is_rival(place):
    return place.kind == "rival"


def test_the_arrows_choose_a_place_and_enter_jumps_there(game):
    run = on_map()
    live = shown(game, run)
    [other] = set(run.here.onward) - {game.screen.page.chosen}
    assert run.places[other].name.upper() in game.press("up").text
    assert "2 JUMPS AWAY" in game.press("right").text
    game.press("return").wait(1, 0.5)
    assert live.run is run, "Enter on a far place only chooses the way there"
    chosen = game.screen.page.chosen
    game.press("return")
    assert live.run is run, "the ship is still on its way"
    game.wait(1, 0.5)
    assert (live.run.here.id, live.run.jumps) == (chosen, 1)


def test_the_pointer_shows_a_place_and_a_second_click_jumps_to_it(game):
    run = before(on_map(), is_rival)
    place = next(filter(is_rival, run.places))
    live, rival = shown(game, run), run.book.rivals[place.key]
    game.hover(f"place {place.id}")
    for words in (rival.name.upper(), rival.habit, f"{fight_at(run, place).salvage} salvage"):
        assert words in game.text
    game.click(f"place {place.id}").wait(1, 0.5)
    assert live.run is run
    game.click(f"place {place.id}").wait(1, 0.5)
    assert live.run.stage.fight.rival == place.key


def test_only_a_place_in_sight_gives_away_its_rival_or_its_stock():
    run = on_map()
    charted = replace(run, charted=True)
    place, dock = next(filter(is_rival, run.places)), next(each for each in run.places if each.kind == "dock")
    assert (scouted(run, place).title, scouted(run, place).scenario) == (place.name, None)
    assert scouted(charted, place).title == run.book.rivals[place.key].name
    assert ["For sale" in dict(each[:2] for each in scouted(one, dock).facts) for one in (run, charted)] == [
        False,
        True,
    ]


def test_a_rival_who_comes_back_says_so_on_the_map():
    run = on_map()
    key = run.region.rivals[0]
    run = replace(run, grudges=(Grudge(key, "mass_driver", -run.book.numbers.rival_returns),))
    known = scouted(run, run.places[run.here.onward[0]])
    assert (known.kind, known.title) == ("A rival returns", run.book.rivals[key].name)
    assert "{" not in known.quote


def test_the_map_warns_where_the_pursuit_will_be(game):
    run = before(on_map(), lambda each: each.way == "detours")
    run = replace(run, pursuit=run.pursuit + run.here.column - front(run) - 1)
    shown(game, run)
    assert "1 jump behind" in game.text
    warned = {each: "WILL BE THERE" in game.hover(f"place {each}").text for each in run.here.onward}
    assert warned == {each: would_be_taken(run, run.places[each]) for each in run.here.onward}
    assert set(warned.values()) == {True, False}


@pytest.mark.parametrize("box", TIGHTEST_CHARTS)
def test_the_front_covers_just_the_places_that_the_pursuit_has_taken(box):
    for seed in range(12):
        for places in on_map(seed).maps:
            chart = Chart(places, box)
            for column in range(-4, places[-1].column + 1):
                behind = [each for each in places if chart.at(each).x < chart.front_at(column, chart.at(each).y)]
                assert behind == [each for each in places if each.column <= column]


@pytest.mark.parametrize("box", TIGHTEST_CHARTS)
def test_no_label_lies_on_another_or_on_a_place(game, box):
    paint = Painter(blank((1024, 768)))
    for seed in range(9):
        run = on_map(seed, seed % 3)
        run, chart = before(run, lambda each, column=1 + seed % 4: each.column == column), Chart(run.places, box)
        marks = [each._replace(radius=each.radius * chart.zoom) for each in marks_of(run)]
        placed = placed_labels(paint, chart, marks, front(run) + 1)
        assert {label.place for label, _ in placed} >= set(jumps_to(run))
        assert not any(one.colliderect(other) for (_, one), (_, other) in combinations(placed, 2))
        assert not any(spot.collidepoint(chart.at(each)) for _, spot in placed for each in run.places)


def test_a_damaged_ship_is_repaired_from_the_map_as_far_as_the_salvage_goes(game):
    shown(game, on_map())
    assert "Repair" not in game.text
    run = replace(seasoned(on_map()), salvage=0)
    live = shown(game, run)
    game.click("repair", "repair 0 all")
    assert live.run is run
    game.press("escape")
    live = shown(game, replace(run, salvage=900))
    game.press("f").tab_to("repair 0 all").press("return")
    assert live.run.flagship.hull == full_hull(run, run.flagship)
    assert live.run.salvage < 900
    game.press("escape")
    shown(game, before_battle(live.run))
    assert not any(each.key.startswith("repair") for each in game.press("f").window.controls.zones)


def test_an_officers_sheet_tells_their_risk_and_their_story(game):
    run = seasoned(on_map())
    captain, second = run.officers[:2]
    shown(game, run)
    game.click(f"officer {captain.id}")
    scar = run.book.scars[captain.scars[0]].name
    for words in ("At risk of death", f"{percent(risk(run, captain).death)} to die", f"Scarred: {scar}", "Promoted"):
        assert words in game.text
    game.press("right")
    assert second.name.upper() in game.text
    assert "At risk" not in game.text


def test_a_finished_battle_leads_to_its_debrief_and_can_be_replayed_from_the_log(game):
    live = shown(game, before_battle(on_map()))
    game.press("return").frame().press("shift+d").click("hand over")
    game.until(lambda: isinstance(live.run.stage, at.Debrief) or game.press("n", "return") is None, 2)
    assert game.screen.page.run is live.run
    game.press("l")
    assert live.run.battles[0].title in game.text
    game.click("battle 0")
    assert game.host.scenario.title == live.run.battles[0].title
    game.window.back()
    assert game.frame().screen.live is live


def test_one_module_too_many_must_be_sold_before_anything_else(game):
    run = seasoned(on_map(), limits.SLOTS + 1)
    live = shown(game, run)
    assert "NO ROOM ABOARD" in game.press("return").wait(1, 0.5).text
    assert live.run is run
    game.press("down", "return")
    assert live.run.modules == run.modules[1:]
    assert live.run.salvage > run.salvage
    assert "NO ROOM ABOARD" not in game.text


def test_hints_come_one_at_a_time_and_are_remembered(game):
    shown(game, on_map())
    assert "Cross the sector" in game.text
    assert "diamonds" not in game.text
    assert "diamonds" in game.press("f2").text
    game.press("return", "return")
    assert Hall.opened(print).hints == ["map"], "one that went before it could be read is shown again"
    game.window.back()
    shown(game, on_map())
    assert "diamonds" in game.text
    game.wait(3, 1.5).press("return", "return")
    assert len(Hall.opened(print).hints) == 2


def test_a_run_is_given_up_only_after_asking_and_can_be_left_without_loss(game):
    live = shown(game, on_map())
    game.press("escape").click("give up the run").press("return")
    assert isinstance(live.run.stage, at.OnMap)
    game.press("escape").click("leave for the main menu")
    assert len(game.window.screens) == 1
    live = shown(game, live.run)
    game.press("escape").click("give up the run", "give it up")
    assert live.run.stage == at.Ended("taken")
