import subprocess
import sys
from dataclasses import replace

import pytest

from game import limits
from game.captains import cadet
from game.content.loading import load_scenario
from game.host.feed import Feed
from game.host.host import Host
from game.host.intents import Commit, Delegate, RefusedError, Reply, Undo
from game.host.match import Match
from game.host.seats import GAME_MASTER, WATCHER, captain
from game.keeper import Keeper
from game.missions.mission import load_mission
from game.records import saves, shelf
from game.records.record import read_record
from game.rules import events as ev
from game.rules.crew import DEAD
from game.rules.orders import WHOLE_BANK, Order, Script
from game.storage.profile import Progress
from tests.tabletop import WORDS, scenario

FIRST, SECOND = captain(0), captain(1)


def two_people(name="beam-and-missile", seed=1):
    return Host(load_scenario(name).captained_by("human", "human"), seed)


def scripts(view, *orders):
    """For each squadron that the seat must plot: these orders, then Attacks, against the nearest enemy."""
    board, plotted = view.board, {}
    for squadron in view.to_plot:
        target = board.nearest_enemy(squadron)
        plotted[squadron] = Script(target, (*orders, *[Order("attack")] * 6)[: board.script_length(squadron, target)])
    return plotted


def commit(host, seat, *orders):
    host.submit(seat, Commit(scripts(host.view(seat), *orders)))


def play_until(host, done):
    """Everyone Attacks, and the game master finds every other wound fatal."""
    while not done():
        if not host.advance():
            view = host.view(host.awaited()[0])
            if view.questions:
                host.submit(view.seat, Reply({each: each.number % 2 == 0 for each in view.questions}))
            else:
                commit(host, view.seat)
    return host


def events(host):
    return [turn.events for turn in host.history.turns("shots")]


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


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line", "crossfire"])
@pytest.mark.parametrize("seat", [FIRST, WATCHER])
def test_a_seat_sees_the_same_whatever_the_enemy_has_plotted(name, seat):
    """The enemy's scripts differ in everything but their first order, which is then revealed."""

    def seen(*later):
        host = two_people(name)

        def look():
            view, turns = host.view(seat), [Feed(host, seat).turn(number + 1) for number in range(host.turns)]
            boards = [(each.before.board.squadrons, each.after.board.squadrons) for each in turns]
            played = [(each.events, each.before.plans, each.after.plans) for each in turns]
            return view._replace(board=view.board.squadrons), boards, played

        sights = [look()]
        commit(host, SECOND, Order("speech", words=WORDS, member=0), *later)
        sights.append(look())
        commit(host, FIRST, Order("evade"))
        sights.append(look())
        assert host.advance()
        return [*sights, look()], host.view(GAME_MASTER).plans

    one, secrets = seen(Order("evade", member=1, leadership=1))
    other, other_secrets = seen(Order("maneuver", move="farther", bank=3))
    assert secrets != other_secrets
    assert one == other


def test_a_seat_sees_its_own_script_and_the_game_master_sees_both():
    host = two_people()
    commit(host, FIRST, Order("evade"), Order("maneuver"))
    assert [list(host.view(seat).committed) for seat in (FIRST, SECOND, GAME_MASTER)] == [[0], [], [0]]
    commit(host, SECOND)
    host.advance()
    for seat, lengths in ((FIRST, [3, 1]), (WATCHER, [1, 1]), (GAME_MASTER, [3, 3])):
        assert [len(plan.orders) for plan in host.turn(seat, 1).before.plans] == lengths
    host.advance()
    assert [order.action for order in host.turn(SECOND, 2).before.plans[0].orders] == ["evade", "maneuver"]


def test_a_feed_holds_neither_the_seed_nor_a_script_captains_orders():
    shown = Feed(Host(load_scenario("tests/released/battles/duel.yaml"), 5), WATCHER).scenario
    assert (shown.seed, [side.squadrons[0].orders for side in shown.sides]) == (None, [(), ()])
    assert Feed(Host(replace(shown, seed=5), 5), WATCHER).scenario.seed is None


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


def with_real_dice():
    host = Host(scenario(captains=("human", "script")), 2)
    host.stops_at = {"order", "move"}
    commit(host, FIRST, Order("maneuver"))
    return host.play_on()


def test_a_person_rolls_and_steers_their_own_side_and_the_record_replays_it():
    host = with_real_dice()
    (roll,) = host.view(FIRST).questions
    assert (host.awaited(), host.view(SECOND).questions, host.turns, host.board.turn) == ([FIRST], [], 1, 0)
    assert not any(isinstance(each, ev.DiceRolled) for each in host.turn(FIRST, 1).events)
    for seat, answer in ((SECOND, 9), (FIRST, -1)):
        with pytest.raises(RefusedError):
            host.submit(seat, Reply({roll: answer}))
    host.stops_at = ()  # the turn that has begun keeps its stops
    host.submit(FIRST, Reply({roll: 40}))
    with pytest.raises(RefusedError, match="not open"):
        host.submit(FIRST, Reply({roll: 1}))
    resumed = Host.resumed(saves.read_save(saves.keep_save(saves.Save(host.snapshot()))).battle).play_on()
    resumed.submit(GAME_MASTER, Reply({resumed.view(FIRST).questions[0]: "closer"}))
    assert (resumed.board.turn, resumed.board.band(0, 1)) == (1, "close")
    history, difference = read_record(shelf.keep(resumed.history)).verify()
    assert (difference, history.turn(1).events) == (None, events(resumed)[0])


def test_undo_takes_back_a_turn_with_its_scripts_and_puts_the_dice_back():
    host = two_people()
    play_until(host, lambda: host.turns == 4)
    played, third = events(host), host.history.entries[2].after
    host.submit(GAME_MASTER, Undo())
    assert (host.board, host.awaited()) == (third, [FIRST, SECOND])
    host.submit(GAME_MASTER, Undo())
    assert (host.turns, host.awaited()) == (2, [])
    assert events(play_until(host, lambda: host.turns == 4)) == played


def test_undo_takes_back_a_turn_that_has_stopped():
    host = with_real_dice()
    host.submit(GAME_MASTER, Undo())
    view = host.view(FIRST)
    assert (host.turns, view.to_plot, view.committed, view.questions) == (0, [0], {}, [])


def test_undo_can_take_back_a_death_and_the_end_of_a_battle():
    host = two_people("crossfire")
    host.stops_at = {"wound"}
    play_until(host, lambda: host.over)

    def dead():
        return sum(unit.out.count(DEAD) for each in host.board.squadrons for unit in each.units + each.lost)

    assert dead()
    while host.turns:
        host.submit(GAME_MASTER, Undo())
    assert (dead(), host.over) == (0, False)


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


def test_a_mission_won_with_no_window_earns_its_medals_and_drops_its_autosave():
    given = load_mission("wrong-shields").scenario
    unarmed = replace(given.sides[1].squadrons[0].design, weapons={}, defences={})
    enemy = replace(given.sides[1], captain="script", squadrons=(replace(given.sides[1].squadrons[0], design=unarmed),))
    host = Host(replace(given, sides=(replace(given.sides[0], captain="human"), enemy)), 1, mission="wrong-shields")
    keeper = Keeper(host, Progress(), pytest.fail)
    play_until(host, lambda: host.turns == 1)
    keeper.update()
    assert (saves.read_save(keeper.path).battle.mission, Progress.load()[0].medals) == ("wrong-shields", {})
    play_until(host, lambda: host.over)
    keeper.update()
    keeper.close()
    assert {"victory", "flawless"} <= set(Progress.load()[0].medals["wrong-shields"])
    assert (saves.saved_games(), len(shelf.recent())) == ([], 1)


def test_a_delegation_is_its_own_sides_business_and_survives_a_resume():
    host = two_people("picket-line")
    host.submit(SECOND, Delegate(4))
    resumed = Host.resumed(host.snapshot())
    assert [resumed.view(seat).delegated for seat in (FIRST, SECOND)] == [set(), {4}]
    assert resumed.view(SECOND).to_plot == [3, 5]


def test_an_undo_while_a_captain_thinks_drops_what_it_was_thinking_of():
    def interrupted(view, squadrons, luck):
        if view.board.turn == 3:
            host.submit(GAME_MASTER, Undo())
        return cadet.plot(view, squadrons, luck)

    host = Host(load_scenario("beam-and-missile").captained_by("script", "cadet"), 1, stand_ins=(interrupted, None))
    assert [host.advance() for _ in range(4)] == [True, True, True, False]
    assert host.turns == 2


def test_an_unfinished_battle_between_two_people_is_not_recorded():
    host = two_people()
    Keeper(play_until(host, lambda: host.turns == 1), Progress(), pytest.fail).record()
    assert shelf.recent() == []


def test_a_roll_that_was_left_to_the_game_is_no_input():
    host = with_real_dice()
    while host.stopped:
        host.submit(FIRST, Reply(dict.fromkeys(host.view(FIRST).questions)))
    assert [each.answers for each in host.history.inputs] == [{}]
