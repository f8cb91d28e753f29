"""Who may sit where, who is asked what, and how long the table waits."""

from pathlib import Path

import pytest

from game.host.host import Host
from game.host.seats import WATCHER
from game.records.saves import read_save
from game.rules import events as ev
from game.table import messages as m
from game.table.patience import AWAY_WAIT
from game.table.refusal import RefusalError
from game.table.stages import Shown, Stage
from game.table.table import Table
from tests.table.guests import Guest, new_table, run_on, start


def refused(act):
    with pytest.raises(RefusalError) as caught:
        act()
    return caught.value.why


def kinds(guest):
    return [ask["kind"] for ask in guest.state["asks"]]


def test_a_lone_unit_has_a_seat_for_each_member_and_a_squadron_one_for_its_leader():
    assert [each.title for each in new_table().sitting.places.values()][:4] == [
        "Captain",
        "Tactical",
        "Helm",
        "Engineering",
    ]
    table = new_table("grain-run")
    board, places = table.host.board, table.sitting.places.values()
    assert {each.squadron for each in places} == {each.id for each in board.squadrons} - set(board.arena.routes)
    many = [each for each in places if len(board.stats[each.squadron].units) > 1]
    assert {(each.title, each.member) for each in many} == {("Squadron leader", 0)}


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" MAYA ", "taken"),
        ("Zoe\u0308", "taken"),
        ("\u200b", "illegal"),
        ("a\u202eb", "illegal"),
        ("x" * 25, "illegal"),
    ],
)
def test_a_name_must_be_readable_short_and_nobody_elses(name, why):
    table = new_table()
    Guest(table, "Maya"), Guest(table, "Zoë")
    assert refused(lambda: Guest(table, name, "0.0")) == why
    assert [each.name for each in table.overview.people] == ["Maya", "Zoë"]


def test_only_the_game_master_sits_on_both_sides_and_only_once_approved():
    table = new_table()
    sam = Guest(table, "Sam")
    assert refused(lambda: sam.send("sit", seats=["0.0", "1.0", "master"])) == "wrong_seat"
    sam.send("sit", seats=["master"])
    assert (sam.state["master"], sam.state["you"]["wants_master"]) == (None, True)
    assert refused(lambda: sam.send("approve", person=sam.person.id)) == "wrong_seat"
    table.act(m.Approve(person=sam.person.id))
    sam.send("sit", seats=["master", "0.0", "1.0"])
    start(table)
    assert sam.state["to_plot"] == [0, 1]
    table.act(m.Free(seat="master"))
    assert sam.person.seats == ()
    assert refused(lambda: sam.send("sit", seats=["0.0"])) == "wrong_seat"


def test_nobody_who_has_seen_one_sides_orders_goes_over_to_the_other():
    table = new_table()
    maya = Guest(table, "Maya", "0.2")
    maya.send("sit", seats=["1.2"])
    start(table)
    maya.send("sit", seats=[])
    assert refused(lambda: maya.send("sit", seats=["0.1"])) == "wrong_seat"
    table.next_battle(new_table().host)
    maya.send("sit", seats=["0.1"])
    assert maya.state["you"]["side"] == 0


def test_a_locked_table_takes_back_its_own_people_and_no_others():
    table = new_table()
    maya, lurker = Guest(table, "Maya", "0.0"), Guest(table)
    table.act(m.SetOptions(locked=True))
    table.depart(maya.person)
    assert table.arrive(m.Hello(protocol=m.PROTOCOL, token=maya.person.token)) is maya.person
    assert refused(lambda: Guest(table)) == refused(lambda: lurker.send("sit", name="Lee", seats=[])) == "shut_out"


def test_with_no_window_the_first_who_is_still_there_may_start():
    table = new_table()
    first, second = Guest(table, "First"), Guest(table, "Second")
    assert refused(lambda: second.send("start")) == "wrong_seat"
    table.depart(first.person)
    second.send("start")
    assert table.may_advance
    assert refused(lambda: Guest(new_table(has_window=True), "First").send("start")) == "wrong_seat"


@pytest.mark.parametrize(("dice", "asked"), [("own", []), ("pools", ["order"])])
def test_the_game_rolls_for_free_seats_unless_all_dice_are_real(dice, asked):
    table = new_table()
    jonas, maya, sam = Guest(table, "Jonas", "0.0"), Guest(table, "Maya", "0.2"), Guest(table, "Sam", "master")
    table.act(m.SetOptions(dice=dice))
    start(table)
    jonas.commit({"action": "attack", "member": 1})
    run_on(table)
    rolled = any(isinstance(each, ev.DiceRolled) for each in table.host.turn(WATCHER, 1).events)
    assert (rolled, kinds(sam)) == (dice == "own", asked)
    assert [each for each in kinds(jonas) if each == "order"] == asked
    assert "order" not in kinds(maya)


def test_a_seat_that_is_freed_mid_roll_holds_nobody_up_and_a_newcomer_reopens_nothing():
    table = new_table()
    jonas, maya = Guest(table, "Jonas", "0.0"), Guest(table, "Maya", "0.2")
    start(table)
    jonas.commit({"action": "maneuver", "member": 2})
    run_on(table)
    assert kinds(maya) == ["order"]
    maya.answer(30)
    run_on(table)
    assert kinds(maya) == ["move"]
    seen = table.host.turn(WATCHER, 1).events
    omar = Guest(table, "Omar", "1.0", "1.1", "1.2", "1.3")
    table.act(m.Free(seat="0.2"))
    assert (kinds(jonas), kinds(omar)) == (["move"], [])
    jonas.send("sit", seats=[])
    assert table.host.history.turn(1).events[: len(seen)] == seen


def test_when_the_timer_runs_out_the_computer_acts_and_a_pause_stops_the_clock():
    table = new_table()
    jonas = Guest(table, "Jonas", "0.0", "0.1", "0.2", "0.3")
    table.act(m.SetOptions(timer=30))
    start(table)
    table.clock.now = 29
    table.act(m.SetOptions(paused=True))
    table.clock.now = 500
    table.act(m.SetOptions(paused=False))
    run_on(table)
    assert jonas.state["room"]["waits"][0]["ends"] == 530
    table.clock.now = 530
    run_on(table)
    assert (jonas.state["to_plot"], table.host.turns) == ([], 1)
    assert kinds(jonas)


def test_a_dropped_phone_is_waited_for_once_and_a_table_with_nobody_there_waits_for_ever():
    table = new_table("beam-and-missile")
    jonas, omar = Guest(table, "Jonas", "0.0"), Guest(table, "Omar", "1.1", "1.2", "1.3")
    start(table)
    table.depart(jonas.person), table.depart(omar.person)
    table.clock.now = 9999
    assert run_on(table).host.turns == 0
    table.arrive(m.Hello(protocol=m.PROTOCOL, token=omar.person.token))
    table.clock.now += AWAY_WAIT - 1
    assert run_on(table).host.turns == 0
    table.clock.now += 1
    while run_on(table).host.turns < 5:
        assert [wait.name for wait in table.overview.waits] == ["Omar"]
        omar.answer()


def test_no_phone_tells_of_a_thing_before_the_room_has_seen_it():
    table = new_table()
    jonas, omar = Guest(table, "Jonas", "0.0", "0.1"), Guest(table, "Omar", "1.0", "1.1")
    start(table)
    jonas.commit(), omar.commit()
    run_on(table)
    jonas.answer(6), omar.answer(0)

    def seen(stage):
        table.show(Shown(1, stage))
        scene = table.look(omar.person).scene
        rolled = any(isinstance(each, ev.DiceRolled) for each in scene.events)
        return rolled, scene.board.squadrons[1].units[0].disposition, kinds(omar)

    assert [seen(stage) for stage in (Stage.ORDERS, Stage.DICE, Stage.FIRE, Stage.ORDERS)] == [
        (False, 9, []),
        (True, 9, []),
        (True, 3, ["save", "save"]),
        (True, 3, ["save", "save"]),
    ]


def test_a_battle_that_is_hosted_part_way_keeps_its_questions_and_its_secrets_in_the_lobby():
    first = new_table()
    maya = Guest(first, "Maya", "0.0", "0.1", "0.2", "0.3")
    start(first)
    maya.commit()
    asked = run_on(first).host.questions
    table = Table(Host.resumed(first.host.snapshot()))
    sam, again = Guest(table, "Sam", "master"), Guest(table, "Maya", *maya.person.seats)
    assert [each["script"]["orders"] for each in sam.state["master"]["units"]] == [[], []]
    assert start(table).host.questions == asked
    assert again.state["asks"]
    assert all(each["script"]["orders"] for each in sam.state["master"]["units"])


def test_a_ruling_that_a_first_release_save_awaits_goes_to_the_tables_game_master():
    path = Path(__file__).parents[1] / "released/v1-folder/saves/saved-ruling.json"
    table = Table(Host.resumed(read_save(path).battle))
    sam = Guest(table, "Sam", "master")
    start(table)
    assert {ask["kind"] for ask in sam.state["asks"]} == {"wound"}
