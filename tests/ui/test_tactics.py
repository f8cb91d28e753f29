"""Plotting on a map where the ground matters."""

import math
import re
from dataclasses import replace

import pygame
import pytest

from game.captains import admiral
from game.content.stock import names
from game.rules import events as ev
from game.rules.moves import reach_of
from game.rules.orders import Order, Script
from game.rules.salience import POINT_NAMES
from game.text import percent, signed
from game.ui import destinations as to
from tests.tabletop import scenario
from tests.ui.scenes.tactics import TACTICAL, duel_by_a_moon, ended_mission, named, on_map, passage

BEHIND_TALON, BEHIND_THE_MOON = (-100, 1300), (-2000, -450)


def lancer_sent(game, station):
    game.battle(passage()).press("q", "m")
    game.screen.view.camera.arrive()
    return game.frame(0).click(on_map(game, station))


def test_a_click_sends_a_maneuver_and_later_orders_are_plotted_from_there(game):
    draft = lancer_sent(game, BEHIND_TALON).plotting.draft
    assert math.dist(game.orders[0].to, BEHIND_TALON) < 60
    assert draft.prospects[1].origin == game.orders[0].to
    assert {name for name, _ in draft.prospects[1].modifiers} == {"Flank", "Dust"}
    assert all(f"{signed(count)} {name}" in game.text for name, count in draft.prospects[1].modifiers)
    assert all(f"{ring.reach} {percent(ring.chance)}" in game.text for ring in draft.rings[0])
    assert ("REAR ARC" in game.text, "2 on Talon and 1 on Ash wing" in game.text) == (True, True)
    assert f"Flank {signed(TACTICAL.flank.dice)}" in game.hover("card 2 pool").text
    assert game.press("k").frame().host.history.inputs[0].scripts[0].orders[0].to == draft.cards[0].to


def test_a_click_just_beyond_a_ring_needs_no_further_success(game):
    reach = reach_of(TACTICAL, 1)
    prospect = lancer_sent(game, (-1200, 900 + reach + 15)).plotting.draft.prospects[0]
    assert (prospect.needed, math.dist(prospect.origin, prospect.station)) == (1, pytest.approx(reach, abs=2))


def test_a_moon_is_shown_to_take_the_attack_and_the_pointer_to_offer_better(game):
    assert "The moon hides Talon. The Attack is lost" in lancer_sent(game, BEHIND_THE_MOON).text
    assert re.search(r"% · Medium · then \d+ dice", game.hover(on_map(game, (-1200, 1500))).text)


def test_the_point_is_picked_by_keyboard_as_one_step_to_undo(game):
    upright = scenario([named("Own", (0, 0))], [named("Foe", (0, 2200))], TACTICAL, captains=("human", "script"))
    game.battle(upright).press("m", "h", "p", "right", "right", "shift+up")
    across, up = game.orders[0].to
    assert up > -across > 0  # a duel runs from left to right, so right is the map's north
    assert game.press("escape").orders[0].to is None
    game.tab_to("point").press("return", "right", "return")
    assert (game.orders[0].to, game.plotting.picking, game.host.turns) == ((0, up // 2), False, 0)
    assert game.click("withdraw").orders[0][-3:] == ("withdraw", "", None)


def test_older_rules_refuse_a_point_and_a_withdrawal_and_say_why(game):
    assert "There is no withdrawal under standard." in game.battle("picket-line").press("m", "z").text
    assert "cannot be to a point under standard." in game.press("p").text
    assert not game.plotting.picking


def test_focus_counts_friends_and_the_card_follows_the_fire_that_spills(game):
    draft = game.battle(passage()).plotting.draft
    assert (draft.stats.name, draft.focus, draft.spreads[0]) == ("Warden", 2, {4: 1, 5: 1})
    assert (game.press(",").plotting.draft.victim(0), "Friends take all of Talon" in game.text) == (5, True)
    assert game.press(".", ".").plotting.draft.spreads[0] == {4: 2}
    assert game.press("k").frame().host.history.inputs[0].scripts[1].focus > len(draft.stats.units)


def test_squadrons_on_a_route_or_yet_to_arrive_take_no_orders_and_the_objectives_stay_in_view(game):
    goals = "Bring Convoy to the gate", "Protect Convoy", "RED MUST Destroy Convoy", "of 12", "Worth left"
    assert "follows its route" in game.battle(passage()).click("plate 2").text
    assert all(words in game.text for words in (*goals, "Ember will join on turn 2"))
    assert "Relief is yet to arrive" in game.press("u").click("squadron 3").text
    assert ("due turn 3" in game.text, "on its route" in game.text) == (True, True)
    text = game.press("k").frame().frame().text
    assert all(words in text for words in goals)
    game.playback.paused, game.playback.time = True, game.playback.timeline.settles
    assert "Ember · arrives" not in game.frame(0).text
    game.playback.time = game.playback.timeline.beats["news"].end - 0.1
    assert "Ember · arrives" in game.frame(0).text
    assert "Past Attack" in game.press("n").hover("plate 4").text


def test_a_withdrawal_is_listed_logged_and_told_as_the_ending(game):
    own = [named("Runner", (0, 0), count=2)]
    game.battle(scenario(own, [named("Foe", (3500, 0))], TACTICAL, captains=("human", "script")))
    game.press("u", *["m", "z"] * 4, "return").next_decision()
    assert game.playback.timeline.all(ev.SquadronWithdrew)
    assert "DEFEAT The last of Blue withdrew." in game.frame().text
    game.screen.ending.stop()
    assert "Runner (Maneuver, withdraw)" in game.press("l").text
    game.press("escape").playback.time -= 0.01
    assert "withdrawn" in game.frame(0).text


def test_the_speech_box_gives_each_true_point_and_a_line_to_reword(game):
    game.battle(duel_by_a_moon()).press("s", "t")
    assert all(f"+1 {POINT_NAMES[point]}" in game.text for point in ("hull", "crewmate"))
    assert f"+1 {POINT_NAMES['friend']}" not in game.text
    dice = game.plotting.draft.prospects[0].pool
    game.click("say crewmate").type("Avenge our pilot!")
    assert game.orders[0].words.splitlines()[1] == "Avenge our pilot!"
    game.tab_to("say crewmate").press("return").type(" Go!")
    assert game.orders[0].words.endswith("Helm is down, so take up the slack. Go!")
    assert game.plotting.draft.prospects[0].pool == dice


def test_a_hint_tells_of_a_point_and_a_withdrawal(game, monkeypatch):
    orders = Order("maneuver", to=BEHIND_TALON), Order("attack"), Order("maneuver", move="withdraw")
    monkeypatch.setattr(admiral, "plot", lambda *_: {0: Script(4, orders)})
    text = game.battle(passage()).press("q", "f2").settle().text
    assert all(words in text for words in ("1170 to a point", "behind Talon", "Maneuver, withdraw", "runs from"))
    assert game.press("return").orders == orders


def test_a_won_mission_leads_to_the_next_with_its_statistics_a_step_away(game):
    game.window.go(to.Mission(names("missions")[0]))
    text = ended_mission(game).text
    assert all(words in text for words in ("VICTORY Convoy reached the gate.", "NEW MEDAL VICTORY", "NOT WON THRIFT"))
    assert ("LUCK" in text, "LUCK" in game.press("s").text) == (False, True)
    depth = len(game.window.screens)
    assert game.press("escape", "return").screen.name == names("missions")[1]
    assert len(game.window.screens) == depth - 1


def test_a_lost_mission_is_retried_or_refitted_even_with_no_briefing_beneath_it(game):
    assert "DEFEAT Red survived for 1 turn." in ended_mission(game, won=False).text
    fought = game.host
    assert (game.press("return").host.turns, game.host.mission) == (0, fought.mission)
    assert game.frame().press("k").next_decision().frame().click("refit").screen.name == fought.mission


def test_house_rules_reach_the_help_and_the_tooltips(game):
    rules = replace(TACTICAL, die_sides=6, success_on=5, again_on=6)
    game.battle(replace(passage(), rules=rules))
    assert "Each is a d6: 5 and 6 succeed" in game.hover("card 1 pool").text
    assert "pool of d6s" in game.press("f1").text
    assert "Gravity well Mass driver Attacks through it" in game.press("right").text


def test_the_kept_plan_follows_every_edit(game):
    lancer_sent(game, BEHIND_TALON).screen.view.camera.pan(pygame.Vector2())
    above_the_desk = 0, 0, 1280, 590  # whose odds arrive in their own time
    for key in ("g", "1", "f", "q"):
        kept = game.frame(0).frame(0).press(key).surface.subsurface(above_the_desk).copy()
        game.window.controls.kept.clear()
        fresh = game.frame(0).surface.subsurface(above_the_desk).copy()
        alike = pygame.mask.from_threshold(kept, (0, 0, 0), (9, 9, 9), fresh).count()
        assert kept.width * kept.height - alike < 60, key
