"""Phones in Chromium, at the real `host` command."""

import json

from playwright.sync_api import expect

from game.records import saves
from game.table import keeping
from tests.table.lines import until
from tests.table.mishaps import HostProcess

SPEECH = "Hold this line. Home is behind us. Do it for Ibe!"
ONE_SALVO = """
title: One salvo
rules: tabletop
range: medium
sides:
  - name: Concord
    captain: human
    squadrons:
      - start: {disposition: 20}
        ship:
          name: Lancer
          size: medium
          weapons: {beam: 100}
          defence_rating: 40
          crew: [{post: captain, save: 12}, {post: tactical, save: 0}, {post: helm, save: 12}]
  - name: Reavers
    captain: script
    squadrons:
      - ship: talon
        orders: [{action: attack}, {action: speech, words: Give it up}, {action: speech, words: Give it up}]
"""
"""The enemy's one Attack forces Saves, cannot break the Lancer, and knocks out the member whom the computer plays.

So what each phone is asked hardly hangs on the dice.
"""


def join(party, url, name, seat, call):
    phone = party.phone(url)
    phone.page.get_by_label("Your name").fill(name)
    phone.button(seat).first.tap()
    phone.tap(call)
    return phone


def test_a_duel_from_joining_to_a_record_that_verifies(party, write, rangeband, tmp_path):
    record = tmp_path / "record.json"
    with HostProcess(write(ONE_SALVO), "--seed", 1, "--record", record) as host:
        jonas = join(party, host.url, "Jonas", "Captain", "Take command")
        jonas.is_on("lobby")
        maya = join(party, host.url, "Maya", "Helm", "Take Helm")
        sam = join(party, host.url, "Sam", "Game master", "Ask to be master")
        hosts_page = party.phone(host.host_url)
        hosts_page.tap("Approve")
        sam.sees("What you will do")
        hosts_page.page.close()
        jonas.tap("Start the battle")

        sam.page.get_by_role("textbox", name="Bank of Talon").fill("7")
        sam.page.keyboard.press("Enter")
        sam.sees("Talon's bank, 0 to 7")
        jonas.plot(1, "Speech", "Maya")
        jonas.plot(2, "Maneuver", "Maya")
        jonas.plot(3, "Attack", "Jonas")
        jonas.tap("Commit")

        maya.page.get_by_role("textbox", name="Speech").fill(SPEECH)
        maya.tap("Speak", exact=True)
        sam.page.get_by_role("checkbox", name="Home is behind us").tap()
        sam.tap("2 details · 2 dice")
        maya.tap("I rolled real dice")
        maya.tap("2", exact=True)
        maya.tap("Send 2 successes")
        for phone in jonas, maya:
            expect(phone.page.get_by_role("heading", name="Save")).to_be_visible()
            phone.tap("Roll", exact=True)

        maya.tap("More banked dice")
        maya.page.get_by_role("button", name="Spend").tap()
        maya.tap("Roll", exact=True)
        maya.tap("closer")

        sam.sees("Waiting for Jonas")
        sam.button("Less Disposition of Talon").click(click_count=8)
        sam.sees("Talon's Disposition, 9 to 1")
        jonas.tap("Spend")
        jonas.tap("Roll", exact=True)

        for phone in jonas, maya, sam:
            expect(phone.page.get_by_role("heading", name="victory")).to_be_visible()
        result = host.result()
    assert rangeband("replay", record, "--verify", "--json").json == result | {"verified": True}
    turns = json.loads(record.read_text(encoding="utf-8"))["turns"]
    assert (result["winner"], result["turns"]) == (0, 3)
    assert [[edit["value"] for edit in turn.get("edits", ())] for turn in turns] == [[7], [], [1]]
    answers = [(each["kind"], each["answer"]) for turn in turns[:2] for each in turn["answers"]]
    assert answers == [("words", SPEECH), ("details", 2), ("order", 2), ("bank", 1), ("move", "closer")]


def kept():
    """The table's file and the battle's, as they stand on the disk."""
    (path,) = keeping.tables_folder().glob("*.json")
    table = keeping.read_table(path)
    return table, saves.read_save(table.save).battle


def test_a_killed_host_comes_back_and_its_phones_carry_on_by_themselves(party, write):
    scenario = write(ONE_SALVO.replace("{action: attack}, ", ""))
    with HostProcess(scenario) as killed:
        jonas = join(party, killed.url, "Jonas", "Captain", "Take command")
        jonas.is_on("lobby")
        maya = join(party, killed.url, "Maya", "Helm", "Take Helm")
        maya.is_on("lobby")
        jonas.tap("Start the battle")
        jonas.plot(1, "Evade", "Maya")
        jonas.plot(2, "Speech", "Jonas")
        script = jonas.script()
        until(lambda: "speech" in json.dumps(kept()[0].drafts))
    for phone in jonas, maya:
        phone.is_cut_off()
    with HostProcess(scenario, port=killed.port) as resumed:
        assert resumed.opened == killed.opened | {"resumed": True}
        for phone in jonas, maya:
            phone.is_connected()
        jonas.plot(3, "Attack", "Jonas")
        assert jonas.script()[:2] == script[:2]
        jonas.tap("Commit")
        expect(maya.page.get_by_role("heading", name="Evade")).to_be_visible()
        maya.tap("Roll", exact=True)
        jonas.sees("Your turn to speak")
