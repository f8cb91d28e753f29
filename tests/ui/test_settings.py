import shutil
from pathlib import Path

import pygame
import pytest

from game.content.loading import load_scenario
from game.storage.folders import home
from game.storage.profile import Progress, Settings
from game.ui.preferences import settings
from game.ui.sound.speaker import Speaker, library

SAMPLES = Path(__file__).parent.parent / "records" / "samples"
SCREENS = (
    "campaign",
    "duel",
    "learn",
    "missions",
    "skirmish",
    "shipyard",
    "fleet battles",
    "firefights",
    "demos",
    "the lab",
    "saved games",
    "recent battles",
    "settings",
    "how to play",
    "the rules",
)


def test_every_screen_fits_opens_by_keyboard_and_goes_back_on_escape(game):
    menu = game.text
    for key in SCREENS:
        assert game.tab_to(key).press("return").text != menu
        for size in ((1920, 1080), (1280, 1024), (1280, 720)):
            assert (game.resized(size).frame(0).text_faults(), game.area.size) == ([], size), key
        assert game.press("escape").text == menu


def test_settings_are_kept_for_the_next_launch(open_game):
    open_game().click("settings", "flashes", "game_master").slide("speed", 1).tab_to("volume").press("left", "left")
    game = open_game().battle("knife-fight")
    assert (settings.flashes, settings.game_master, settings.volume, game.playback.speed) == (False, True, 50, 4)


def test_a_rebound_key_takes_over_and_is_shown(game):
    game.click("settings", "key evade").press("j").click("key maneuver").press("return")
    assert "keeps its own job" in game.text
    game.press("a", "escape").battle("beam-and-missile")
    assert "M Attack A Maneuver J Evade" in game.text
    assert [each.action for each in game.press("e", "j", "a", "s").orders] == ["evade", "maneuver", "speech"]
    assert game.press("t").type("jam and tea").press("j", "return").orders[2].words == "jam and tea"


def test_a_smaller_interface_scale_leaves_more_room(open_game):
    game = open_game((2560, 1440)).click("settings").slide("scale", 0)
    assert game.window.scale == pytest.approx(1.6 * 0.6)
    assert not game.press("escape").battle("picket-line").text_faults()


def test_text_is_drawn_at_full_resolution_at_4k(open_game):
    heights = [
        next(ink.height for words, ink in open_game(size).written if words == "RANGEBAND")
        for size in ((1280, 720), (3840, 2160))
    ]
    assert heights[1] == pytest.approx(3 * heights[0], rel=0.05)


def test_reduced_flashing_takes_the_white_out_of_an_explosion(game):
    def whitest():
        pixels = pygame.surfarray.array3d(game.frame(0).surface)[980:1270, 450:640]
        return int((pixels.min(axis=2) > 235).sum())

    game.battle(load_scenario("beam-and-missile").captained_by("cadet", "cadet"), seed=4)
    while not any(event.unit for event in game.playback.timeline.turn.events if type(event).__name__ == "KnockedOut"):
        game.press("n")
    game.playback.time, game.playback.paused = game.playback.timeline.blast + 0.15, True
    usual, settings.flashes = whitest(), False
    game.window.apply_settings()
    assert whitest() < usual / 4


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[1]",
        b"\xff\xfe{",
        b'{"format": "rangeband-settings", "version": 1, "scale": 0}',
    ],
)
def test_damaged_settings_are_reported_and_kept_and_the_game_starts(open_game, content):
    home().mkdir()
    Settings.path().write_bytes(content)
    game = open_game()
    assert "Your settings could not be read" in game.text
    assert (home() / "settings-damaged.json").read_bytes() == content
    assert "CHOOSE YOUR SHIP" in game.press("return").click("duel").text


def test_the_samples_of_version_one_are_read_whole():
    home().mkdir()
    for kind in ("settings", "progress"):
        shutil.copy(SAMPLES / f"v1-{kind}.json", home() / f"{kind}.json")
    assert Settings.load() == (
        Settings(True, 80, 2.0, False, False, True, 40, 90, 10, {"attack": "j", "answer_a": "j"}),
        "",
    )
    assert Progress.load() == (Progress(True, {"dice": 2}, {"giant": ["victory", "thrift"]}), "")


def test_a_battle_is_heard_as_it_plays_but_not_when_it_is_skipped(game, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, name, *where: heard.append(name))
    game.battle(load_scenario("beam-and-missile").captained_by("human", "script"), 1).press("return").next_decision()
    assert not set(heard) - {"click"}
    while not game.playback.over:
        game.press("return").until(lambda: game.plotting or game.playback.over, 0.3)
    assert set(heard) >= {"concord-beam", "reavers-missile", "shields", "point_defence", "hit", "dice", "console"}
    assert "red_alert" in heard


def test_volumes_reach_the_mixer(game):
    library().result()
    game.frame().window.speaker.advance(5)
    game.click("settings").slide("ambience", 1).slide("volume", 0.5)
    assert "Music" in game.text
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == 0.5
    game.slide("ambience", 0)
    assert pygame.mixer.music.get_volume() == 0
    pygame.mixer.stop()
    game.slide("effects", 0).window.speaker.play("hit")
    assert not any(each.get_num_channels() for each in library().result().takes["hit"])
    game.slide("effects", 1).window.speaker.play("breakup")
    assert library().result().takes["breakup"][0].get_num_channels() == 1


def test_with_no_sound_device_the_game_runs_silently(open_game, monkeypatch):
    if pygame.mixer.get_init():
        library().result()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    game = open_game().click("settings").slide("volume", 0.5)
    assert "No sound device" in game.text
    assert game.press("escape").battle("knife-fight").press("return").wait(3).session.playback.timeline.number
