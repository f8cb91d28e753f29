import time
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.content.loading import load_scenario
from game.motion.handling import RADIUS
from game.records import shelf
from game.records.record import read_record
from game.rules.looks import SIZES
from game.ui.art.civil import CIVIL
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import usual_model
from game.ui.kit import sprites
from game.ui.menu.screen import MenuScreen
from tests.tabletop import member, scenario, ship, squadron


def finish(game):
    while not game.next_decision().session.playback.over:
        game.press("k" if len(game.plotting.drafts) > 1 else "return")
    return game.frame()


def test_a_newcomer_picks_a_ship_fights_to_the_end_and_has_a_rematch(game):
    game.click("duel", "own gnat", "enemy flint", "range close", "captain random", "fight")
    first = game.host.history
    assert [(side.squadrons[0].design.name, side.captain) for side in first.scenario.sides] == [
        ("Gnat", "human"),
        ("Flint", "random"),
    ]
    finish(game)
    assert {0: "VICTORY", 1: "DEFEAT", None: "A DRAW"}[first.board.outcome.winner] in game.text
    assert all(
        words in game.text for words in (f"seed {first.seed}", "STRENGTH BY TURN", "Damage dealt", "Blocked", "Wasted")
    )
    game.click("rematch")
    assert (game.host.history.scenario, game.host.history.length) == (first.scenario, 0)
    assert game.plotting


def test_the_menus_work_by_keyboard_and_escape_goes_back(game):
    assert "FLEET BATTLES You command" in game.press("down", "down", "tab", *["down"] * 3, "left", "return").text
    assert game.press("return").frame().session.host.scenario.title == "Picket line"
    assert "HOW TO PLAY" in game.press("f1").text
    game.press("escape", "escape", "shift+tab", "space", "escape")
    assert isinstance(game.window.screen, MenuScreen)
    assert not game.click("quit").window.screens


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (2400, 900)])
def test_no_text_overlaps_or_leaves_the_window_on_any_screen(open_game, size):
    game, faults = open_game(size), []

    def look(*clicks):
        faults.extend(game.click(*clicks).text_faults())

    for entry in ("duel", "fleet battles", "demos", "how to play"):
        look(entry)
        game.press("escape")
    for name in ("hammer-and-anvil", "picket-line", "gun-line"):
        game.battle(name).press("s", "m", "e").wait(2, 1)
        look()
        game.press("return" if name == "hammer-and-anvil" else "k", "space")
        for stop in game.frame().session.playback.timeline.stops()[:: 2 if name == "picket-line" else 1]:
            game.playback.time = stop
            faults.extend(game.frame(3).frame(3).text_faults())
        look("log")
        game.press("escape")
    finish(game)
    look()
    while len(game.window.screens) > 1:
        game.window.back()
    game.frame()
    look("recent battles")
    assert not faults


def test_long_and_foreign_names_are_cut_short_not_run_over(game):
    long = "Ἀλεξάνδρεια <b>Всеволодовна</b> of the Outer Zoë Reaches III"
    design = ship(name=long, beam=120, crew=[member(long)] * 4)
    for count in (1, 3):
        game.battle(
            replace(scenario(squadron(design, count), squadron(design), captains=("human", "cadet")), title=long)
        )
        assert ("<b>" in game.text.lower(), game.text_faults()) == (True, [])
        assert not game.press("return").wait(3, 1).text_faults()
        assert not finish(game).text_faults()


def test_every_battle_is_recorded_and_its_replay_scrubs_steps_and_hands_over_command(game):
    played = finish(game.battle("beam-and-missile")).session.host.history
    game.click("back", "recent battles")
    assert f"BEAM AND MISSILE {shelf.recent()[0].when}" in game.text
    game.click("card 0").frame().press("space")
    scrubber = game.window.controls.find("scrubber").rect
    game.click((scrubber.left + scrubber.width * 3.5 / played.length, scrubber.centery))
    assert (game.playback.timeline.number, game.playback.timeline.turn.events) == (4, played.turn(4).events)
    assert game.press("[", "[").session.playback.timeline.number == 3
    game.press("escape").click("take command from here", "command reavers").next_decision()
    assert (game.plotting.side, game.host.history.inputs[:2]) == (1, played.inputs[:2])
    assert finish(game).session.host.history.board.outcome
    assert [read_record(each.path).verify()[1] for each in shelf.recent()] == [None, None]


def test_a_battle_left_half_way_is_recorded_and_can_be_taken_up(game):
    game.battle("flagships").press("return").next_decision().press("escape").click("leave the battle", "recent battles")
    assert "Unfinished. 3 turns" in game.text
    game.click("card 0").next_decision().frame().click("take command", "command concord").frame().frame()
    assert game.plotting.board.turn == 3


def test_a_record_that_cannot_be_kept_or_opened_says_so_and_the_game_goes_on(game):
    shelf.records_folder().parent.write_text("in the way")
    assert "could not be saved" in game.battle("knife-fight").press("return").frame().text
    assert "could not be recorded" in finish(game.press("return")).text
    shelf.records_folder().parent.unlink()
    shelf.records_folder().mkdir(parents=True)
    (shelf.records_folder() / "torn.json").write_text("{")
    game.click("close").press("escape").click("recent battles")
    place = [card.title for card in game.window.screen.cards].index("torn.json")
    assert "damaged one" in game.click(f"card {place}").text


def test_the_viewer_exports_a_picture(game):
    game.battle(load_scenario("knife-fight").captained_by("cadet", "cadet")).click(
        "export", "kind PNG", "turns This turn", "write"
    )
    deadline = time.monotonic() + 60
    while "Saved as" not in game.frame().text and time.monotonic() < deadline:
        time.sleep(0.1)
    (picture,) = shelf.exports_folder().iterdir()
    assert Image.open(picture).size == (1600, 900)


def test_the_hulls_differ_in_outline_and_lie_within_the_circles_that_collide():
    masks = [
        pygame.mask.from_surface(hull_sprite(usual_model(side, size), 200, 0)) for side in (0, 1) for size in SIZES
    ]
    masks += [pygame.mask.from_surface(hull_sprite(usual_model(0, look), 200, 0)) for look in CIVIL]
    for place, mask in enumerate(masks):
        centre = pygame.Vector2(mask.get_size()) / 2
        assert max(centre.distance_to(point) for point in mask.outline()) <= 200 * RADIUS
        for other in masks[:place]:
            shared = mask.overlap_area(other, centre - pygame.Vector2(other.get_size()) / 2)
            assert shared < 0.85 * (mask.count() + other.count() - shared)


def test_the_sprite_cache_lets_go_of_what_is_not_used(monkeypatch):
    monkeypatch.setattr(sprites, "BUDGET", 1_000_000)
    made = []
    square = sprites.sprite(lambda number: made.append(number) or pygame.Surface((200, 200)))
    for number in range(1, 40):
        square(0), square(number)
    square(1)
    assert (made.count(0), made.count(1)) == (1, 2)


@pytest.mark.parametrize("name", ["learn", "missions", "fleet battles", "firefights", "demos"])
def test_no_stock_title_or_description_is_cut_short(game, name):
    assert "…" not in game.click(name).text
