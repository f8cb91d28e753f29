"""The game master's part of the state, and the messages that answer it."""

import json

import pytest

from game.table import messages as m
from game.table.refusal import RefusalError
from tests.table.guests import Guest, new_table, play_until, run_on, start


@pytest.fixture
def table():
    return new_table()


@pytest.fixture
def jonas(table):
    return Guest(table, "Jonas", "0.0")


@pytest.fixture
def sam(table, jonas):
    master = Guest(table, "Sam", "master")
    start(table)
    return master


def part(guest):
    return guest.state["master"]


def figure(guest, title, unit=0):
    return next(each for each in part(guest)["units"][unit]["figures"] if each["title"] == title)


def undos(guest):
    return {each["title"]: each for each in part(guest)["undos"]}


def undo(guest, title):
    chosen = undos(guest)[title]
    guest.play("undo", what=chosen["what"], turn=chosen["turn"])
    run_on(guest.table)


def change(guest, what, value, unit=0, **more):
    guest.play("change", change={"what": what, "unit": unit, "value": value, **more})


def refusal(act):
    with pytest.raises(RefusalError) as raised:
        act()
    return raised.value.why


def test_nobody_else_gets_the_part_or_may_use_it(table, sam, jonas):
    assert part(jonas) is None
    assert part(Guest(table, "Wen")) is None
    assert refusal(lambda: change(jonas, "bank", 9)) == "wrong_seat"
    assert refusal(lambda: jonas.send("inspect", unit=1)) == "wrong_seat"


def test_a_run_of_taps_is_one_change_and_one_undo(sam):
    for value in range(8, 3, -1):
        change(sam, "disposition", value)
    assert (figure(sam, "Disposition")["value"], figure(sam, "Disposition")["warning"]) == (4, "below half")
    assert undos(sam)["Undo the change"]["words"] == "Lancer's Disposition, 9 to 4"
    undo(sam, "Undo the change")
    assert figure(sam, "Disposition")["value"] == 9
    assert not undos(sam)


def test_taps_that_end_where_they_began_leave_nothing_to_undo(sam):
    change(sam, "bank", 1, unit=1)
    change(sam, "bank", 1)
    change(sam, "bank", 0)
    assert undos(sam)["Undo the change"]["words"] == "Talon's bank, 0 to 1"


def test_each_end_of_a_span_is_taken_and_no_more(sam):
    for each in part(sam)["units"][0]["figures"]:
        least, most = each["span"]
        for value in least, most:
            change(sam, each["what"], value)
            assert figure(sam, each["title"])["value"] == value
        for value in least - 1, most + 1:
            assert refusal(lambda: change(sam, each["what"], value)) == "illegal"  # noqa: B023


def test_members_are_put_out_killed_and_brought_back(sam):
    change(sam, "out", 2, member=1)
    change(sam, "out", part(sam)["units"][0]["crew"]["dead"], member=2)
    change(sam, "out", 1, member=3)
    change(sam, "out", 0, member=3)
    members = part(sam)["units"][0]["crew"]["members"]
    assert [each["words"] for each in members] == ["able", "out for 2 turns", "dead", "able"]


def test_a_modifier_is_listed_until_it_lapses_or_is_removed(table, sam, jonas):
    change(sam, "modifier", -2, name="Smoke", roll="attack", member=1)
    change(sam, "modifier", 1, name="Old grudge", lasting=True)
    listed = [(each["title"], each["words"]) for each in part(sam)["units"][0]["modifiers"]]
    assert listed == [
        ("Smoke −2", "Attack, for Reyes, this turn"),
        ("Old grudge +1", "Any order, for everyone, until removed"),
    ]
    table.act(m.SetOptions(dice="pools"))
    play_until(table, [jonas, sam], lambda: table.host.turns == 2)
    (kept,) = part(sam)["units"][0]["modifiers"]
    sam.play("change", change=kept["removal"])
    assert part(sam)["units"][0]["modifiers"] == []


def test_both_scripts_are_seen_once_committed_and_then_in_play(table, sam, jonas):
    def scripts():
        return [each["script"] for each in part(sam)["units"]]

    jonas.commit({"action": "evade", "member": 0, "leadership": 1}, "attack", "attack")
    assert [each["words"] for each in scripts()] == ["committed", "yet to be plotted"]
    assert scripts()[0]["orders"][0]["notes"] == ["Jonas", "1 leadership"]
    run_on(table)
    for script in scripts():
        assert [order["state"] for order in script["orders"]] == ["up", "coming", "coming"]
    sam.send("options", paused=True)
    jonas.answer()
    play_until(table, [jonas, sam], lambda: not run_on(table).host.stopped)
    for script in scripts():
        assert [order["state"] for order in script["orders"]] == ["played", "coming", "coming"]


def test_the_master_types_a_roll_for_someone_and_takes_it_back(table, sam, jonas):
    jonas.commit({"action": "evade", "member": 0})
    run_on(table)
    (other,) = part(sam)["others"]
    sam.play("answer", answers={other["id"]: 3})
    run_on(table)
    assert undos(sam)["Undo the roll"]["words"] == "Jonas (Lancer) rolls real dice: 3 successes"
    assert list(undos(sam))[1:] == ["Undo turn 2", "Undo turns 1 and 2"]
    undo(sam, "Undo the roll")
    assert [ask["id"] for ask in jonas.state["asks"]] == [other["id"]]
    undo(sam, "Undo turn 1")
    assert jonas.state["to_plot"] == [0]


def test_the_table_pauses_rather_than_play_an_undone_turn_again_at_once(table, sam, jonas):
    table.act(m.SetOptions(dice="pools"))
    play_until(table, [jonas, sam], lambda: table.host.turns == 2)
    undo(sam, "Undo turn 2")
    assert (table.host.turns, table.room.options.paused, part(sam)["wait"]) == (1, True, "")


def test_changes_wait_and_nothing_is_told_before_the_big_screen_shows_it(table, sam, jonas):
    before = part(sam)["units"]
    jonas.commit({"action": "attack", "member": 1})
    table.host.advance()
    table.tick()
    assert part(sam)["wait"] == "The turn is still playing. Pause to make a change before the next."
    assert [each["figures"] for each in part(sam)["units"]] == [each["figures"] for each in before]


def test_a_fleet_is_told_of_one_unit_at_a_time():
    table = new_table("armada")
    sam = Guest(table, "Sam", "master")
    table.act(m.Start())
    last = part(sam)["fleet"]["squadrons"][-1]
    sam.send("inspect", unit=last["first"])
    chosen = part(sam)["fleet"]["units"][-1]
    sam.send("inspect", unit=chosen["id"])
    change(sam, "hull", 7, unit=chosen["id"])
    (sheet,) = part(sam)["units"]
    assert (sheet["name"], sheet["squadron"], figure(sam, "Hull")["value"]) == (chosen["name"], last["id"], 7)
    assert part(sam)["fleet"]["units"][-1]["words"].startswith("Hull 7/")
    assert len(json.dumps(part(sam))) < 16_000
    assert refusal(lambda: sam.send("inspect", unit=table.host.scenario.units)) == "illegal"
