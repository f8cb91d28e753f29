"""The crew's pages: being asked, standing by, and the console's end."""

from tests.table.crews import Bridges, helm, speech
from tests.table.guests import Guest, new_table, play_until, start

GUNS = {"action": "attack", "member": 1, "leadership": 2}


def _phone(party, bridges, guest=None, **options):
    return party.serve(bridges.table).phone_of(guest or bridges.maya, **options)


def scene_crew_order(party):
    bridges = Bridges(seed=2).change("bank", 3).plot([helm(leadership=1, bank=2), GUNS, speech()])
    phone = _phone(party, bridges)
    yield "bank", phone
    phone.tap("Spend 2 dice")
    phone.sees("10 dice")
    yield "pool", phone
    phone.tap("I rolled real dice")
    phone.page.get_by_label("Or type them").fill("14")
    phone.tap("Send 14")
    yield "real", phone
    phone.tap("Close", exact=True)
    phone.tap("Roll", exact=True)
    phone.sees("Your dice are cast")
    yield "cast", phone
    bridges.answer(bridges.omar, 0)
    phone.sees("Steer")
    yield "steer", phone
    bridges.answer(bridges.maya, "closer")
    phone.is_on("station")
    yield "after", phone


def scene_crew_pools(party):
    for name, dice in (("chance", -9), ("many", 30)):
        bridges = Bridges().change("modifier", dice, name="Sun in their eyes").plot([helm(leadership=2), GUNS, helm()])
        yield name, _phone(party, bridges)
    bridges = Bridges().change("bank", 300).plot([helm(bank=300)])
    phone = _phone(party, bridges.answer(bridges.maya))
    yield "200", phone
    bridges.answer(bridges.maya).answer(bridges.omar, 0)
    phone.sees("Steer")
    yield "200-rolled", phone


def scene_crew_speech(party):
    bridges = Bridges().plot([speech(), GUNS, GUNS])
    phone = _phone(party, bridges)
    yield "words", phone
    bridges.sam.send("sit", name="Sam", seats=[])
    bridges.answer(bridges.maya)
    phone.sees("Tap what counts")
    yield "count", phone


def scene_crew_station(party):
    bridges = Bridges(seed=2)
    phone = _phone(party, bridges)
    yield "waiting", phone
    bridges.plot([GUNS, speech(), helm(leadership=2)])
    phone.sees("Your order is next")
    yield "script", phone


def scene_crew_shots(party):
    bridges = Bridges(volleys=True).real_dice("every").plot([{"action": "attack", "member": 0}])
    return _phone(party, bridges.answer(bridges.jonas, 2).answer(bridges.omar, 0), bridges.jonas)


def scene_crew_fleet(party):
    table = new_table("mixed-fleets")
    leader, enemy = Guest(table, "Wolfeschlegelsteinhausen", "0.0", "1.0", "2.0"), Guest(table, "Omar", _foe(table))
    start(table)
    play_until(
        table, [leader, enemy], lambda: table.host.turns > 3 and not leader.state["asks"] + leader.state["to_plot"]
    )
    return party.serve(table).phone_of(leader)


def _foe(table):
    return next(place.id for place in table.sitting.places.values() if place.side)


def scene_crew_several(party):
    bridges = Bridges().until_the_saves()
    return _phone(party, bridges, bridges.jonas)


def scene_crew_rulings(party):
    bridges = Bridges().plot([speech()])
    yield "details", _phone(party, bridges.answer(bridges.maya), bridges.sam)
    bridges = Bridges().change("bank", 3).plot([helm()])
    phone = _phone(party, bridges, bridges.jonas)
    phone.tap("banked dice")
    yield "bank", phone


def scene_crew_lost(party):
    table = new_table("mixed-fleets")
    guests = [Guest(table, "Maya", "0.0"), Guest(table, "Ana", "1.0"), Guest(table, "Ben", "2.0")]
    start(table)

    def fallen():
        return next((each for each in guests if each.state["console"]["stations"][0]["gone"]), None)

    play_until(table, guests, fallen)
    return party.serve(table).phone_of(fallen(), motion=True)


def scene_crew_blast(party):
    bridges = Bridges().until_the_saves()
    phone = _phone(party, bridges, motion=True)
    yield "save", phone
    bridges.explode()
    phone.sees("Out for")
    phone.page.wait_for_selector(".felt", state="detached")
    yield "out", phone
    bridges.change("out", -1, member=2)
    phone.sees("Killed")
    phone.page.wait_for_selector(".felt", state="detached")
    yield "dead", phone


def scene_crew_captain_out(party):
    bridges = Bridges().change("out", 2, member=0)
    return _phone(party, bridges, bridges.jonas)


def scene_crew_surface(party):
    bridges = Bridges("away-team").until_the_saves(unit_left=1).explode()
    return _phone(party, bridges, motion=True)
