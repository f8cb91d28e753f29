import pytest

from game.captains import cadet
from game.content.loading import load_scenario
from game.host.host import Host
from game.host.intents import RefusedError, Reply, Undo
from game.host.seats import GAME_MASTER
from game.records import saves, shelf
from game.records.record import read_record
from game.rules import events as ev
from game.rules.crew import DEAD
from game.rules.orders import Order
from tests.host.players import FIRST, SECOND, commit, events, play_until, two_people
from tests.tabletop import scenario


def with_real_dice():
    host = Host(scenario(captains=("human", "script"), move_after_roll=True), 2)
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
    assert [each.move for each in resumed.turn(FIRST, 1).before.plans[0].orders][:2] == ["closer", "hold"]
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


def test_an_undo_while_a_captain_thinks_drops_what_it_was_thinking_of():
    def interrupted(view, squadrons, luck):
        if view.board.turn == 3:
            host.submit(GAME_MASTER, Undo())
        return cadet.plot(view, squadrons, luck)

    host = Host(load_scenario("beam-and-missile").captained_by("script", "cadet"), 1, stand_ins=(interrupted, None))
    assert [host.advance() for _ in range(4)] == [True, True, True, False]
    assert host.turns == 2


def test_a_roll_that_was_left_to_the_game_is_no_input():
    host = with_real_dice()
    while host.stopped:
        host.submit(FIRST, Reply(dict.fromkeys(host.view(FIRST).questions)))
    assert [each.answers for each in host.history.inputs] == [{}]
