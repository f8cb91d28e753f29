"""Phones in Chromium that reload, sleep, lose their socket, or reach for one seat together."""

from contextlib import contextmanager

from playwright.sync_api import expect

from game.table import messages as m
from tests.table.guests import Guest, new_table
from tests.table.lines import until
from tests.table.mishaps import Wifi

HALF_A_SPEECH = "Hold this line. Home is"


@contextmanager
def reload(phone, wifi):
    phone.page.goto("about:blank")
    yield
    phone.page.goto(wifi.url)


@contextmanager
def sleep(phone, wifi):
    """Its clock then runs for too short a time for the usual pings to find that the socket is dead."""
    page, session = phone.page, phone.context.new_cdp_session(phone.page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    wifi.lose_silently()
    yield
    session.send("Page.setWebLifecycleState", {"state": "active"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_websocket():
        page.clock.run_for(2_000)
    page.clock.resume()


@contextmanager
def drop(phone, wifi):
    wifi.go_down()
    phone.is_cut_off()
    yield
    wifi.up = True


MISHAPS = reload, sleep, drop


def test_no_mishap_loses_anything_while_a_script_is_plotted_or_played(party):
    served = party.serve(new_table())
    table, omar = served.table, Guest(served.table, "Omar", "1.0")
    with Wifi(served.url) as wifi:
        served.url = wifi.url
        jonas = served.phone("Jonas", "0.0", clock=True)
        served.start()
        omar.commit({"action": "evade", "member": 0})
        jonas.plot(1, "Speech", "Jonas")
        script = jonas.script()
        for mishap in MISHAPS:
            with mishap(jonas, wifi):
                pass
            jonas.is_connected()
            jonas.is_on("plot")
            assert jonas.script() == script, mishap.__name__
        jonas.tap("Commit")
        until(lambda: not table.host.awaited())
        served.run_on()

        speech = jonas.page.get_by_role("textbox", name="Speech")
        speech.fill(HALF_A_SPEECH)
        for paused, mishap in zip((True, False, True), MISHAPS, strict=True):
            with mishap(jonas, wifi):
                table.act(m.SetOptions(paused=paused))
            jonas.sees("The table is paused" if paused else "Your turn to speak")  # it has caught up
            expect(speech, mishap.__name__).to_have_value(HALF_A_SPEECH)
        jonas.tap("Speak", exact=True)
        expect(jonas.page.get_by_role("checkbox", name="Home is")).to_be_visible()
    assert [(each.name, each.seats) for each in table.overview.people] == [("Omar", ("1.0",)), ("Jonas", ("0.0",))]


def test_taps_made_while_cut_off_arrive_once_and_in_order(party):
    served = party.serve(new_table())
    Guest(served.table, "Jonas", "0.0")
    with Wifi(served.url) as wifi:
        served.url = wifi.url
        sam = served.phone("Sam", "master")
        served.start()
        sam.is_on("master")
        with drop(sam, wifi):
            for words in "More Bank of Lancer", "More Bank of Talon", "More Bank of Lancer":
                sam.tap(words)
        sam.sees("Lancer's bank, 1 to 2")
    assert [(each.unit, each.value) for each in served.table.host.coming.edits] == [(0, 1), (1, 1), (0, 2)]


def test_of_two_who_take_one_seat_at_once_one_is_told_and_takes_another(party):
    served = party.serve(new_table())
    phones = {name: served.phone() for name in ("Maya", "Omar")}
    for name, phone in phones.items():
        phone.page.get_by_label("Your name").fill(name)
        phone.button("Helm").first.tap()
    with served.table.lock:  # neither is answered until both have tapped
        for phone in phones.values():
            phone.tap("Take Helm")
    until(lambda: served.table.overview.people)
    (winner,) = served.table.overview.people
    phones.pop(winner.name).is_on("lobby")
    ((name, loser),) = phones.items()
    expect(loser.page.get_by_role("alert")).to_contain_text(f"{winner.name} has just taken that seat")
    expect(loser.button("Helm").first).to_be_disabled()
    expect(loser.page.get_by_label("Your name")).to_have_value(name)
    loser.button("Tactical").first.tap()
    loser.tap("Take Tactical")
    loser.is_on("lobby")
    assert {each.name: each.seats for each in served.table.overview.people} == {winner.name: ("0.2",), name: ("0.1",)}
