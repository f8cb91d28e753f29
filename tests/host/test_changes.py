"""A game master's changes, and taking them and answers back."""

import pytest

from game import limits
from game.captains.course import dice_between
from game.captains.ship_values import ShipValues
from game.host.host import Host
from game.host.intents import Change, RefusedError, Undo, UndoAnswer, UndoChange
from game.host.seats import GAME_MASTER, WATCHER
from game.odds.forecast import best_evade
from game.rules import events as ev
from game.rules.crew import DEAD
from game.rules.events import Edit
from game.rules.orders import Order, Script
from game.rules.outlook import prospects_of
from tests.host.at_a_table import answer, asked, change, duel, finish_turn, hulled, plot, resumed, table
from tests.host.players import FIRST

ATTACK, EVADE, SPEECH = Order("attack"), Order("evade"), Order("speech")
ASKS = {"words", "details", "bank", "order", "save", "wound"}


def unit(host, number=0):
    return host.board.squadrons[number].units[0]


def events(host, kind, turn=1):
    return [each for each in host.turn(WATCHER, turn).events if isinstance(each, kind)]


def open_now(host):
    return [(each.kind, each.unit) for each in asked(host)]


def undo(host, intent):
    host.submit(GAME_MASTER, intent)
    return host


@pytest.mark.parametrize(
    ("edit", "was", "now"),
    [
        (Edit("hull", 0, 7), 480, 7),
        (Edit("disposition", 0, 6), 4, 6),
        (Edit("bank", 0, 0), 2, 0),
        (Edit("out", 0, 3, 1), 0, (0, 3, 0, 0)),
        (Edit("out", 0, DEAD, 2), 0, (0, 0, DEAD, 0)),
    ],
)
def test_a_change_shows_at_once_is_told_with_the_turn_and_can_be_undone(edit, was, now):
    host = table(hulled(), kinds=())
    before = host.board
    assert getattr(unit(change(host, *edit)), edit.what) == now
    assert undo(host, UndoChange()).board == before
    plot(change(host, *edit), EVADE, EVADE)
    assert (host.turn(WATCHER, 1).events[0], host.undoable().change) == (ev.Edited(0, edit, was), None)
    assert getattr(unit(undo(host, Undo(1))), edit.what) == now


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (Edit("bank", 2, 1), "not on the map"),
        (Edit("hull", 0, 1), "no hull to change under tabletop"),
        (Edit("disposition", 0, 0), "from 1 to 8"),
        (Edit("disposition", 0, 9), "from 1 to 8"),
        (Edit("bank", 0, -1), "from 0 to 1,000"),
        (Edit("bank", 0, 1, name="Luck"), "Only a modifier"),
        (Edit("out", 0, 1), "Name one of"),
        (Edit("out", 0, 1, 4), "Name one of"),
        (Edit("out", 0, DEAD, 0), "one living member"),
        (Edit("modifier", 0, 31, name="Luck"), "from -30 to 30"),
        (Edit("modifier", 0, 1, name=" "), "needs a name"),
        (Edit("modifier", 0, 1, name="a\x1bb"), "needs a name"),
        (Edit("modifier", 0, 1, name="x" * 25), "needs a name"),
        (Edit("modifier", 0, 1, name="Luck", roll="ram"), "is on one of"),
        (Edit("modifier", 0, 0, name="Luck"), "at least one die"),
    ],
)
def test_a_change_that_the_rules_cannot_hold_is_refused_and_changes_nothing(edit, why):
    host = table()
    for member in (1, 2, 3):
        change(host, "out", 0, DEAD, member)
    before = host.snapshot()
    with pytest.raises(RefusedError, match=why):
        change(host, *edit)
    assert host.snapshot() == before


def test_there_are_limits_to_modifiers_and_to_a_turns_changes(monkeypatch):
    monkeypatch.setattr(limits, "MODIFIERS", 1)
    monkeypatch.setattr(limits, "EDITS", 2)
    host = change(table(), "modifier", 0, 1, name="Luck")
    with pytest.raises(RefusedError, match="at most 1 modifiers"):
        change(host, "modifier", 0, 1, name="Smoke")
    with pytest.raises(RefusedError, match="at most 2 changes"):
        change(change(host, "bank", 0, 1), "bank", 1, 1)


@pytest.mark.parametrize("intent", [Change(Edit("bank", 0, 1)), Undo(), UndoAnswer(), UndoChange()])
def test_only_the_game_master_of_a_live_battle_changes_or_undoes(intent):
    for host, seat in ((table(), FIRST), (Host(duel(), 1, replay=True), GAME_MASTER)):
        with pytest.raises(RefusedError, match="Only the game master"):
            host.submit(seat, intent)


@pytest.mark.parametrize("intent", [Undo(), Undo(1), UndoAnswer(), UndoChange()])
def test_with_nothing_done_there_is_nothing_to_undo(intent):
    with pytest.raises(RefusedError, match="to undo"):
        undo(table(), intent)


def test_a_modifier_reaches_its_members_rolls_and_lapses_unless_it_lasts():
    host = change(table(kinds=()), "modifier", 0, 2, name="Luck")
    change(host, "modifier", 0, -1, 1, "Smoke", "attack", lasting=True)
    change(host, "modifier", 0, 5, 0, "Another's")
    plot(host, ATTACK, ATTACK)
    first, second = (events(host, ev.DiceRolled, turn)[0] for turn in (1, 2))
    assert (first.modifiers, sum(first.pool)) == ((("Luck", 2), ("Smoke", -1)), 7)
    assert second.modifiers == (("Smoke", -1),)
    assert change(host, "modifier", 0, 0, name="Smoke").board.stats[0].granted == ()


def test_a_modifier_reaches_the_odds_and_the_captains():
    host = table()

    def figures():
        board = host.board
        pools = [sum(each.pool) for each in prospects_of(board, 0, Script(1, (EVADE,) * 3))]
        weighed = dice_between(ShipValues(board), 0, 1, *(each.station for each in board.squadrons))
        return pools, best_evade(board, 0, unit(host)), max(weighed)

    assert figures() == ([4, 4, 4], 4, 0)
    change(change(host, "modifier", 0, 2, name="Luck"), "modifier", 0, 1, name="Cover", lasting=True)
    assert figures() == ([7, 5, 5], 7, 3)


def speech_counted_and_attack_rolled():
    host = plot(table(duel(bank=2), kinds=ASKS), SPEECH, ATTACK)
    for given in (("bank", 1, 1), ("order", 3, 1), ("words", "Hold on"), ("details", 4), ("bank", 0, 0)):
        answer(host, *given)
    return host


def test_a_change_in_a_stopped_turn_asks_again_only_what_it_bears_on():
    host = speech_counted_and_attack_rolled()
    last = host.undoable().answer
    assert open_now(change(host, "modifier", 0, 2, name="Luck")) == [("order", 0)]
    assert (asked(host)[0].size, host.undoable().answer) == (6, last)
    assert open_now(change(host, "modifier", 1, 1, name="Luck")) == [("order", 0), ("order", 1)]
    assert open_now(change(host, "bank", 0, 5)) == [("bank", 0), ("order", 1)]
    assert open_now(change(host, "out", 0, 2, 0)) == [("words", 0), ("order", 1)]


def test_no_change_is_made_once_the_dice_are_rolled():
    host = answer(answer(plot(table(duel(disposition=4), kinds=ASKS), ATTACK, ATTACK), "order", 1), "order", 0)
    assert {kind for kind, _ in open_now(host)} == {"save"}
    with pytest.raises(RefusedError, match="dice have been rolled"):
        change(host, "bank", 0, 1)


@pytest.mark.parametrize("reopen", [False, True])
def test_answers_are_undone_from_the_last_also_across_the_end_of_a_turn(reopen):
    host = answer(speech_counted_and_attack_rolled(), "order", 2)
    assert host.board.turn == 1
    host, undone = resumed(host, ASKS) if reopen else host.play_on(), []
    while last := host.undoable().answer:
        undone.append((last.kind, last.unit))
        assert undone[-1] in open_now(undo(host, UndoAnswer()))
        host = resumed(host, ASKS) if reopen else host
    assert undone == [("order", 0), ("bank", 0), ("details", 0), ("words", 0), ("order", 1), ("bank", 1)]
    assert (host.board.turn, host.snapshot().coming.answers) == (0, {})


def test_undoing_an_answer_after_a_resume_keeps_the_dice_that_the_game_rolled_before_it():
    host = plot(table(duel(disposition=4), kinds={"order", "save"}), ATTACK, Order("maneuver"))
    answer(answer(host, "order", 2), "order", None)
    while len(asked(host)) > 1:
        answer(host, "save", None)
    rolled = events(finish_turn(answer(host, "save", 9)), ev.DiceRolled)
    host = undo(resumed(host), UndoAnswer())
    assert (open_now(host), events(host, ev.DiceRolled)) == ([("save", 1)], rolled)


def test_undoing_the_roll_that_ended_the_battle_opens_it_again():
    host = answer(answer(plot(table(kinds=ASKS), ATTACK, EVADE), "order", 0, 1), "order", 20)
    assert host.over
    with pytest.raises(RefusedError, match="is over"):
        change(host, "bank", 0, 1)
    assert (open_now(undo(host, UndoAnswer())), host.over) == ([("order", 0)], False)
    assert not answer(host, "order", 2).over


def test_a_resumed_turn_asks_what_it_was_asking_whoever_is_there():
    host = answer(plot(table(duel(disposition=4), kinds={"order"}), ATTACK, ATTACK), "order", 1)
    assert open_now(resumed(host, ())) == [("order", 1)]
    host = plot(table(duel(disposition=4), kinds={"save"}), ATTACK, ATTACK)
    again = resumed(host)
    assert asked(host)
    assert asked(answer(again, "save", 1)) == asked(host)[1:]


def test_undoing_to_an_earlier_turn_keeps_its_changes_and_drops_the_later_ones():
    host = plot(change(table(kinds=()), "bank", 0, 3), EVADE, EVADE)
    undo(change(host, "bank", 1, 5), Undo(1))
    assert (host.turns, unit(host).bank, unit(host, 1).bank, len(host.awaited())) == (0, 3, 0, 2)
