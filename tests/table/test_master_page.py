"""The game master's phone, in Chromium."""

from playwright.sync_api import expect

from tests.table.browser import PHONE
from tests.table.guests import Guest, new_table


def test_a_duel_is_changed_by_taps_and_typing_and_put_back(party):
    served = party.serve(new_table())
    host, jonas, sam = served.table.host, Guest(served.table, "Jonas", "0.0"), served.phone("Sam", "master")
    served.start()
    page, before = sam.page, host.board

    sam.button("Less Disposition of Talon").evaluate("(button) => [1, 2, 3, 4, 5].forEach(() => button.click())")
    sam.sees("Talon's Disposition, 9 to 4")
    sam.tap("Undo the change")
    sam.sees("Nothing to undo")
    assert host.board == before

    bank = page.get_by_role("textbox", name="Bank of Talon")
    for typed, told in ("lots", "must be a whole number"), ("5000", "from 0 to 1,000"), ("250", "bank, 0 to 250"):
        bank.fill(typed)
        bank.press("Enter")
        sam.sees(told)
    expect(bank).to_have_value("250")

    sam.tap("Kesh: able")
    sam.tap("Dead", exact=True)
    sam.tap("Close", exact=True)
    expect(sam.button("Kesh: dead")).to_be_visible()

    sam.tap("Add a modifier to Lancer")
    page.get_by_role("textbox", name="Name").fill("Smoke")
    for choice in "Less Dice", "Evade", "Ibe", "Until removed", "Add the modifier":
        page.get_by_role("dialog").get_by_role("button", name=choice).tap()
    sam.sees("Evade, for Ibe, until removed")
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE[1]
    sam.tap("Remove Smoke −1")
    sam.sees("no more Smoke")

    jonas.commit({"action": "attack", "member": 0})
    served.run_on()
    for step in "Answer for others", "I rolled real dice", "0", "Send 0 successes":
        sam.tap(step, exact=True)
    sam.sees("Jonas (Lancer) rolls real dice: 0 successes")
    sam.tap("More to undo")
    sam.tap("Undo turn 1")
    assert host.turns == 1
    page.get_by_role("dialog", name="Undo turn 1?").get_by_role("button", name="Undo turn 1").tap()
    sam.sees("Waiting for Jonas to plot")

    sam.tap("Table", exact=True)
    sam.tap("All pools")
    sam.tap("Reavers")
    sam.tap("Close", exact=True)
    sam.tap("Plot")
    sam.is_on("plot")
    assert (served.table.room.options.dice, sam.guest.person.seats) == ("pools", ("master", "1.0"))


def test_a_fleets_unit_is_chosen_by_squadron(party):
    served = party.serve(new_table("picket-line"))
    Guest(served.table, "Jonas", "0.0")
    sam = served.phone("Sam", "master")
    served.start()
    for step in "Choose another squadron", "Ember wing", "Ember wing #6", "Less Hull of Ember wing #6":
        sam.tap(step)
    expect(sam.button("Ember wing #6 Hull 119/120")).to_be_visible()
    assert sam.faults_at_each_size() == []
