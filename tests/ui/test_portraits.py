"""Faces, their stand-ins, and the campaign's badges."""

from itertools import combinations, pairwise
from threading import Event

import numpy as np
import pygame
import pytest

from game.campaign.looks import ICONS, MARKS
from game.rules.looks import FACTIONS
from game.ui.art.glyphs import GLYPHS
from game.ui.art.portraits import easel as easels
from game.ui.art.portraits.bust import Face, bust
from game.ui.art.portraits.features import features_of
from game.ui.common import portrait
from game.ui.common.badges import dice_row, glyph, rich_height, rich_prose
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter, blank
from game.ui.kit.theme import PLAYER, TEXT

BOX = Box(0, 0, 64, 64)


def pixels(face):
    return pygame.surfarray.array3d(bust(face, 64, True)).astype(int)


def differing(first, second):
    return int((abs(first - second).max(axis=2) > 40).sum())


@pytest.fixture
def ui():
    return Frame(blank((1600, 900)), Controls())


@pytest.fixture
def easel(monkeypatch):
    monkeypatch.setattr(portrait, "easel", easels.Easel())
    return portrait.easel


def test_neighbouring_seeds_differ_in_sex_and_hair_and_skin():
    for first, second in pairwise(map(features_of, range(400))):
        assert first.soft != second.soft
        assert first.skin != second.skin
    assert all(features_of(seed).cut != features_of(seed + 2).cut for seed in range(400))


@pytest.mark.parametrize("seed", [1, 7, 8], ids=["cap and beard", "bald with a visor", "scarf"])
def test_every_mark_shows_at_64_pixels_and_is_like_no_other(seed):
    drawn = {marks: pixels(Face(seed, marks)) for marks in [(), *((mark,) for mark in MARKS)]}
    assert [pair for pair in combinations(drawn, 2) if differing(*map(drawn.get, pair)) < 12] == []


@pytest.mark.parametrize("spared", ["hollow", "lens"])
def test_no_mark_is_hidden_by_the_others_while_there_is_an_eye_to_look_tired(spared):
    worn = tuple(mark for mark in MARKS if mark != spared)
    whole = pixels(Face(9, worn))
    without = {mark: pixels(Face(9, tuple(each for each in worn if each != mark))) for mark in worn}
    assert [mark for mark in worn if differing(whole, without[mark]) < 4] == []


def test_states_ranks_factions_and_rivals_can_be_told_apart():
    faces = [Face(22, state=state) for state in ("shaken", "out", "memoriam")] + [Face(22, rival=True)]
    faces += [Face(22, rank=rank) for rank in (1, 2, 3)] + [Face(22, faction=faction) for faction in FACTIONS]
    assert min(differing(*pair) for pair in combinations(map(pixels, faces), 2)) >= 8


def test_a_kept_panel_shows_a_stand_in_and_then_the_face(ui, easel, monkeypatch):
    may_draw = Event()
    monkeypatch.setattr(easels, "bust", lambda *sitting: may_draw.wait(10) and bust(*sitting))

    def shown(face):
        ui.keep("panel", BOX, face, lambda: portrait.draw_portrait(ui, BOX, face))
        return pygame.surfarray.array3d(ui.surface.subsurface(BOX.inset(8))).astype(int)

    silhouette = shown(Face(4))
    may_draw.set()
    easel.order(easels.Sitting(Face(4), 64, True)).result()
    face = shown(Face(4))
    assert differing(silhouette, face) > 500
    may_draw.clear()
    assert np.array_equal(shown(Face(4, state="shaken")), face)
    may_draw.set()


def test_a_prepared_face_needs_no_stand_in(ui, easel):
    portrait.prepare(ui, BOX.width, Face(5))
    easel.order(easels.Sitting(Face(6), 64, True)).result()
    portrait.draw_portrait(ui, BOX, Face(5))
    assert ui.stand_ins == 0


def test_the_pictures_that_went_longest_unused_are_dropped(easel, monkeypatch):
    monkeypatch.setattr(easels, "MOST_PIXELS", 2 * 64**2)
    first, second, *rest = (easels.Sitting(Face(seed), 64, True) for seed in range(4))
    for sitting in (first, second, first, *rest):
        easel.order(sitting).result()
    assert easel.likeness(first)
    assert not easel.likeness(second)


def test_every_icon_has_a_symbol_of_its_own(ui):
    names, seen = {*ICONS, *GLYPHS}, set()
    for name in ["nothing", *names]:
        ui.fill(BOX, (0, 0, 0))
        glyph(ui, BOX.centre, name, PLAYER)
        seen.add(pygame.image.tobytes(ui.surface.subsurface(BOX), "RGB"))
    assert len(seen) == len(names) + 1


def test_a_large_pool_closes_up_to_fit_its_room(ui):
    assert dice_row(ui, (10, 20), 14, 6, room=150) == pytest.approx(160)
    assert dice_row(ui, (10, 20), 2, room=150) < 60


@pytest.mark.parametrize("room", [40, 130, 260])
def test_coloured_prose_keeps_every_letter_within_its_box(ui, room, monkeypatch):
    written = []
    monkeypatch.setattr(
        Painter, "write", lambda _, image, left, top, words: written.append((words, left + image.width))
    )
    spans = [("Ask ", TEXT), ("Ж" * 24, PLAYER), (", who knows {0}%.\n\nThen ", TEXT), ("go at once", PLAYER)]
    rich_prose(ui, spans, Box(0, 0, room, rich_height(ui, spans, room)))
    assert "".join(words for words, _ in written).replace(" ", "") == f"Ask{'Ж' * 24},whoknows{{0}}%.Thengoatonce"
    assert max(right for _, right in written) <= room
