import json
from itertools import pairwise

import aiohttp
import pytest

from game import limits
from game.storage.folders import home
from game.table import messages as m
from game.table.server.bounds import Bounds
from tests.table.guests import new_table, start
from tests.table.lines import until

SCRIPT = {"squadron": 0, "target": 1, "focus": 1, "orders": [{"action": "attack"}]}
HULL = {"what": "hull", "unit": 0, "value": 1}


def test_a_state_comes_before_its_done_and_only_when_it_differs(serve, network):
    server = serve()
    maya, omar = network.join(server.url, "Maya", "0.0"), network.join(server.url, "Omar")
    assert [json.loads(each)["type"] for each in omar.heard] == ["welcome", "state", "state", "done"]
    assert maya.until(lambda state: len(state["room"]["people"]) == 2)["you"]["seats"] == ["0.0"]
    omar.do("sit", seats=[])
    omar.say(type="ping")
    omar.next("pong")
    assert [json.loads(each)["type"] for each in omar.heard[4:]] == ["done", "pong"]


def test_every_bad_message_gets_its_reason_and_changes_nothing(serve, network):
    server = serve()
    table, maya, omar = server.table, network.join(server.url, "Maya", "0.0"), network.join(server.url, "Omar", "1.1")
    start(table)
    now = omar.until(lambda state: state["room"]["waits"])["moment"]

    def everything():
        return table.changes, table.host.snapshot(), [table.state(each) for each in table.room.people.values()]

    before = everything()
    for text, why, words in [
        ("", "malformed", "Invalid JSON"),
        ("{", "malformed", "Invalid JSON"),
        ("[]", "malformed", "object"),
        ("[" * 8_000 + "]" * 8_000, "malformed", "recursion"),
        ('{"type":"sit","id":9,"seats":[],"name":"\\ud800"}', "malformed", "Invalid JSON"),
        ('{"type":"start","id":' + "9" * 9_000 + "}", "malformed", "cannot be read"),
        ('{"type":"dance","id":9}', "malformed", "dance"),
        ('{"type":"sit","id":9}', "malformed", "seats"),
        ('{"type":"sit","id":true,"seats":[]}', "malformed", "id"),
        ('{"type":"sit","seats":[]}', "malformed", "needs an id"),
        ('{"type":"hello","protocol":1}', "malformed", "already"),
        ('{"type":"sit","id":1,"seats":[]}', "repeated", "already"),
        (json.dumps("é" * (limits.MESSAGE_BYTES // 2), ensure_ascii=False), "oversized", "16,384"),
    ]:
        omar.write(text)
        refusal = omar.next("refused", "done")
        assert (refusal["why"], words in refusal["words"]) == (why, True), refusal
    omar.run(omar.socket.send_bytes(b'{"type":"ping"}'))
    assert "binary" in omar.next("refused")["words"]
    for line, kind, fields, why in [
        (omar, "sit", {"seats": [], "name": "x" * 20_000}, "oversized"),
        (omar, "sit", {"seats": [], "more": 1}, "malformed"),
        (omar, "sit", {"seats": ["0.0"]}, "taken"),
        (omar, "sit", {"seats": ["0.1"]}, "wrong_seat"),
        (omar, "commit", {"moment": now, "scripts": [SCRIPT]}, "wrong_seat"),
        (omar, "change", {"moment": now, "change": HULL}, "wrong_seat"),
        (omar, "undo", {"moment": now, "what": "turn"}, "wrong_seat"),
        (omar, "remove", {"person": 1}, "wrong_seat"),
        (omar, "options", {"locked": True}, "wrong_seat"),
        (omar, "answer", {"moment": now, "answers": {"order-0": 3}}, "stale"),
        (maya, "commit", {"moment": "0.0.0", "scripts": [SCRIPT]}, "stale"),
        (maya, "commit", {"moment": now, "scripts": [SCRIPT | {"target": 0}]}, "illegal"),
    ]:
        refusal = line.attempt(kind, **fields)
        assert (refusal["why"], refusal["id"]) == (why, line.last_id)
    assert everything() == before


def test_a_message_of_the_greatest_size_is_read(serve, network):
    maya = network.join(serve().url)
    maya.write('{"type":"ping"}'.ljust(limits.MESSAGE_BYTES))
    assert maya.next("pong", "refused") == {"type": "pong"}


@pytest.mark.parametrize(
    ("frame", "compress", "ending"),
    [
        (b" " * 300_000, 0, ("oversized", 1009)),
        (b" " * 5_000_000, 15, ("oversized", 1009)),
        (b"\xff\xfe", 0, ("malformed", 1007)),
    ],
    ids=["huge", "huge once unpacked", "not UTF-8"],
)
def test_a_frame_that_cannot_be_taken_is_refused_before_the_close(serve, network, frame, compress, ending):
    server = serve(farewell=5)
    maya = network.join(server.url, "Maya", "0.0", compress=compress)
    maya.run(maya.socket.send_frame(frame, aiohttp.WSMsgType.TEXT))
    assert maya.last_words() == ending
    assert network.join(server.url, token=maya.token).state["you"]["seats"] == ["0.0"]


@pytest.mark.parametrize("first", ['{"type":"start","id":1}', '{"type":"hello","protocol":2}', "hello", None])
def test_a_socket_must_begin_with_a_hello(serve, network, first):
    server = serve(hello=20 if first else 0.01, farewell=5)
    line = network.open(server.url)
    if first:
        line.write(first)
    assert (line.last_words(), len(line.heard), len(server.table.room.people)) == (("malformed", 1008), 1, 1)


def test_too_many_messages_are_refused_and_a_flood_is_closed(serve, network, monkeypatch):
    monkeypatch.setattr("game.table.server.wire.time", clock := type("Clock", (), {"monotonic": lambda: 0}))
    server = serve(messages_a_second=Bounds().messages_a_second, farewell=5)
    maya = network.join(server.url)
    clock.monotonic = lambda: 1
    answers = [maya.attempt("sit", name=f"Maya {number}", seats=[]) for number in range(22)]
    assert [each.get("why") for each in answers] == [None] * 20 + ["too_fast"] * 2
    assert (answers[-1]["id"], server.table.overview.people[0].name) == (22, "Maya 19")
    clock.monotonic = lambda: 1.06
    maya.do("sit", name="Maya", seats=[])
    for _ in range(250):
        maya.say(type="ping")
    assert maya.next("closed")["code"] == 1008


def test_a_full_table_turns_away_newcomers_but_not_its_own(serve, network):
    server = serve(connections=3, farewell=5)
    lines = [network.join(server.url, name) for name in "ABC"]
    late = network.open(server.url)
    late.say(type="hello", protocol=1)
    assert (late.last_words(), "3 connections" in late.heard[0]) == (("full", 1013), True)
    again = network.join(server.url, token=lines[0].token)
    assert (lines[0].next("closed")["code"], again.welcome["last_id"]) == (4001, 1)
    again.do("sit", seats=["0.0"])
    assert all(each["present"] for each in again.state["room"]["people"])
    boss = network.join(server.url, token=server.table.host_token)
    silent = [network.open(server.url) for _ in range(2)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        network.open(server.url)
    for line in (*silent, again, boss, *lines[1:]):
        line.hang_up()


def test_the_removed_and_the_locked_out_are_told_and_so_is_everyone_at_the_close(serve, network):
    server = serve(farewell=5)
    maya, omar = network.join(server.url, "Maya"), network.join(server.url, "Omar")
    server.table.act(m.Remove(person=omar.state["you"]["id"]))
    server.table.act(m.SetOptions(locked=True))
    back = network.open(server.url)
    back.say(type="hello", protocol=1, token=omar.token)
    assert omar.last_words() == back.last_words() == ("shut_out", 4002)
    server.table.act(m.SetOptions(timer=77))
    server.stop(wait=False)
    assert (maya.next("closed")["code"], maya.state["room"]["options"]["timer"]) == (4003, 77)


def test_a_phone_that_answers_no_ping_is_found_and_keeps_its_seat(serve, network):
    server = serve(ping=0.002, silence=0.2)
    maya, omar = network.join(server.url, "Maya", "0.0"), network.join(server.url, "Omar")
    people = omar.until(lambda state: not state["room"]["people"][0]["present"])["room"]["people"]
    assert [(each["present"], each["seats"]) for each in people] == [(False, ["0.0"]), (True, [])]
    assert not maya.socket.closed  # as far as it knows


def test_a_slow_client_holds_up_nobody_and_skips_to_the_latest(serve, network):
    table = new_table()
    offered = [""]

    def padded(person):
        if person.name != "Slow":
            return {"state": table.state(person)}
        if not offered[0].startswith(state := table.state(person)):
            offered[0] = state.ljust(2_000_000)
        return {"state": offered[0]}

    table.messages_for = padded
    server = serve(table)
    slow, maya = network.join(server.url, "Slow"), network.join(server.url, "Maya")
    for number in range(30):
        maya.do("sit", name=f"Maya {number}", seats=[])
        until(lambda number=number: f"Maya {number}" in offered[0][:50_000])
    slow.until(lambda state: state["room"]["people"][-1]["name"] == "Maya 29")
    assert len(slow.heard) < 20


def test_a_table_can_give_a_person_more_messages_than_the_state(serve, network):
    table, news = new_table(), {"first": '{"type":"news","number":1}'}
    usual = table.messages_for
    table.messages_for = lambda person: news | usual(person)
    maya = network.join(serve(table).url, "Maya")
    news["second"] = '{"type":"news","number":2}'
    maya.next("news")
    assert [each for each in maya.heard if '"news"' in each] == list(news.values())
    assert all(first != second for first, second in pairwise(maya.heard))


@pytest.mark.parametrize("broken", ["receive", "tick", "messages_for", "depart"])
def test_an_error_of_the_games_own_is_logged_once_and_loses_nothing_else(serve, network, monkeypatch, broken):
    server = serve()
    maya, omar = network.join(server.url, "Maya", "0.0"), network.join(server.url, "Omar")
    with monkeypatch.context() as patch:
        patch.setattr(server.table, broken, lambda *_: 1 / 0)
        omar.hang_up()
        answers = [maya.attempt("sit", seats=["0.0"]).get("why") for _ in range(2)]
        until(lambda: server.faults.seen)
    maya.do("sit", seats=["0.1"])
    assert (answers, maya.state["you"]["seats"]) == (["failed" if broken == "receive" else None] * 2, ["0.1"])
    server.stop()
    (log,) = (home() / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    server.faults.seen.clear()
