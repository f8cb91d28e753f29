"""Every screen fits the usual layout, and the tightest that a window and a text size can give."""

import pytest

from game.lab import review
from tests.ui.scenes import SCENES

WINDOWS = ((1280, 720), 100), ((1024, 720), 125), ((1280, 720), 125)
"""Sizes and text sizes. A scene is played in the last, and each sight of it is looked at in all."""
WITH_EVERY_TRIAL = "duel_plotting", "duel_playback"
"""These show a rehearsal and a review, whose counts of trials are then at their widest."""


@pytest.fixture(autouse=True)
def _few_playouts_played(monkeypatch):
    """A review counts all of its playouts, but only its first few are played."""
    play_on = review._play_on

    def only_the_first(match, start, tally):
        if tally.battles < review.FEWEST_PLAYOUTS:
            yield from play_on(match, start, tally)

    monkeypatch.setattr(review, "_play_on", only_the_first)


@pytest.mark.usefixtures("rough_scenery")
@pytest.mark.parametrize(
    "scene", [pytest.param(name, marks=[pytest.mark.every_trial] * (name in WITH_EVERY_TRIAL)) for name in SCENES]
)
def test_nothing_overlaps_or_leaves_the_window(open_game, scene):
    size, text_size = WINDOWS[-1]
    game, faults = open_game(size).with_text_size(text_size), {}
    for sight in SCENES[scene](game):
        for size, text_size in WINDOWS:
            game.painted = (size, text_size) == WINDOWS[0]  # once, as terrain is drawn only where it would show
            faults[sight, size, text_size] = game.resized(size).with_text_size(text_size).layout_faults()
            assert game.area.size == size
    assert faults
    assert {where: found for where, found in faults.items() if found} == {}
