"""The captain's page, the squadron leader's, and the small map."""

from dataclasses import replace

from game.campaign.scenarios import scenario_of
from game.campaign.stages import InBattle
from game.content.loading import load_scenario
from game.missions.mission import load_mission
from tests import tabletop
from tests.campaign.runs import run_at
from tests.content.typed import SAMPLES
from tests.table.guests import Guest, new_table
from tests.tabletop import SHORT_DUEL


def plotter(party, scenario, seats=("0.0",), crew=(), orders=()):
    """`seats` may be a side's number, for all of its squadrons."""
    served = party.serve(new_table(scenario))
    if isinstance(seats, int):
        seats = [each.id for each in served.table.sitting.places.values() if each.plots and each.side == seats]
    guest = Guest(served.table, "Jonas", *seats)
    for name, seat in crew:
        Guest(served.table, name, seat)
    served.start()
    for place, order in enumerate(orders):
        guest.play("plot", squadron=guest.state["plot"]["squadron"], order={"place": place, **order})
    return served.phone_of(guest)


def after(phone, *taps):
    for name in taps:
        phone.page.get_by_role("button", name=name).first.tap()
    phone.page.wait_for_timeout(100)
    return phone


def closed(phone):
    phone.page.keyboard.press("Escape")
    return phone


THREE = {"action": "speech"}, {"action": "maneuver", "move": "closer", "leadership": 1}, {"action": "attack"}


def scene_plot_captain(party):
    crew = ("Priya", "0.1"), ("Maya", "0.2")
    phone = plotter(party, SHORT_DUEL, crew=crew, orders=THREE)
    yield "attack", after(phone, "Order 3")
    yield "maneuver", after(phone, "Order 2")
    yield "speech", after(phone, "Order 1")
    yield "words", after(phone, "Edit the Speech")
    yield "options", after(closed(phone), "Options")


def scene_plot_fleet(party):
    phone = plotter(party, "behind-the-moon", 0, orders=[{"action": "maneuver"}])
    yield "maneuver", phone
    yield "attack", after(phone, "Order 2")
    yield "point", after(phone, "Order 1", "point")
    yield "whole", after(closed(phone), "Order 2", "Enlarge the map", "Everything")
    yield "squadrons", after(closed(phone), "Squadron 1")
    yield "targets", after(closed(phone), "Target")


def scene_plot_mission(party):
    phone = plotter(party, load_mission("convoy").scenario, 0)
    yield "desk", phone
    yield "whole", after(phone, "Enlarge the map", "Everything")


def scene_plot_campaign(party):
    run = run_at(InBattle, lambda run: run.stage.fight.kind != "landing")
    return plotter(party, scenario_of(run, run.stage.fight), 0, orders=THREE[:2])


def scene_plot_gunnery(party):
    return plotter(party, "gun-line", 0)


def scene_plot_firefight(party):
    return plotter(party, "away-team", ["1.0"])


def scene_plot_house_rules(party):
    return plotter(party, load_scenario(SAMPLES / "crowded-rules.yaml"), 0)


def scene_plot_fullest(party):
    crew = [tabletop.member(f"Lieutenant Wolfeschlegel {number}") for number in range(12)]
    ship = tabletop.squadron(
        tabletop.ship(name="Indefatigable of the Ninth", crew=crew, leadership=12, beam=120), bank=3
    )
    rules = tabletop.STANDARD
    bands = {band: replace(rule, orders=6) for band, rule in rules.bands.items()}
    phone = plotter(party, tabletop.scenario(ship, bands=bands), crew=[("W" * 24, "0.1")], orders=THREE)
    yield "desk", after(phone, "Order 3")
    yield "crew", after(phone, "Crew of 12")


def scene_plot_sixty_four(party):
    side = [tabletop.squadron(tabletop.ship(name=f"Wing {number}", beam=120), 4) for number in range(32)]
    phone = plotter(party, tabletop.scenario(side, side, band="far"), 0)
    yield "desk", phone
    yield "whole", after(phone, "Enlarge the map", "Everything")
