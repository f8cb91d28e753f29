"""Painted scenes, and the thread that paints them."""

from threading import Event

import numpy as np
import pygame
import pytest
from pygame import Surface, Vector2

from game.campaign.looks import LIGHTS, SUBJECTS
from game.rules.looks import FACTIONS, SIZES
from game.ui.art.models import COLOURS, Model, usual_model
from game.ui.art.scenery.easel import Party, Sitting
from game.ui.art.scenery.lamps import Lamp, Painting
from game.ui.art.scenery.lights import LIGHTING
from game.ui.art.scenery.subjects import PAINTERS, paint_subject
from game.ui.common import scenery
from game.ui.common.scenery import draw_scenery, finish_scenery, paint_ahead, paint_on_a_guess
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank
from game.ui.kit.theme import SPACE

RED = (200, 0, 0)


@pytest.fixture(autouse=True)
def _no_pictures(monkeypatch):
    monkeypatch.setattr(scenery, "_pictures", {})


def frame(clock=0.0, size=(160, 90)):
    return Frame(blank(size), Controls(), clock)


def red(size):
    picture = Surface(size, 0, 32)
    picture.fill(RED)
    return picture


def shown(paint, clock=0.0, key="key", size=(160, 90)):
    ui = frame(clock, size)
    draw_scenery(ui, ui.whole, key, paint)
    return ui.surface.get_at((size[0] // 2, size[1] // 2))[:3]


def finished():
    for picture in list(scenery._pictures.values()):
        picture.work.exception()


def pixels(subject, seed=0, size=(192, 108)):
    turn = SUBJECTS.index(subject)
    faction = FACTIONS[turn % len(FACTIONS)]
    other = Model(faction, SIZES[turn % len(SIZES)], COLOURS[faction])
    sitting = Sitting(subject, LIGHTS[turn % len(LIGHTS)], seed, other, usual_model(0, "medium"))
    return pygame.surfarray.array3d(paint_subject(sitting, (0, 0, 0.56, 0.86), size).picture)


def test_a_frame_does_not_wait_for_a_picture_which_then_fades_in():
    may_finish = Event()

    def slow(size):
        may_finish.wait()
        return red(size)

    waiting = shown(slow)
    may_finish.set()
    finished()
    assert waiting == SPACE
    assert SPACE[0] < shown(slow, scenery.FADE / 2)[0] < RED[0]
    assert shown(slow, scenery.FADE) == RED


def test_a_picture_painted_ahead_is_painted_once_and_needs_no_fade():
    sizes, ui = [], frame()
    paint_ahead(ui, ui.whole, "key", lambda size: sizes.append(size) or red(size))
    finished()
    assert shown(lambda size: sizes.append(size) or red(size)) == RED
    assert sizes == [(160, 90)]


def test_a_large_picture_is_painted_smaller_and_stretched(monkeypatch):
    monkeypatch.setattr(scenery, "MOST_PAINTED", 80 * 45)
    sizes = []
    shown(lambda size: sizes.append(size) or red(size))
    finish_scenery()
    assert sizes == [(80, 45)]
    assert shown(red) == pytest.approx(RED, abs=2)


def test_only_the_latest_pictures_and_sizes_are_kept():
    for key in range(scenery.MOST_KEPT + 3):
        shown(red, key=key)
    shown(red, key=key, size=(200, 100))
    assert list(scenery._pictures) == list(range(3, scenery.MOST_KEPT + 3))
    assert scenery._pictures[key].size == (200, 100)


def test_a_lamp_moves_over_its_picture():
    def lit(size):
        return Painting(red(size), (Lamp("blink", Vector2(8 / 9, 0.5), 0.3, (0, 255, 0)),))

    shown(lit)
    finish_scenery()
    assert len({shown(lit, clock / 4) for clock in range(8)}) > 2


def test_every_word_has_its_painter_or_its_light():
    assert (set(PAINTERS), set(LIGHTING)) == (set(SUBJECTS), set(LIGHTS))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_subject_fills_its_stage_and_leaves_dark_room_for_words(subject):
    brightness = pixels(subject).max(2)
    assert brightness[:108, :92].std() > 15
    assert brightness[122:].max() < 50


@pytest.mark.parametrize("subject", ["hold", "outpost", "shed"])
def test_the_smallest_picture_is_painted(subject):
    assert pixels(subject, size=(24, 16)).any()


def test_a_seed_decides_the_composition():
    assert np.array_equal(pixels("wreck"), pixels("wreck"))
    assert np.abs(pixels("wreck").astype(int) - pixels("wreck", 1)).mean() > 3


def test_a_new_guess_takes_the_place_of_one_that_is_still_waiting():
    may_finish, painted, ui = Event(), [], frame()
    paint_ahead(ui, ui.whole, "busy", lambda size: may_finish.wait() and red(size))
    for key in ("first", "drawn", "last"):
        paint_on_a_guess(ui, (key, lambda size, key=key: painted.append(key) or red(size)))
        if key == "drawn":
            shown(red, key=key)
    may_finish.set()
    finished()
    assert painted == ["drawn", "last"]


def test_a_party_is_painted_as_it_stands():
    def ground(party):
        model = usual_model(0, "medium")
        sitting = Sitting("moon", "gold", 1, model, model, party=party)
        return pygame.image.tobytes(paint_subject(sitting, (0, 0, 1, 1), (128, 96)).picture, "RGB")

    parties = Party(), Party(2), Party(3), Party(2, 1), Party(2, 1, leaving=True), Party(0, 3), Party(12)
    assert len({ground(each) for each in parties}) == len(parties)
