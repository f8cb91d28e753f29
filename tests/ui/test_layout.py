"""Boxes, the scale of a window, and the shared screens that adapt to both."""

from itertools import islice, product

import pygame
import pytest

from game.storage.profile import CHOICES
from game.ui import keys
from game.ui.common import help_keys
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.picker import Picker
from game.ui.kit.scaling import DESIGN, SMALLEST, SMALLEST_WINDOW, TIGHTEST, scale_for
from game.ui.preferences import settings

BOX = Box(10, 20, 300, 100)


def widths(*sizes, gap=0):
    return [each.width for each in BOX.columns(*sizes, gap=gap)]


def test_fills_share_by_weight_what_fixed_parts_and_gaps_leave():
    assert BOX.columns(40, FILL, Fill(2), gap=10) == [(10, 20, 40, 100), (60, 20, 80, 100), (150, 20, 160, 100)]
    assert BOX.rows(FILL, 30, gap=10) == [(10, 20, 300, 60), (10, 90, 300, 30)]


def test_a_part_of_no_size_takes_no_gap():
    first, _, last = BOX.columns(FILL, 0, FILL, gap=20)
    assert (first.right, last.x, last.right) == (150, 170, BOX.right)


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ((Fill(most=50), FILL), [50, 250]),
        ((Fill(least=200), FILL), [200, 100]),
        ((Fill(most=90), Fill(least=200), FILL), [50, 200, 50]),
        ((Fill(most=20), Fill(least=110), FILL), [20, 140, 140]),
        ((Fill(most=20), Fill(most=30)), [20, 30]),
        ((400, FILL), [400, 0]),
    ],
)
def test_a_fill_keeps_within_its_bounds_and_the_others_make_up_for_it(sizes, expected):
    assert widths(*sizes) == pytest.approx(expected)


def test_a_placed_box_is_aligned_and_never_larger_than_its_room():
    assert BOX.placed(100, 50) == (110, 45, 100, 50)
    assert BOX.placed(100, 50, "right", "bottom") == (210, 70, 100, 50)
    assert BOX.placed(1000, 50, down="top") == (10, 20, 300, 50)


def test_a_box_shrinks_from_the_sides_that_are_named():
    assert BOX.inset(10, 5) == (20, 25, 280, 90)
    assert BOX.trimmed(left=1, top=2, right=3, bottom=4) == (11, 22, 296, 94)
    assert BOX.between(200, 150).width == 0


def test_a_grid_runs_row_by_row():
    assert [cell[:2] for cell in BOX.grid(2, 2, 20)] == [(10, 20), (170, 20), (10, 80), (170, 80)]


@pytest.mark.parametrize(("height", "gap"), [(30, 5), (30, 6), (100 / 3, 0), (101, 0)])
def test_a_box_holds_just_the_stacked_rows_that_end_within_it(height, gap):
    rows = islice(BOX.stack(height, gap), 10)
    assert BOX.holds(height, gap) == sum(row.bottom <= BOX.bottom + 1e-9 for row in rows)


def test_every_window_at_every_text_size_is_legible_and_holds_one_of_the_tightest_layouts():
    for width, height, percent in product(range(1024, 4000, 97), range(720, 2200, 61), CHOICES["scale"]):
        scale = scale_for((width, height), percent / 100)
        assert scale >= SMALLEST
        assert any(width / scale > across - 1e-6 and height / scale > down - 1e-6 for across, down in TIGHTEST)


def test_the_text_size_multiplies_the_scale_that_fits_the_design():
    assert [scale_for(DESIGN, 1), scale_for((3200, 1800), 1), scale_for((3200, 1800), 1.25)] == [1, 2, 2.5]


def test_a_small_window_keeps_its_text_legible_but_a_small_picture_is_shrunk():
    assert scale_for(SMALLEST_WINDOW, 1) == scale_for((1280, 720), 1) == 0.8
    assert scale_for((800, 450), 1.25) == 0.5


def test_a_long_list_in_a_tight_window_is_paged_and_nothing_is_lost(open_game):
    game, picked, seen = open_game(SMALLEST_WINDOW).with_text_size(125), [], []
    options = {str(number): f"Design number {number}" for number in range(150)}
    game.window.open(Picker(game.window, "Many", options, "", picked.append))
    game.frame()
    for _ in range(2):
        assert not game.layout_faults()
        seen += [zone.key for zone in game.window.controls.zones if zone.key.startswith("pick ")]
        game.click("page more")
    assert seen == [f"pick {name}" for name in options]
    game.click("pick 149")
    assert picked == ["149"]


def test_a_long_message_leaves_its_button_in_the_window(open_game):
    game = open_game().with_text_size(125)
    game.window.tell("Trouble", "A line\n" * 100)
    assert not game.frame().layout_faults()


def test_the_help_lists_every_key_of_a_battle():
    listed = {action for rows in help_keys.KEYS.values() for actions, _ in rows for action in actions}
    assert {action for action in keys.REBINDABLE if "battle" in action.places} <= listed


def test_in_a_tight_window_the_help_has_its_keys_on_a_tab(open_game):
    game = open_game(SMALLEST_WINDOW).with_text_size(125).press("f1")
    assert "Shift+B" not in game.text
    assert "B Shift+B banked dice" in game.click("help The keys").text


def test_the_text_size_waits_until_its_slider_is_let_go(game):
    track = game.click("settings").window.controls.find("scale").rect
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.spot("scale"), button=pygame.BUTTON_LEFT)
    game.post(pygame.MOUSEMOTION, pos=game.spot(track.midright))
    assert "125%" in game.frame().frame().text
    assert game.window.controls.find("scale").rect == track
    game.post(pygame.MOUSEBUTTONUP, pos=game.spot(track.midright), button=pygame.BUTTON_LEFT)
    assert (game.frame().window.scale, settings.scale) == (1, 125)


def test_the_settings_say_when_the_window_cannot_give_the_text_size(open_game):
    game = open_game(SMALLEST_WINDOW).click("settings")
    assert "This window" not in game.text
    assert "room for only 110%" in game.slide("scale", 1).text
    assert "only down to 80%" in game.slide("scale", 0).text


def test_every_key_can_be_rebound_under_some_tab(game):
    game.click("settings")
    offered = {zone.key for group in keys.GROUPS for zone in game.click(f"keys {group}").window.controls.zones}
    assert {f"key {action.name}" for action in keys.REBINDABLE} <= offered
