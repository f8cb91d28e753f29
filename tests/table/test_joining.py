"""A second desktop, through a real socket on loopback."""

import json

import pytest

from game.errors import UserError
from game.host.intents import Commit, Reply
from game.host.seats import captain
from game.rules.orders import Order, Script
from game.table import messages as m
from game.table.desktop.address import table_address
from game.table.refusal import RefusalError
from tests.table.desktops import Desktop, served
from tests.table.guests import Guest, new_table, run_on, start


@pytest.mark.parametrize(
    ("typed", "code", "meant"),
    [
        ("http://192.168.1.20:8040/KTRW/", "", "192.168.1.20:8040/KTRW"),
        (" 192.168.1.20:9000/ktrw ", "", "192.168.1.20:9000/KTRW"),
        ("Den.local", " ktrw", "den.local:8040/KTRW"),
        ("HTTP://[::1]:81/BBBB/host-secret", "ktrw", "[::1]:81/KTRW"),
        ("den", "", "den:8040/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, code, meant):
    assert str(table_address(typed, code)) == meant


@pytest.mark.parametrize("typed", ["", "den:port", "den:70000", "ftp://den", "my den", "[::1", "a..b", "den/KTRWX"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(UserError, match="host's screen shows it"):
        table_address(typed)


@pytest.mark.parametrize("name", ["beam-and-missile", "two-bridges", "grain-run", "away-team"])
def test_a_desktop_is_sent_each_turn_as_its_side_sees_it_and_the_seed_only_at_the_end(name):
    table = new_table(name, seed=123456789012345)
    desktop = Guest(table)
    desktop.person.at_desktop = True
    desktop.send("sit", name="Ada", seats=[next(each.id for each in table.sitting.places.values() if each.side)])
    start(table)
    mirror = Desktop.unlinked()
    while not table.host.over and table.host.turns < 4:
        sent = table.messages_for(desktop.person).values()
        assert "123456789012345" not in "".join(sent)
        remote = mirror.reads(sent)
        for number in range(1, table.host.turns + 1):
            theirs, ours = table.host.turn(captain(1), number), remote.turn(captain(1), number)
            assert (ours.events, ours.before.plans, list(ours.questions)) == (
                theirs.events,
                theirs.before.plans,
                list(theirs.questions),
            )
            assert ours.after.board.squadrons == theirs.after.board.squadrons
        assert (remote.turns, remote.stopped) == (table.host.turns, table.host.stopped)
        if desktop.state["to_plot"]:
            desktop.commit()
        else:
            desktop.answer()
        run_on(table)
    assert table.host.turns > 1


def test_what_a_desktop_is_sent_is_the_same_whatever_the_enemy_has_yet_to_reveal():
    def sent(*later):
        table = new_table("beam-and-missile")
        desktop, enemy = Guest(table, "Ada", "1.0", "1.1", "1.2", "1.3"), Guest(table, "Bo", "0.0")
        desktop.person.at_desktop = True
        start(table)
        desktop.commit()
        enemy.commit({"action": "attack", "member": 1}, *later)
        before = table.messages_for(desktop.person)
        run_on(table)
        return [
            each.replace(table.code, "")
            for sent in (before, table.messages_for(desktop.person))
            for each in sent.values()
        ]

    first, second = sent("evade", "attack"), sent("maneuver", {"action": "speech", "words": "For the fleet"})
    assert first == second
    assert len(json.loads(first[-1])["marks"]) == 1


def test_another_version_of_the_game_is_told_so():
    with pytest.raises(RefusalError, match="same version"):
        new_table().arrive(m.Hello(protocol=m.PROTOCOL, desktop=99))


@pytest.fixture
def table():
    return new_table()


@pytest.fixture
def server(table):
    with served(table) as running:
        yield running


def test_a_wrong_code_and_a_closed_table_are_explained(table, server):
    wrong = Desktop(server, "AAAA")
    wrong.until(lambda: wrong.joined.link.ended)
    assert "no table with the code AAAA" in wrong.joined.link.ended
    right = Desktop(server, table.code)
    right.until(lambda: right.joined.host)
    server.stop(True)
    right.until(lambda: right.joined.link.ended)
    assert right.joined.link.ended == "The host has closed the table."
    late = Desktop(server, table.code)
    late.until(lambda: late.joined.link.ended)
    assert "Nothing answers" in late.joined.link.ended


def test_a_refused_script_comes_back_to_be_plotted_again(table, server):
    desktop = Desktop(server, table.code)
    joined = desktop.until(lambda: desktop.joined.host and desktop.joined.overview)
    joined.sit("Ada", joined.free_commands(1))
    desktop.until(lambda: joined.you.seats == ("1.0",))
    start(table)
    desktop.until(lambda: joined.host.to_plot)
    joined.host.submit(captain(1), Commit({1: Script(0, (Order("attack"),))}))
    assert not joined.host.awaited()
    desktop.until(lambda: joined.host.to_plot)
    assert "has 3 orders" in joined.refusals[0]
    joined.host.submit(captain(1), Commit({1: Script(0, (Order("attack", 0),) * 3)}))
    desktop.until(lambda: run_on(table) and joined.host.to_answer)
    joined.host.submit(captain(1), Reply(dict.fromkeys(joined.host.to_answer, 40)))
    desktop.until(lambda: joined.host.over)
    whole = joined.host.mirror.whole
    assert (whole.board.outcome.winner, whole.seed) == (1, table.host.history.seed)
    joined.link.close()
