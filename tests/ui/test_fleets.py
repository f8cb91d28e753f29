from itertools import combinations, product

import pygame
import pytest

from game.content.loading import load_ruleset, load_scenario
from game.content.scenarios import Overrides
from game.rules import events as ev
from game.ui.art.hulls import hull_sprite, small_ship_sprite
from game.ui.art.models import usual_model
from game.ui.battle.fleet_layout import lay_out
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.layout import Box
from game.ui.kit.scaling import TIGHTEST
from game.ui.stage.map.scene import LEAST_PIXELS, Scene
from game.ui.stage.staged_turn import stage_opening
from tests.tabletop import fought, scenario, ship, squadron
from tests.ui.scenes.fleets import largest_fleets


def scripts(game, turn=1):
    return game.frame().session.host.history.entries[turn - 1].inputs.scripts


def place_of(game, unit):
    leg, share = game.playback.staged.leg_at(game.playback.time)
    return tuple(game.window.screen.view.camera.point(leg.at(share).position[list(leg.units).index(unit)]))


def watching(game, name, turn=1):
    scenario = load_scenario(name)
    game.battle(scenario, scenario.seed).session.playback.paused = True
    while game.playback.timeline.number < turn:
        game.press("n")
    return game.playback.timeline


def test_each_squadron_gets_a_target_a_focus_and_a_script(game):
    game.battle("picket-line").click("squadrons", "squadron 0", "squadron 5", "focus more", "focus more").press(
        "e", "return"
    )
    game.click(place_of(game, 6), place_of(game, 11)).press("m", ".", "return", "g", "return")
    assert [
        (script.target, script.focus, script.orders[0].action) for _, script in sorted(scripts(game).items())[:3]
    ] == [
        (5, 3, "evade"),
        (3, 2, "maneuver"),
        (3, 1, "attack"),
    ]


def test_a_script_is_copied_to_the_marked_squadrons_or_else_to_all(game):
    game.battle("picket-line").press("q", "v", "shift+q", "e", "y")
    assert [draft.cards[0].action for draft in game.plotting.drafts.values()] == ["evade", "evade", "attack"]
    game.press("1", "m").click("more", "copy")
    assert [draft.cards[0].action for draft in game.plotting.drafts.values()] == ["maneuver", "evade", "maneuver"]
    assert "COMMIT" in game.text


def test_only_squadrons_whose_script_has_run_out_ask_and_the_last_can_be_repeated(game):
    game.battle(load_scenario("picket-line", Overrides(range="far")).captained_by("human", "script"))
    game.press("e", "m", "h", "k").next_decision()
    assert game.playback.timeline.number == 4
    assert [order.action for order in game.press("r").orders] == ["evade", "maneuver", "attack", "attack"]


def test_a_squadron_in_mid_script_does_not_ask_and_says_why(game):
    game.battle(
        scenario(
            [squadron(at=(0, 0)), squadron(at=(-2000, 0))],
            squadron(ship(), count=2, at=(1000, 0)),
            captains=("human", "script"),
        )
    )
    assert list(game.press("k").next_decision().plotting.drafts) == [0]
    assert "still playing its script" in game.press("u").click("squadron 1").text


def test_squadrons_can_be_handed_to_the_computer_and_taken_back(game):
    game.battle("picket-line").press("u", "d")
    assert list(game.plotting.drafts) == [1, 0]
    assert set(game.click("squadron 2").plotting.drafts) == {0, 1, 2}
    game.press("d", "d", "d").until(lambda: game.playback.timeline.number == 2, step=1)
    assert game.host.history.entries[0].inputs == fought(game.host.scenario, 3).entries[0].inputs
    assert list(game.click("squadron 1", "take back").next_decision().plotting.drafts) == [1]


@pytest.mark.parametrize("rules", ["gunnery", "single-roll"])
def test_without_crews_the_screen_asks_only_for_target_and_focus(game, rules):
    game.battle(load_scenario("gun-line", Overrides(load_ruleset(rules))))
    assert ("Target" in game.text, "Focus" in game.text, "Leadership" in game.text) == (True, True, False)
    assert scripts(game.press("a", "g", ".", "k"))[2] == (3, (), 2)


def test_the_map_pans_and_zooms_by_mouse_and_keys_and_home_lets_go(game):
    camera = game.battle("picket-line").window.screen.view.camera
    start, fixed = camera.view, place_of(game, 0)
    game.wheel(fixed, 3)
    assert camera.view.zoom > start.zoom * 1.5
    assert place_of(game, 0) == pytest.approx(fixed, abs=2)
    game.drag((500, 200), (560, 230)).press("shift+left").wait(0.3)
    assert place_of(game, 0) == pytest.approx((fixed[0] + 130, fixed[1] + 30), abs=3)
    zoom = camera.view.zoom
    game.press("9")
    assert camera.view.zoom < zoom
    game.press("home").wait(4, 0.5)
    assert camera.view == start


def test_rings_and_the_aim_line_follow_the_selected_squadron(game):
    game.battle("picket-line").press("u").click("squadron 3").press("u").wait(3, 1)
    assert "CLOSE up to 1500 · 2 orders" in game.text
    assert "FAR beyond 2500 · 4 orders" in game.text
    assert "2332 · Medium" in game.text


def test_clicking_a_ship_shows_its_bridge_and_its_shots(game):
    timeline = watching(game, "cruiser-bully", 2)
    salvo = next(each for each in timeline.salvos if each.shots)
    game.playback.time = timeline.settles
    game.frame(0).click(place_of(game, salvo.attack.unit))
    shot = salvo.shots[-1].fired
    assert f"{timeline.roster.name(shot.unit).upper()} BRIDGE" in game.text
    assert f"{len(salvo.shots)} shots at {timeline.roster.name(shot.victim)}" in game.text
    assert "BRIDGE" not in game.press("escape").text


def test_detail_follows_zoom(game):
    timeline = watching(game, "armada")
    game.playback.time, game.window.screen.view.directing = timeline.settles, False
    assert (" hull" in game.frame(0).text, "blocked" in game.text.split("ARMADA")[0]) == (True, False)
    victim = max(timeline.salvos_at, key=lambda unit: len(timeline.salvos_at[unit]))
    game.wheel(place_of(game, victim), 24)
    assert " − " in game.text.split("ARMADA")[0]


@pytest.mark.parametrize("side", [0, 1])
def test_the_farthest_hull_is_a_solid_silhouette_of_twelve_pixels(side):
    sprite = small_ship_sprite(usual_model(side, "tiny"), LEAST_PIXELS["tiny"], 0, False)
    assert sprite.get_bounding_rect(40).width >= 12
    assert pygame.mask.from_surface(sprite, 100).count() > 20


def test_a_console_explosion_is_shown_picture_in_picture(game):
    timeline = watching(game, "the-chase")
    while not timeline.all(ev.KnockedOut):
        timeline = game.press("n").session.playback.timeline
    assert "BRIDGE" not in game.text
    game.playback.time = timeline.blast + 0.4
    assert all(words in game.frame(0).text for words in ("BRIDGE", "of 4 able", " out"))


def test_the_director_cuts_close_to_a_loss(game):
    watching(game, "mixed-fleets")
    camera, wide = game.window.screen.view.camera, game.window.screen.view.camera.view.zoom
    while game.playback.staged.story[-1].caption.moment != "losses" or not game.playback.staged.story[-1].caption.units:
        game.press("n")
    game.playback.time = game.playback.staged.story[-1].start
    game.frame(0)
    assert camera.view.zoom > wide * 1.2


def test_the_caption_comes_from_the_turn_and_the_log_opens_by_squadron(game):
    timeline = watching(game, "giant-and-swarm")
    game.playback.time = timeline.settles
    assert "every gun fires, every turn" in game.frame(0).text
    game.playback.time = timeline.beats["apply"].end
    assert "Ash wing #1 is the first to go, under fire from Colossus." in game.frame(0).text
    assert "Ash wing fires 10 shots" in game.click("why?").text
    assert "Colossus, volley 1, beam 0–38" in game.press("down", "return", "down", "down", "return").text


@pytest.mark.parametrize("name", ["mixed-fleets", "better-technology", "gun-line"])
def test_hulls_drawn_boldly_do_not_touch_in_formation(game, name):
    session, camera = game.battle(name).session, game.screen.view.camera
    scene = Scene(
        Frame(game.surface, Controls()),
        camera,
        stage_opening(session.playback.feed, session.playback.timeline.roster),
        0,
        None,
    )
    taken = pygame.Mask(game.surface.size)
    assert scene.length_of(0) > scene.staged.flight.length[0] * camera.view.zoom * 1.15
    for each in map(scene.ship, scene.leg.units.tolist()):
        hull = pygame.mask.from_surface(hull_sprite(each.model, round(each.length * 0.8), each.heading))
        corner = hull.get_rect(center=each.at * 0.8).topleft
        assert not taken.overlap(hull, corner)
        taken.draw(hull, corner)


@pytest.mark.parametrize("size", [*TIGHTEST, (1280, 960), (1600, 860), (1600, 900), (2400, 900), (1600, 1200)])
def test_the_panels_keep_apart_and_leave_a_map(size):
    window, either = Box(0, 0, *size), (False, True)
    for plotting, with_bridge in product(either, either):
        layout = lay_out(window, plotting=plotting, goals=86, listing=True, report=True, with_bridge=with_bridge)
        panels = {layout.squadrons, layout.arena, layout.bar, layout.foot, *filter(None, layout.ship)}
        assert all(pygame.FRect(window).contains(panel) for panel in panels)
        assert not any(pygame.FRect(one).colliderect(other) for one, other in combinations(panels, 2))
        assert layout.arena.width >= 450
        assert layout.arena.height >= 250


def test_in_a_tight_window_the_list_scrolls_and_the_report_and_the_bridge_take_turns(open_game):
    game = open_game((1280, 720)).with_text_size(125).battle(largest_fleets()).press("u")
    last = f"squadron {game.session.listing[1][-1]}"
    assert not game.window.controls.find(last)
    assert game.wheel("squadrons 1", -40).click(last).plotting.draft.target == game.session.listing[1][-1]
    assert ("No shots" in game.press("i").text, " able" in game.text) == (True, False)
    assert ("No shots" in game.click("ship tab Crew").text, " able" in game.text) == (False, True)
