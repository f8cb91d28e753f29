from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.content.loading import load_scenario
from game.rules.looks import BACKDROPS
from game.ui.art.backdrop import PLAIN, draw_backdrop, sky_of
from game.ui.art.skies.bodies import BODIES, SIZE
from game.ui.art.skies.paintings import PAINTINGS
from game.ui.kit.painter import Painter, blank


def drawn(sky, size=(320, 180), drift=0, dimmed=False):
    paint = Painter(blank(size))
    draw_backdrop(paint, drift, sky, dimmed)
    return pygame.surfarray.array3d(paint.surface).astype(int)


def test_every_backdrop_has_a_painter_and_looks_like_no_other():
    assert {PLAIN, *PAINTINGS} == {PLAIN, *BODIES} == set(BACKDROPS)
    skies = [drawn(sky) for sky in BACKDROPS]
    assert all(abs(one - other).mean() > 5 for place, one in enumerate(skies) for other in skies[:place])


@pytest.mark.parametrize("sky", BODIES)
def test_a_sky_is_dark_where_the_fighting_and_the_caption_go(sky):
    light = drawn(sky) @ (0.3, 0.59, 0.11)
    assert light[110:210, 50:120].mean() < 30
    assert light[:160, 155:].mean() < 60
    assert drawn(sky, dimmed=True).mean() < drawn(sky).mean() * 0.7


@pytest.mark.parametrize("size", [(240, 180), (100, 300), (420, 180)])
def test_a_window_of_any_shape_keeps_the_planets_round(size):
    """The same part of a painting shows, whether the window cuts it off or a wider picture is cut afterwards."""
    zoom = max(size[0] / SIZE[0], size[1] / SIZE[1])
    whole = drawn("ember", (round(SIZE[0] * zoom), round(SIZE[1] * zoom)))
    left, top = (len(whole) - size[0]) // 2, round((whole.shape[1] - size[1]) * 0.6)
    assert abs(drawn("ember", size) - whole[left : left + size[0], top : top + size[1]]).mean() < 2


def test_the_stars_drift_but_never_across_a_planet():
    moved = sum(abs(drawn("ember", drift=drift) - drawn("ember")).sum(2) for drift in (900, 2500j, 4000 - 3000j))
    across, down = np.indices(moved.shape) * SIZE[0] / len(moved)
    assert moved.any()
    assert not any(moved[abs(across + 1j * down - each.at) < each.radius - 60].any() for each in BODIES["ember"])


def test_a_scenario_has_the_sky_that_it_names_or_else_one_by_its_title():
    scenario = replace(load_scenario("knife-fight"), backdrop="")
    assert sky_of(replace(scenario, backdrop="ice")) == "ice"
    assert {sky_of(replace(scenario, title=f"Défilé {number}")) for number in range(60)} == set(BACKDROPS)
