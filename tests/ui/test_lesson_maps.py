import re

import pygame

from game.dials.places import place_reading
from game.ui import destinations as to
from game.ui.learn.lesson_stage import LessonStage
from tests.lessons.solo import EVERY_KIND, judged, take
from tests.ui.maps import answered, drag_to, on_screen, open_step


def place(game, dial="first.at"):
    return place_reading(game.screen.attempt.scenario, dial)


def test_a_dragged_ships_band_dice_and_damage_follow_in_the_same_frame(game):
    open_step(game, "best-range", 0)
    assert ("→" in game.text, game.window.controls.find("drag first.at")) == (False, None)
    answered(game).drag("drag first.at", on_screen(game, (2900, 500)))
    for words in ("Far · 4 orders", "5 dice → 71 damage", "−2 Far", "9 dice → 128 damage"):
        assert words in game.text.replace("  ", " ")


def test_the_arrows_move_the_ship_and_a_named_place_takes_it(game):
    open_step(game, "best-range", 3).tab_to("drag first.at").press("up", "up", "left")
    assert place(game) == (1900, 200)
    assert place(game.drag("drag first.at", on_screen(game, (2985, 15)))) == (3000, 0)
    assert "DONE" in judged(game).text


def test_dust_takes_dice_and_a_moon_takes_the_attack_and_keeps_the_ship_out(game):
    answered(open_step(game, "cover-and-flanks", 0))
    assert "−5 Dust" in drag_to(game, "first.at", (-1700, 1100)).text
    assert "no line of fire" in drag_to(game, "first.at", (-1700, -1100)).text
    moon = game.screen.attempt.scenario.zones[1]
    assert not moon.holds(place(drag_to(game, "first.at", moon.at)))


def test_a_flank_is_lost_by_coming_nearer_than_the_friend_and_any_spot_as_good_passes(game):
    open_step(game, "cover-and-flanks", 3)
    assert "+4 Flank" not in drag_to(game, "first.at", (900, -200)).text
    assert "NOT YET" in judged(game).text
    assert "+4 Flank" in drag_to(game, "first.at", (1250, 100)).text
    assert "DONE" in judged(game).text


def test_the_way_in_catches_up_with_a_goal_that_is_still_held(game):
    answered(open_step(game, "the-way-in", 2)).sees("3.5 turns, on average")
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.spot("drag first.to"), button=pygame.BUTTON_LEFT)
    game.hover(on_screen(game, (2500, 0))).sees("2.4 turns, on average")
    assert place(game, "first.to") == (2500, 0)


def test_a_turn_is_played_from_where_the_ship_was_dragged_and_the_map_comes_back(game):
    stage = drag_to(open_step(game, "best-range", 3), "first.at", (1200, 600)).press("f").screen.stage
    assert stage.playback.feed.opening.squadrons[0].station == place(game) != (2000, 0)
    assert "13 dice →" in game.until(lambda: not stage.kind, step=1).text


def test_the_sandboxs_attacks_answer_to_range_on_axes_that_hold_still(game):
    def axes():
        return [(words, ink) for words, ink in game.written if re.fullmatch(r"\d+–\d+|\d0%", words)]

    game.window.go(to.Sandbox())
    before = game.frame().sees("7 dice → 2.3 successes") and axes()
    game.drag("ship 1", on_screen(game, (1000, 0))).sees("9 dice → 3.0 successes").sees("5 dice → 1.7 successes")
    assert before == axes() != []


def test_a_histograms_labels_name_all_that_a_bar_holds(game):
    open_step(game, "why-split", 1)
    labels = [words for words, _ in answered(game).written if words[:1].isdigit() and "–" in words and " " not in words]
    widths = {int(high) - int(low) + 1 for low, high in (each.split("–") for each in labels)}
    assert len(widths) == 1 < min(widths)


def test_a_question_with_nothing_of_range_in_it_shows_its_ships_close_up(game):
    close = take(game, EVERY_KIND, 3).screen.stage.ships
    assert "MEDIUM" not in game.text
    mapped = take(game, "range-bands").screen.stage.ships
    assert ("CLOSE MEDIUM FAR" in game.text, "4 orders" in game.text) == (True, False)
    assert close[0].length > 1.5 * mapped[0].length


def test_a_caption_and_the_distance_follow_a_dragged_ship(game):
    answered(open_step(game, "range-bands", 0))
    game.drag("ship 1", on_screen(game, (2400, 0))).sees("2,400 apart")
    assert "2,400" in dict(game.written)
    assert abs(dict(game.written)["TALON"].centerx - game.spot("ship 1")[0]) < 4


def test_a_bars_long_name_is_wrapped_and_not_cut(open_game):
    game = answered(open_step(open_game(size=(1024, 768)), "defences", 3))
    assert game.text.count("Shields and armour of 100 each") == 2


def test_no_two_stages_begin_on_the_same_dice(game):
    scenario = open_step(game, "best-range", 0).screen.attempt.scenario
    stages = [LessonStage(scenario) for _ in range(3)]
    for stage in stages:
        stage.fire()
    assert len({stage.pacer.host.history.seed for stage in stages}) == len(stages)


def test_a_bands_name_makes_way_for_a_ship_and_comes_back(game):
    camera = answered(open_step(game, "cover-and-flanks", 4)).screen.stage.camera
    before, home = dict(game.written)["CLOSE"], place(game)
    game.drag("drag first.at", tuple(pygame.Vector2(before.center) / game.window.scale)).wait(0.6, 0.3)
    ship = camera.point(complex(*place(game))) * game.window.scale
    assert (before.collidepoint(ship), dict(game.written)["CLOSE"].inflate(40, 40).collidepoint(ship)) == (True, False)
    assert dict(drag_to(game, "first.at", home).written)["CLOSE"] == before


def test_a_curves_figure_steps_aside_from_the_marker(game):
    def figure():
        return min((ink for words, ink in game.written if words == "38"), key=lambda ink: ink.x)

    game.window.go(to.Sandbox())
    before = game.frame().sees("7 dice → 2.3 successes") and figure()
    game.drag("ship 1", on_screen(game, (1200, 0))).sees("9 dice")
    assert (figure().y, figure().x != before.x) == (before.y, True)
