import gc
import weakref
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from game.content.loading import load_scenario
from game.content.playlist_schema import TurnSpan
from game.host.playlist import Entry, Playlist
from game.records import shelf
from game.storage.folders import home, made
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.room.view import RoomView
from game.ui.kit import input
from game.ui.preferences import settings

DUEL = replace(load_scenario("knife-fight").captained_by("cadet", "cadet"), turn_limit=4)


@pytest.fixture
def game(open_game, monkeypatch):
    monkeypatch.setattr("game.ui.kit.memory.gc", Mock())  # it would search the objects of every test so far
    return open_game((1024, 600))


@pytest.fixture
def unseen(game, monkeypatch):
    """For what needs no picture: no frame is drawn."""
    monkeypatch.setattr(game.window, "_draw", lambda: None)
    return game


def entry(title, first=1, last=1, **more):
    return Entry(DUEL, title, f"The point of {title}.", 1, TurnSpan(first, last), **more)


def show(game, *entries, loops=True):
    game.window.go(to.Show(Playlist("A talk", entries, loops=loops)))
    return game.screen


def where(game):
    """Once it is ready: the place in the show, and the card's title or the turn."""
    screen = game.settle().screen
    if screen.card:
        return screen.place, screen.card.title
    screen.battle.playback.patient = True
    return screen.place, game.frame(0).screen.battle.playback.timeline.number


def test_a_show_loops_past_what_fails_and_keeps_neither_battles_nor_files(unseen):
    def broken():
        raise RuntimeError

    screen = show(unseen, entry("One", 2, 2), entry("Late", 9, 9), entry("Broken", replay=broken))
    unseen.window.report("The settings could not be read.")
    seen, hosts = [], []
    while len(hosts) < 3:
        seen.append((*where(unseen), screen.card and screen.card.words))
        if screen.battle and not any(each() is screen.battle.host for each in hosts):
            hosts.append(weakref.ref(screen.battle.host))
        unseen.frame(20)
        assert len(seen) < 40
    assert {place for place, *_ in seen} == {0, 1, 2}
    assert {shown for _, shown, words in seen if not words} == {2}
    assert any("It ends at turn 4, so it has no turn 9" in (words or "") for *_, words in seen)
    gc.collect()
    assert [each() for each in hosts[:2]] == [None, None]
    assert [path.suffix for path in home().rglob("*") if path.suffix in (".json", ".log")] == [".log"]


def test_a_clicker_goes_through_cards_turns_and_battles_and_back(unseen):
    show(unseen, entry("One", 2, 3), entry("Two"))
    forward = [where(unseen.settle().press("page down")) for _ in range(3)]
    assert (forward[:2], "After turn 3" in unseen.screen.card.words) == ([(0, 2), (0, 3)], True)
    assert [where(unseen.press("page up")) for _ in range(4)] == [(0, 3), (0, 2), (0, "One"), (1, "Two")]
    assert [where(unseen.press(key)) for key in ("f8", "shift+f8")] == [(0, "One"), (1, "Two")]
    assert where(unseen.press("space").settle().frame(60).frame(60)) == (1, "Two")
    assert where(unseen.press("space").frame(60)) == (1, 1)


def test_the_cards_say_what_is_coming_and_how_it_went_and_the_pointer_hides(game):
    screen = show(game, entry("One", 4, 9, captions={4: ("Mine", "")}), entry("Two"))
    assert "1 ship One The point of One. A talk · 1 of 2 · from turn 4" in game.frame(1).text
    assert not pygame.mouse.get_visible()
    assert ("spotlight" in game.hover((50, 50)).text, pygame.mouse.get_visible()) == (True, True)
    where(game.settle().press("page down"))
    assert screen.battle.view.own_captions == {4: ("Mine", "")}
    assert "It took 4 turns. Next: Two" in game.press("page down").frame(4).text
    assert ("spotlight" in game.text, pygame.mouse.get_visible()) == (False, False)
    game.press("escape")
    assert pygame.mouse.get_visible()


def test_a_demo_by_itself_waits_at_its_result_and_is_recorded(unseen):
    show(unseen, entry("One", 4, 9), loops=False)
    where(unseen.settle().press("page down"))
    assert "It took 4 turns" in unseen.press("page down").frame(60).frame(60).screen.card.words
    assert unseen.press("return").until(lambda: unseen.screen.ending)
    assert len(shelf.recent()) == 1


def test_ones_own_playlist_plays_from_the_menu_or_when_it_is_dropped(unseen, write):
    made(home() / "playlists")
    path = write("{title: Mine, battles: [knife-fight]}", home() / "playlists" / "a.yaml")
    write("battles: [nothing]", home() / "playlists" / "b.yaml")
    mine, faulty, stock, *_ = unseen.click("demos").screen.cards
    assert (faulty.note, stock.note.startswith("Playlist")) == ("Your playlist · it has a fault", True)
    mine.press()
    assert (unseen.screen.playlist.title, unseen.press("escape").window.overlay.title) == ("Mine", "Paused")
    assert [each.playlist.title for each in unseen.drop(path).window.screens[-2:]] == ["Mine", "Mine"]


def test_a_paused_battle_plays_one_turn_a_click_and_keeps_its_place_in_either_view(unseen):
    playback = unseen.battle(DUEL).press("space", "page down").frame(60).frame(60).frame(60).playback
    place = playback.timeline.number, playback.time
    assert place == (2, pytest.approx(playback.timeline.duration, abs=0.05))
    assert isinstance(unseen.press("v").screen.view, RoomView)
    assert not isinstance(unseen.press("v").screen.view, RoomView)
    assert (playback.timeline.number, playback.time, playback.paused) == (*place, True)
    assert unseen.press(";").playback.time < place[1]


def test_a_person_plots_in_their_own_view_and_no_presenters_key_costs_them_their_orders(unseen):
    assert unseen.battle("knife-fight").press("e", "page down").host.turns == 0
    assert isinstance(unseen.press("return", "v").screen.view, RoomView)
    assert not isinstance(unseen.next_decision().screen.view, RoomView)
    assert unseen.press("f8").window.overlay.title == "Leave this battle?"
    assert (unseen.press("return").host.scenario.is_duel, unseen.host.scenario.title != "Knife fight") == (True, True)
    assert list((home() / "saves").glob("auto-knife-fight-*.json"))


def test_past_its_end_a_replay_goes_on_to_the_next_record(unseen):
    for seed in (1, 2):
        shelf.keep(entry("")._replace(seed=seed).host().play_on().history)
    unseen.window.go(to.Library("records"))
    first = unseen.press("return").frame().host.history.seed
    assert {first, unseen.press(*["page down"] * 5).host.history.seed} == {1, 2}


@pytest.mark.parametrize("place", [lambda: to.Lesson("1"), lambda: to.Show(Playlist("", (entry("One"),)))])
def test_the_spotlight_dims_all_but_where_the_pointer_is(game, place):
    def light(x, y):
        area = pygame.Rect(0, 0, 60, 60).move_to(center=game.spot((x, y)))
        return sum(pygame.transform.average_color(game.surface, area)[:3])

    game.window.go(place())
    game.frame(1).frame(0)
    before = light(200, 250), light(900, 250)
    game.press("f7").hover((200, 250))
    assert (light(200, 250) > 0.9 * before[0], light(900, 250) < 0.5 * before[1]) == (True, True)
    game.press(".")
    assert light(900, 250) > 0.9 * before[1]


def test_a_whole_lesson_can_be_given_with_a_clicker(unseen):
    unseen.window.go(to.Lesson("1"))
    lesson = unseen.screen
    assert any(step.goals for step in lesson.lesson.steps)
    assert not unseen.press("page down").screen.attempt.veiled
    assert [unseen.press(key).screen.place for key in ("page down", "page up")] == [1, 0]
    unseen.waits_for(lambda: unseen.settle().press("page down").screen is not lesson)
    keys_pressed, (_, second, third, *_) = ((), ("f8",), ("shift+f8",)), lesson.where.order
    assert [unseen.press(*each).screen.where.key for each in keys_pressed] == [second, third, second]


def test_a_lessons_volley_pauses_and_steps(unseen):
    unseen.window.go(to.Sandbox())
    playback = unseen.press("f").screen.stage.playback
    playback.patient = True
    time = unseen.frame(0.1).frame(0.1).press("space").screen.stage.playback.time
    assert unseen.frame(0.5).screen.stage.playback.time == time > 0
    assert (unseen.press("right").frame(9).screen.stage.playback.time > time, playback.paused) == (True, True)


def test_a_key_that_a_person_bound_before_it_had_another_use_still_wins(unseen):
    settings.keys = {"evade": "f8", "zoom_in": "page down"}
    unseen.window.apply_settings()
    assert unseen.battle("knife-fight").press("f8").orders[0].action == "evade"
    assert input.meant(input.KeyPress(("page down",)), (keys.FORWARD, keys.ZOOM_IN)) == keys.ZOOM_IN
    assert input.rebound(keys.REBINDABLE, keys.NEXT_BATTLE, "f9") == settings.keys | {"next_battle": "f9"}
