"""Every screen fits the tightest layouts that a window and a text size can give."""

import pytest

from tests.ui.scenes import SCENES


@pytest.mark.parametrize(("size", "text_size"), [((1024, 720), 125), ((1280, 720), 125), ((1280, 720), 100)])
@pytest.mark.parametrize("scene", SCENES)
def test_nothing_overlaps_or_leaves_the_window(open_game, scene, size, text_size):
    game = open_game(size).with_text_size(text_size)
    assert {sight: faults for sight in SCENES[scene](game) if (faults := game.layout_faults())} == {}
