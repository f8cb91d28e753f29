"""Joining, the lobby, watching, the host's page and the result, in Chromium."""

import re

from playwright.sync_api import expect

from game.table import messages as m
from tests.table.browser import SMALL
from tests.table.guests import Guest, new_table, play_until

MARKUP = "<img src=x><b>{0}%s</b>"


def test_a_newcomer_goes_from_the_code_to_the_result(party):
    table = new_table()
    served, phone = party.serve(table), party.phone(size=SMALL)
    page = phone.page
    page.goto(served.url.rsplit("/", 2)[0])
    page.get_by_label("code").fill(table.room.code.lower())
    page.keyboard.press("Enter")

    name = page.get_by_label("Your name")
    name.fill(MARKUP)
    page.locator("[data-seat='0.0']").tap()
    name.focus()
    jonas = Guest(table, "Jonas", "0.0")
    phone.sees("Jonas has just taken that seat")
    expect(name).to_be_focused()
    assert (name.input_value(), phone.faults()) == (MARKUP, [])
    phone.tap("Several seats")
    page.locator("[data-seat='0.1']").tap()
    phone.button("Whole bridge").last.tap()
    phone.tap("Take 4 seats")
    phone.is_on("lobby")
    assert [each.seats for each in table.room.guests if each.name == MARKUP] == [("1.0", "1.1", "1.2", "1.3")]
    assert (page.locator("img[src=x]").count(), phone.faults()) == (0, [])

    table.act(m.SetOptions(timer=60))
    phone.tap("Start the battle")
    phone.sees("Your turn to plot")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    assert "Your turn" in page.title()
    assert page.locator("#said").text_content() == "Your turn to plot."

    phone.menu("Change seats")
    expect(page.locator("[data-seat='0.1']")).to_be_disabled()
    page.locator("[data-seat='watch']").tap()
    phone.tap("Watch the battle")
    phone.is_on("watch")
    play_until(table, [jonas], lambda: table.host.history.length)
    phone.sees(jonas.state["battle"]["caption"]["sentence"])
    assert phone.faults() == []

    play_until(table, [jonas], lambda: table.host.over)
    served.server.stop()
    phone.sees("The table has closed")
    phone.sees(jonas.state["battle"]["outcome"]["why"])
    assert phone.faults() == []


def test_the_host_runs_the_room(party):
    table = new_table()
    priya, sam = Guest(table, MARKUP, "0.1", "0.2"), Guest(table)
    sam.send("sit", name="Sam", seats=["master"])
    host = party.serve(table).host_phone(size=SMALL)
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    assert host.faults() == []

    for button in ("Approve", "nobody new", "2 min", "Every roll", MARKUP, "Tactical · Lancer"):
        host.tap(button)
    expect(host.button("Hand to the computer")).to_have_count(1)
    assert (sam.person.seats, priya.person.seats) == (("master",), ("0.2",))
    assert table.room.options == (True, False, 120, "every")
    host.tap("Remove from the table")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    assert not table.has(priya.person)

    host.page.evaluate("document.documentElement.style.setProperty('--double-tap', '60s')")
    host.button("hold the battle").dblclick(delay=50)
    expect(host.button("tap to go on")).to_be_visible()
    assert table.room.host.last_id == 7
