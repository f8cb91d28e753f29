"""The code page, joining, the lobby, the battle, the host's page and the ending."""

from dataclasses import replace

from game.content.loading import load_scenario
from game.table import messages as m
from tests.table.guests import Guest, new_table, play_until, start
from tests.tabletop import SHORT_DUEL

SEATED = {"Jonas": "0.0", "Priya": "0.1", "Omar": "1.0", "Lena": "1.3"}
WIDEST = "W" * 24


def seated(scenario=SHORT_DUEL, **options):
    table = new_table(scenario, **options)
    seats = table.sitting.places
    return table, [Guest(table, name, seat) for name, seat in SEATED.items() if seat in seats]


def crowded_duel():
    """Crews of 12, on ships with long names."""
    scenario, sides = load_scenario(SHORT_DUEL), []
    for side in scenario.sides:
        design = side.squadrons[0].design
        design = replace(design, name=f"{design.name} of the Farthest Reaches", crew=design.crew * 3)
        sides.append(replace(side, squadrons=(replace(side.squadrons[0], design=design),)))
    return replace(scenario, sides=tuple(sides))


def scene_code(party):
    phone = party.phone()
    phone.page.goto(party.serve(new_table()).url.rsplit("/", 2)[0])
    return phone


def scene_join(party):
    table, _ = seated()
    phone = party.serve(table).phone()
    yield "empty", phone
    phone.page.get_by_label("Your name").fill("Maya")
    phone.page.locator("[data-seat='0.2']").tap()
    yield "helm", phone
    phone.tap("Several seats")
    phone.button("Whole bridge").last.tap()
    yield "several", phone
    Guest(table, "Ann", "1.1")
    phone.sees("Ann has just taken")
    yield "race", phone


def scene_join_others(party):
    yield "party", party.serve(seated("away-team")[0]).phone()
    yield "twelve", party.serve(seated(crowded_duel())[0]).phone()
    yield "armada", party.serve(seated("armada")[0]).phone()
    phone = party.serve(seated("grain-run")[0]).phone()
    phone.button("The crew of").first.tap()
    yield "fleet", phone


def scene_lobby(party):
    table, (jonas, *_) = seated()
    served = party.serve(table)
    yield "captain", served.phone_of(jonas)
    phone = served.phone(WIDEST, "1.2")
    yield "helm", phone
    phone.tap("Menu")
    yield "menu", phone
    phone.tap("How to play in a minute")
    yield "help", phone
    yield "watcher", party.serve(seated("grain-run")[0]).phone("Sam")


def watching(party, scenario, turns, **options):
    table, guests = seated(scenario, **options)
    play_until(start(table), guests, lambda: table.host.history.length >= turns and not table.host.stopped)
    return party.serve(table).phone("Sam")


def scene_watch(party):
    yield "opening", watching(party, SHORT_DUEL, 0)
    yield "duel", watching(party, SHORT_DUEL, 2)
    yield "hulls", watching(party, "beam-and-missile", 2)
    yield "twelve", watching(party, crowded_duel(), 1)
    yield "fleet", watching(party, "grain-run", 3)
    yield "armada", watching(party, "armada", 2)


def scene_host(party):
    table = new_table()
    phone = party.serve(table).host_phone()
    yield "empty", phone
    guests = [Guest(table, name, seat) for name, seat in SEATED.items()]
    table.depart(guests[-1].person)
    Guest(table).send("sit", name="Sam", seats=["master"])
    phone.sees("Sam asks")
    yield "people", phone
    phone.tap("Priya")
    yield "person", phone
    phone.tap("Close")
    table.act(m.SetOptions(timer=60))
    start(table)
    phone.is_on("watch")
    yield "asked", phone
    phone.menu("Host’s controls")
    phone.tap("Pause")
    phone.sees("The table is paused")
    yield "paused", phone


def scene_ending(party):
    table, guests = seated()
    play_until(start(table), guests, lambda: table.host.over)
    served = party.serve(table)
    first, second = served.phone_of(guests[0]), served.phone_of(guests[2])
    yield "first", first
    yield "second", second
    table.host.seal()
    first.sees("Between battles")
    yield "between", first
    served.server.stop()
    first.sees("The table has closed")
    yield "closed", first


def scene_line(party):
    table, (jonas, *_) = seated()
    served = party.serve(table)
    first, second = served.phone_of(jonas), served.phone_of(jonas)
    first.sees("Opened elsewhere")
    yield "elsewhere", first
    table.act(m.SetOptions(locked=True))
    yield "locked", served.phone()
    table.act(m.Remove(person=jonas.person.id))
    second.sees("removed you")
    yield "removed", second
