"""Clips of some turns, from the command line and from the window."""

import io

import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.loading import load_scenario
from game.host.host import Host
from game.ui import destinations as to
from game.ui.battle.export import dialog
from game.ui.battle.export.clip import Clip
from game.ui.battle.export.frames import Film
from game.ui.common.gif import write_gif
from game.ui.sound.mixer import Mixer
from game.ui.stage.sound_cues import cues

SMALL = "--seed", 1, "--size", "320x180"


@pytest.fixture(scope="module")
def history():
    return Host(load_scenario("knife-fight").captained_by("cadet", "cadet"), 1).play_on().history


class Listener(Mixer):
    def __init__(self):
        super().__init__()
        self.heard = []

    def _start(self, name, *_):
        self.heard.append((name, self.clock))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--turns 2,3", "--turns must be the first and last turns"),
        ("--turns 0..2", "from 1 to 1,000"),
        ("--turns 4..2", "as in 3..6"),
        ("--turns 1..999", "--turns cannot be 1..999: this battle has"),
        ("--turns 1..2 --turn 1", "not both"),
        ("--view bridge", "room or player"),
    ],
)
def test_a_bad_clip_is_refused_by_name(rangeband, tmp_path, flags, said):
    ran = rangeband("render", "knife-fight", "--captains", "cadet,cadet", "--out", tmp_path / "a.gif", *flags.split())
    assert (ran.code, (tmp_path / "a.gif").exists()) == (2, False)
    assert said in ran.err


def test_a_picture_of_some_turns_is_of_one_of_them(rangeband, tmp_path):
    flags = "--turns", " 2 .. 3", "--view", "Room", "--json"
    facts = rangeband("render", "knife-fight", "--out", tmp_path / "a.png", *SMALL, *flags).json
    assert (facts["view"], facts["turn"]) in (("room", 2), ("room", 3))
    assert facts["first_turn"] == facts["last_turn"] == facts["turn"]


@pytest.mark.parametrize("room", [False, True])
def test_a_clip_shows_only_its_turns_has_no_buttons_and_is_heard_when_it_is_seen(history, room):
    film, listener, seen = Film(history, (320, 180), 4, room), Listener(), []
    playback = film.session.playback
    for _ in film.frames(6, range(2, 4), listener):
        seen.append((playback.timeline, playback.time))
    assert {timeline.number for timeline, _ in seen} == {2, 3}
    assert seen[0][1] == 0
    assert not [zone.key for zone in film.controls.zones if zone.press]
    assert listener.clock == pytest.approx(len(seen) / 6)
    assert len(listener.heard) > 4
    for name, clock in listener.heard:
        frame = int(clock * 6 - 1e-6)
        (timeline, start), (later, end) = seen[frame], [*seen, (None, 0)][frame + 1]
        assert any(
            cue.name == name and start < cue.time <= (end if later is timeline else 99) for cue in cues(timeline)
        )


def test_a_gif_keeps_its_colours_across_a_cut_and_spends_nothing_on_what_stays_still():
    ramp = np.linspace(0, 200, 120)[:, None, None] * np.ones((1, 60, 1))
    shots = [(ramp * tint).astype(np.uint8) for tint in ((1, 0.4, 0.1), (0.1, 0.5, 1))]

    def gif(pictures):
        write_gif(map(pygame.surfarray.make_surface, pictures), (120, 60), file := io.BytesIO())
        return file

    film = Image.open(gif(shots))
    for number, shot in enumerate(shots):
        film.seek(number)
        assert abs(np.asarray(film.convert("RGB")).swapaxes(0, 1) - shot.astype(int)).max() <= 13
    assert len(gif([shots[0]] * 2).getvalue()) < len(gif(shots[:1]).getvalue()) + 1000


def test_the_window_exports_the_chosen_view_and_turns_by_mouse_or_keys(game, history, monkeypatch):
    asked = []
    monkeypatch.setattr(dialog, "ExportJob", lambda _, out, clip: asked.append((out.suffix, clip)))
    game.window.go(to.Battle(Host(history.scenario, 1, history.inputs, replay=True)))
    game.frame().frame().press("x", "return")
    game.click("kind MP4", "view Room").slide("first turn", 1).slide("last turn", 0).click("write")
    game.tab_to("first turn").press("right").tab_to("last turn").press("right")
    assert not game.layout_faults()
    game.tab_to("write").press("return")
    assert asked == [(".gif", Clip()), (".mp4", Clip(range(1, 2), True)), (".mp4", Clip(range(2, 4), True))]
