import subprocess
import sys

import pytest

from game import limits
from game.content.loading import load_scenario
from game.host.host import Host
from game.host.intents import Commit, Delegate, RefusedError, Reply, Undo
from game.host.match import Match
from game.host.seats import GAME_MASTER, WATCHER
from game.keeper import Keeper
from game.records import saves, shelf
from game.records.record import read_record
from game.rules import events as ev
from game.rules.orders import WHOLE_BANK, Order, Script
from game.storage.profile import Progress
from tests.host.players import FIRST, SECOND, commit, events, play_until, two_people


def test_two_people_play_a_battle_with_a_ruling_a_save_and_a_resume(tmp_path):
    host = two_people("crossfire")
    host.stops_at = {"wound"}
    play_until(host, lambda: host.awaited() == [GAME_MASTER])
    (wound, *_), turn = host.view(GAME_MASTER).questions, host.turns
    saves.write_save(saves.Save(host.snapshot()), tmp_path / "save.json")

    resumed = Host.resumed(saves.read_save(tmp_path / "save.json").battle).play_on()
    assert resumed.view(GAME_MASTER).questions == host.view(GAME_MASTER).questions
    resumed.stops_at = {"wound"}
    for each in (host, resumed):
        play_until(each, lambda each=each: each.over)
    assert events(resumed) == events(host)
    assert ev.KnockedOut(wound.unit, wound.member, wound.size, True, None) in events(resumed)[turn - 1]

    Keeper(resumed, Progress(), pytest.fail).close()
    history, difference = read_record(shelf.recent()[0].path).verify()
    assert (difference, history.board.squadrons) == (None, host.board.squadrons)


def test_a_host_needs_no_window():
    program = "import sys, game.keeper, game.host.feed; print({'pygame', 'pymunk'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_nothing_is_played_until_every_person_has_committed():
    host = two_people()
    assert (host.awaited(), host.advance()) == ([FIRST, SECOND], False)
    commit(host, SECOND)
    assert (host.awaited(), host.advance(), host.has_secrets) == ([FIRST], False, True)
    commit(host, FIRST)
    assert host.play_on().turns == 3


@pytest.mark.parametrize(
    ("seat", "intent", "reason"),
    [
        (SECOND, Commit({0: Script(1, (Order("attack"),) * 3)}), "not waiting for a script from you"),
        (SECOND, Commit({1: Script(0, (Order("attack"),) * 3)}), "not waiting for a script from you"),
        (WATCHER, Commit({0: Script(1, (Order("attack"),) * 3)}), "not waiting for a script from you"),
        (FIRST, Commit({0: Script(1, (Order("attack"),))}), "has 3 orders"),
        (FIRST, Commit({0: Script(1, (Order("attack", member=limits.CREW),) * 3)}), "member's place"),
        (FIRST, Commit({0: Script(1, (Order("attack", member=-1),) * 3)}), "member's place"),
        (FIRST, Commit({0: Script(1, (Order("attack", bank=WHOLE_BANK + 1),) * 3)}), "banked dice"),
        (FIRST, Commit({0: Script(1, (Order("speech", words="Hold the line\x1b[2J"),) * 3)}), "plain text"),
        (FIRST, Commit({0: Script(1, (Order("speech", words="Hold the line\ud800"),) * 3)}), "plain text"),
        (FIRST, Delegate(1), "not yours"),
        (FIRST, Reply({}), "needs an answer"),
        (FIRST, Undo(), "Only the game master"),
        (GAME_MASTER, Undo(), "no turn to undo"),
    ],
)
def test_a_refused_intent_says_why_and_changes_nothing(seat, intent, reason):
    host = two_people()
    commit(host, SECOND, Order("evade"))
    before = host.snapshot(), host.changes
    with pytest.raises(RefusedError, match=reason):
        host.submit(seat, intent)
    assert (host.snapshot(), host.changes) == before


def test_a_script_at_the_edge_of_what_the_host_takes_can_be_saved(tmp_path):
    host = two_people()
    commit(host, FIRST, Order("speech", member=limits.CREW - 1, bank=WHOLE_BANK, words="Hold the line,\nZoë \u202e🚀"))
    saves.write_save(saves.Save(host.snapshot()), tmp_path / "save.json")
    assert saves.read_save(tmp_path / "save.json").battle.coming == host.snapshot().coming


def test_a_delegated_squadron_is_plotted_by_the_computer_until_it_is_taken_back():
    host = Host(load_scenario("beam-and-missile").captained_by("human", "cadet"), 4)
    host.submit(FIRST, Delegate(0))
    assert host.advance()
    assert events(host)[0] == next(Match(host.scenario, 4).play()).events
    host.submit(FIRST, Delegate(0, to_computer=False))
    assert host.play_on().awaited() == [FIRST]


def test_a_host_and_a_match_fight_the_same_battle():
    fleets = load_scenario("picket-line").captained_by("cadet", "random")
    assert events(Host(fleets, 5).play_on()) == [turn.events for turn in Match(fleets, 5).play()]


def test_a_replay_ends_where_its_record_does_and_takes_no_intent():
    whole = play_until(host := two_people(), lambda: host.turns == 4)
    replay = Host(whole.scenario, 1, whole.history.inputs, replay=True).play_on()
    assert (replay.over, replay.awaited(), events(replay)) == (True, [], events(whole))
    with pytest.raises(RefusedError):
        replay.submit(GAME_MASTER, Undo())


def test_taking_over_goes_on_as_the_battle_did_and_leaves_it_alone():
    whole = Host(load_scenario("picket-line").captained_by("veteran", "cadet"), 5).play_on()
    before, branch = events(whole), whole.taken_over(0, 4)
    assert (branch.turns, branch.people) == (4, [0])
    for squadron in branch.board.remaining(0):
        branch.submit(FIRST, Delegate(squadron.id))
    assert events(branch.play_on()) == events(whole) == before
