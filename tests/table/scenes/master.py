"""The game master's page."""

from game.table import messages as m
from tests.table.crews import SPEECH, Bridges
from tests.table.guests import Guest, new_table, play_until
from tests.tabletop import SHORT_DUEL


def _change(guest, what, unit, value, **more):
    guest.play("change", change={"what": what, "unit": unit, "value": value, **more})


def _seated(party, scenario=SHORT_DUEL):
    served = party.serve(new_table(scenario))
    jonas, sam = Guest(served.table, "Jonas", "0.0"), Guest(served.table, "Sam", "master")
    served.start()
    return served, jonas, sam


def scene_master_duel(party):
    served, jonas, sam = _seated(party)
    jonas.commit("attack", {"action": "maneuver", "move": "closer"}, {"action": "evade", "leadership": 2})
    served.table.host.advance()
    served.table.act(m.SetOptions(paused=True))
    served.run_on()
    play_until(served.table, [jonas, sam], lambda: not served.table.host.stopped)
    _change(sam, "out", 1, 2, member=2)
    _change(sam, "modifier", 0, -2, name="Smoke", roll="attack", member=1)
    _change(sam, "disposition", 1, 3)
    phone = served.phone_of(sam)
    yield "paused", phone
    openers = {
        "modifier": "Add a modifier to Talon",
        "member": "Kesh",
        "script": "Script of Talon",
        "table": "Table",
        "undos": "More to undo",
    }
    for step, opener in openers.items():
        phone.tap(opener)
        yield step, phone
        if step != "undos":
            phone.tap("Close", exact=True)
    phone.tap("Undo turn 1")
    yield "confirm", phone


def scene_master_ruling(party):
    served, jonas, sam = _seated(party)
    jonas.commit({"action": "speech", "member": 0, "words": SPEECH})
    served.run_on()
    phone = served.phone_of(sam)
    yield "waiting", phone
    jonas.answer()
    served.run_on()
    phone.sees("Hold this line")
    yield "speech", phone


def scene_master_answering(party):
    served, jonas, sam = _seated(party)
    jonas.commit({"action": "attack", "member": 0})
    served.run_on()
    phone = served.phone_of(sam)
    phone.tap("Answer for others")
    return phone


def scene_master_wound(party):
    crews = Bridges("away-team").until_the_saves()
    crews.answer(crews.maya, 9)
    crews.jonas.play("answer", answers={ask["id"]: 9 * (ask["who"] != "Doyle") for ask in crews.jonas.state["asks"]})
    served = party.serve(crews.table)
    served.run_on()
    phone = served.phone_of(crews.sam)
    phone.sees("Knocked out")
    return phone


def scene_master_fleet(party):
    served, _, sam = _seated(party, "picket-line")
    phone = served.phone_of(sam)
    yield "unit", phone
    phone.tap("Choose another squadron")
    yield "squadrons", phone
    phone.tap("Ember wing")
    phone.tap("Ember wing #6")
    phone.sees("Reavers · Ember wing")
    yield "units", phone
