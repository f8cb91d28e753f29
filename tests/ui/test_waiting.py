from threading import Event

import pytest

from game.captains import cadet
from game.content.loading import load_scenario
from game.host.host import Host
from game.host.intents import Commit
from game.host.seats import captain
from game.records import saves
from game.rules.orders import Order, Script
from game.ui import destinations as to
from game.ui.stage.playback import Playback
from tests.ui.scenes.mastering import two_bridges


def test_while_a_captain_thinks_the_window_answers_and_says_why(game):
    decided = Event()

    def slow(*arguments):
        decided.wait(30)
        return cadet.plot(*arguments)

    duel = load_scenario("knife-fight").captained_by("cadet", "cadet")
    game.window.go(to.Battle(Host(duel, 1, stand_ins=(slow, None))))
    game.patient = False
    try:
        assert "thinking" not in game.frame().text
        assert "The captains are thinking" in game.wait(1).text
        assert "HOW TO PLAY" in game.press("f1").text
    finally:
        decided.set()
    game.press("escape").waits_for(lambda: game.playback.timeline.number)
    assert "thinking" not in game.text


def test_playback_alone_never_moves_the_battle_on(game):
    host = game.battle(load_scenario("knife-fight").captained_by("cadet", "cadet")).host
    playback, turns = Playback(game.playback.feed, patient=True), host.turns
    for _ in range(10):
        playback.skip()
        playback.update(5)
    assert (playback.timeline.number, host.turns) == (turns, turns)


@pytest.mark.parametrize("kind", ["order", "move"])
def test_a_save_that_awaits_an_answer_asks_for_it_in_the_window(game, kind):
    host = Host(two_bridges(), 3)
    host.stops_at = {kind}
    host.submit(captain(0), Commit({0: Script(1, (Order("maneuver", leadership=4), Order("attack"), Order("attack")))}))
    assert host.play_on().stopped
    game.drop(saves.keep_save(saves.Save(host.snapshot()))).next_decision()
    assert [each.kind for each in game.session.questions] == [kind]
    assert game.press("return").host.history.entries
