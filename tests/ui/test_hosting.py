"""The window as a table's big screen."""

import json
import socket
import threading
from dataclasses import replace

import pygame
import pytest

from game.content.loading import load_scenario
from game.host.host import Host
from game.missions.mission import load_mission
from game.records import saves, shelf
from game.storage.folders import home
from game.table import keeping, qr
from game.table import messages as m
from game.table.room import HOST
from game.table.stages import Stage
from game.ui import destinations as to
from game.ui.battle.hosted.battle import LINGERS
from game.ui.battle.screen import BattleScreen
from game.ui.common.doorway import HELP_AFTER
from tests.table.guests import Guest
from tests.table.lines import LOOPBACK, Network, until
from tests.tabletop import SHORT_DUEL
from tests.ui.hosting import ADAPTERS, host_table, play, run_on, seat, settled, short
from tests.ui.scenes.campaign_battle import fighting, join

LONG_SEED = 2**40


def serving():
    return any(thread.name == "table server" for thread in threading.enumerate())


def to_the_ending(game, guests):
    return play(game, guests, lambda: game.screen.page.playback.over).frame(LINGERS)


def test_one_enter_opens_two_bridges_to_a_real_phone_and_leaving_stops_the_server(game):
    until(lambda: not serving())
    assert "TWO BRIDGES" in game.click("host").text
    assert not serving()
    venue, network = game.press("return").window.venue, Network()
    assert venue.table.host.history.seed > LONG_SEED
    assert f"{LOOPBACK}:{venue.hosting.server.port}" in game.text
    assert " ".join(venue.table.code) in game.text
    try:
        network.join(venue.url, "Maya {0} %s", "0.0")
        assert "Maya {0} %s" in game.frame().text
        assert "CLOSE THE TABLE?" in game.press("escape").text
        game.click("close it")
    finally:
        network.close()
    until(lambda: not serving())
    assert "CONTINUE YOUR BATTLE" in game.text


@pytest.mark.painted
def test_the_code_on_the_screen_is_the_chosen_networks_with_its_quiet_zone(game):
    host_table(game, adapters=ADAPTERS)
    url = game.press("n").window.venue.url
    assert url.startswith("http://10.8.0.2:")
    assert "VPN" in game.text
    white = pygame.mask.from_threshold(game.surface, "white", (1, 1, 1)).connected_component()
    card, squares = white.get_bounding_rects()[0], qr.matrix(url)
    ink = pygame.mask.from_threshold(game.surface.subsurface(card), "black", (1, 1, 1)).get_bounding_rects()
    code = ink[0].unionall(ink).move(card.topleft)
    module = code.width // len(squares)
    assert min(code.left - card.left, card.bottom - code.bottom) >= qr.QUIET * module >= qr.QUIET * 8
    corners = [[(code.x + x * module, code.y + y * module) for x in range(len(squares))] for y in range(len(squares))]
    assert [[game.surface.get_at(each).r == 0 for each in row] for row in corners] == squares


def test_an_empty_lobby_says_what_to_check_and_leaves_nothing_behind(game):
    with socket.create_server((LOOPBACK, 0)) as taken, pytest.MonkeyPatch.context() as patch:
        port = taken.getsockname()[1]
        for module in ("game.table.listening", "game.table.door"):
            patch.setattr(f"{module}.DEFAULT_PORT", port)
        game.window.listens_on = LOOPBACK, None
        table = host_table(game)
        assert f"Port {port} is in use" in game.text
    assert "The firewall" in game.frame(HELP_AFTER).text
    assert "Nobody has taken a seat" in game.press("return").text
    game.press("return", "escape")
    assert not table.room.started
    assert not list(home().glob("*/*.json"))


def test_other_rules_and_a_faulty_file_of_ones_own(game):
    (home() / "scenarios").mkdir(parents=True)
    (home() / "scenarios" / "broken.yaml").write_text("sides: 3")
    assert "This cannot be hosted" in game.click("host", "shelf Yours").text
    assert "must be a list of 2 sides" in game.press("return").text
    game.press("escape").click("shelf Firefights", "rules", "pick tabletop").press("return")
    scenario = game.window.venue.table.host.scenario
    assert (scenario.on_surface, scenario.rules.name) == (True, "tabletop")


def test_the_hosts_controls(game, monkeypatch):
    heard, table = [], host_table(game)
    monkeypatch.setattr(game.window.speaker, "play", lambda name, pan=0, gain=1: heard.append((name, pan > 0)))
    maya, omar, aiko = seat(game, Maya="0.0 0.1", Omar="1.0", Aiko="")
    assert heard == [("success", False), ("success", True), ("contact", False)]
    aiko.send("sit", seats=["master"])
    settled(settled(game).press("y"))
    assert aiko.state["you"]["master"]
    game.press("h").click(f"free {maya.person.id}", "pick 0.1", f"remove {omar.person.id}", "remove")
    settled(game.click("lock", "timer 30 s", "dice Every roll"))
    assert (maya.person.seats, table.has(omar.person)) == (("0.0",), False)
    assert table.room.options == (True, False, 30, "every")
    assert "Aiko is the game master" in game.text


def test_the_room_sees_each_thing_before_the_phones_and_no_secret(game):
    table = host_table(game, seed=987_654_321)
    maya, omar = seat(game, Maya="0.0 0.1", Omar="1.0")
    assert "Waiting for Maya and Omar to plot" in run_on(game.press("return")).text
    maya.commit("attack", "evade", "evade")
    assert "Waiting for Omar to plot" in settled(game).text
    omar.commit("attack", "evade", "evade")
    game.press("space")
    assert "The table is paused" in settled(game).wait(0.5).text
    assert table.host.turns == 0
    assert "Waiting for Maya" in run_on(game.press("space")).text
    seen = game.text + game.press("l").text + game.press("escape", "x").text
    assert ["987654321" in seen, "Evade" in seen, "once the battle is over" in seen] == [False, False, True]
    game.press("escape")
    for guest in (maya, omar):
        if guest.state["asks"]:
            guest.answer()
    stages, playback = [], settled(game).press("escape").screen.page.playback
    settles = playback.timeline.settles
    while table.shown < (1, Stage.END) and table.shown < table.reached:
        game.frame(0.25)
        table.tick()
        stages.append(table.shown.stage)
        assert table.shown < (1, Stage.FIRE) or (playback.timeline.number, playback.time) >= (1, settles)
    assert {Stage.ORDERS, Stage.DICE} <= set(stages)
    assert not shelf.recent()


def test_the_game_master_at_this_screen_rolls_for_the_computer_and_for_others_and_undoes(game):
    table = host_table(game)
    (maya,) = seat(game, Maya="0.0 0.1 0.2 0.3")
    settled(game.press("h").click("master here", "dice All pools")).press("escape")
    run_on(game.press("return"))
    maya.commit()
    run_on(game)
    while any(wait.person == HOST for wait in table.overview.waits):
        settled(game.press("return"))
    assert "Waiting for Maya to roll" in game.text
    settled(game.press("f9", "return"))
    assert "order" not in [ask["kind"] for ask in maya.state["asks"]]
    settled(game.press("f6").click("undo turn 1"))
    assert table.host.turns == 0
    assert "Waiting for Maya to plot" in run_on(game.press("escape")).text


def test_a_frame_does_not_wait_for_the_table(game):
    table = host_table(game)
    seat(game, Maya="0.0")
    run_on(game.press("return"))
    held, done = threading.Event(), threading.Event()

    def hold():
        with table.lock, table.host.lock:
            held.set()
            done.wait(20)
            held.clear()

    threading.Thread(target=hold).start()
    held.wait()
    game.wait(0.3).press("space", "q", "escape", "escape").wait(0.3)
    assert held.is_set()
    done.set()
    assert settled(game).window.venue.table.room.options.paused


def test_an_ending_is_recorded_undone_and_followed_by_another_battle_in_the_same_seats(game):
    ended = []
    table = host_table(game, short(SHORT_DUEL, 1), ended=ended.append)
    guests, first = seat(game, Maya="0.0", Omar="1.1"), table.host
    assert "REMATCH" in to_the_ending(run_on(game.press("return")), guests).text
    assert ended == [first]
    assert {"Maya", "Captain", "Omar", "Tactical"} <= {words for words, _ in game.written}
    assert "STRENGTH BY TURN" in game.press("s").text
    game.press("escape")
    assert (len(shelf.recent()), len(saves.saved_games())) == (1, 0)
    settled(game.click("undo the end"))
    assert (first.over, len(saves.saved_games())) == (False, 1)
    if table.room.options.paused:
        game.press("space")
    to_the_ending(run_on(game), guests).press("return")
    assert "JOIN ON YOUR PHONE" in game.text
    assert table.host.history.seed > LONG_SEED
    game.press("h").click("another battle").press("down", "return")
    assert table.host.scenario.title != first.scenario.title
    assert [each.state["you"]["seats"] for each in guests] == [["0.0"], ["1.1"]]
    game.post(pygame.QUIT)
    assert (game.frame().window.screens, ended) == ([], [first, first])


def test_continue_gives_everyone_their_seat_back_and_the_saves_wall_hides_the_seed(game):
    table = host_table(game, seed=987_654_321)
    maya, _ = seat(game, Maya="0.0", Omar="1.0")
    run_on(game.press("return"))
    maya.commit()
    game.press("escape").click("close the table", "close it", "saved games")
    assert "hosted" in game.text
    assert "987654321" not in game.text
    again = game.press("escape", "return").window.venue.table
    person = again.arrive(m.Hello(protocol=m.PROTOCOL, token=maya.person.token))
    assert (again.code, json.loads(again.state(person))["you"]["seats"]) == (table.code, ["0.0"])
    assert "Waiting for Omar to plot" in run_on(game).text
    game.press("escape").click("play without phones", "play here")
    assert isinstance(game.screen, BattleScreen)
    assert not list(keeping.unfinished_tables())


@pytest.mark.parametrize("turns", [0, 1])
def test_a_battle_is_hosted_from_its_pause_menu_and_reseeded_if_no_turn_is_played(game, turns):
    scenario = replace(load_scenario("knife-fight"), seed=3).captained_by("cadet", "cadet")
    host = Host(scenario, 3, mission="wrong-shields")
    for _ in range(turns):
        host.advance()
    game.window.go(to.Battle(host))
    game.press("escape").click("host it for phones")
    hosted = game.window.venue.table.host
    assert (hosted.turns, hosted.history.seed > LONG_SEED, hosted.mission) == (turns, not turns, "wrong-shields")
    assert not shelf.recent()


@pytest.mark.parametrize("place", [to.DuelSetup(), to.Skirmish(), to.Mission("wrong-shields")])
def test_a_battle_is_hosted_from_where_it_is_set_up(game, place):
    game.window.go(place)
    host = game.frame().click("host it").window.venue.table.host
    assert (host.history.seed > LONG_SEED, host.mission) == (True, getattr(place, "reference", ""))
    assert game.press("escape").screen.reached_by == place


def test_a_mission_ends_on_its_medals_and_leads_to_the_next(game):
    game.window.go(to.Hosted(Host(load_mission("wrong-shields").scenario, 3, mission="wrong-shields")))
    guests, table = seat(game.frame(), Maya="0.0"), game.window.venue.table
    run_on(game.press("return"))
    table.act(m.MakeChange(moment=table.moment, change={"what": "hull", "unit": 1, "value": 1}))
    text = to_the_ending(run_on(game), guests).text
    assert all(words in text for words in ("MISSION 1", "THRIFT", "No medals: the game master", "Well played, Maya"))
    assert game.press("return").window.venue.table.host.mission == "open-door"


def test_the_crew_go_by_their_players_names_and_the_show_goes_on_beneath_the_settings(game):
    table = host_table(game)
    guests = seat(game, Maya="0.0", Omar="1.0 1.1 1.2 1.3")
    run_on(game.press("return"))
    playback = game.screen.page.playback
    game.press("escape").click("settings")
    for guest in guests:
        guest.commit()
    game.waits_for(lambda: game.frame(0.5) and table.host.turns and table.caught_up)
    play(game.press("escape"), guests, lambda: guests[0].state["to_plot"] or table.host.over)
    assert playback.narrator.roster.called(0, 0) == "Maya"
    assert "Omar as " in game.press("l").text
    assert "Omar as " in json.dumps(guests[0].state["battle"])


def test_a_runs_table_stays_open_from_one_battle_to_the_next(game):
    live = join(game, fighting())
    seed, battles = game.host.history.seed, len(live.run.battles)
    table = game.press("escape").click("host it for phones").window.venue.table
    assert seed < LONG_SEED < table.host.history.seed
    assert "Nobody has the captain's seat" in game.press("return").text
    game.press("escape")
    maya = Guest(table, "Maya", "0.0")
    run_on(settled(game).press("return"))
    table.act(m.Free(seat="0.0"))
    table.host.play_on()
    game.screen.page.playback.seek(table.host.turns, 1)
    maya.send("sit", seats=["0.0"])
    run_on(game).press("return")
    assert (len(live.run.battles), game.window.venue.table) == (battles + 1, table)
    assert "goes on" in maya.state["battle"]["outcome"]["next"]
    assert not table.host.undoable().turns
    live.run = fighting(budget=800)
    game.window.go(to.CampaignBattle(live))
    assert "Waiting for Maya to plot" in run_on(game).text
    assert all(officer.name in game.text for officer in live.run.officers)
    assert (table.host is live.host(), table.host.history.seed > LONG_SEED) == (True, True)
    game.window.quit()
    assert keeping.was_hosted(live.path)
