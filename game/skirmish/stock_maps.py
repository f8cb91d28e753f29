"""The named maps. Each is given by half, from the middle of the field, and turned about to make the other half."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.scenario import Scenario
from game.rules.zones import Zone
from game.skirmish.editing import clear_of_solids, field_centre


class StockMap(NamedTuple):
    title: str
    idea: str
    half: tuple[Zone, ...]


STOCK_MAPS = {
    "shepherd": StockMap(
        "The Shepherd",
        "A moon between the lines. Go round, through the rocks.",
        (
            Zone("moon", (0, 0), 420),
            Zone("asteroids", (-200, 1250), 700),
            Zone("dust", (-1500, -1500), 750),
            Zone("gravity_well", (-2300, 1300), 650),
            Zone("ion_storm", (-1000, 2500), 400),
        ),
    ),
    "veil": StockMap(
        "The Veil",
        "A wall of dust parts the field. Beams must cross it to bite.",
        (
            Zone("dust", (0, 0), 600),
            Zone("dust", (100, 1050), 620),
            Zone("dust", (400, 2100), 650),
            Zone("gravity_well", (-1300, 1500), 620),
            Zone("asteroids", (-1250, -1400), 620),
            Zone("moon", (-2700, 0), 360),
        ),
    ),
    "shoals": StockMap(
        "The Shoals",
        "Cover for the patient, and a trial for missiles.",
        (
            Zone("asteroids", (0, 620), 600),
            Zone("asteroids", (1150, 1750), 700),
            Zone("dust", (-1150, 1500), 620),
            Zone("gravity_well", (2500, 500), 620),
            Zone("ion_storm", (0, 2300), 420),
        ),
    ),
    "twin-moons": StockMap(
        "Twin Moons",
        "Three lanes, and two moons to slip behind.",
        (
            Zone("moon", (0, 800), 400),
            Zone("ion_storm", (0, 0), 330),
            Zone("gravity_well", (-1250, 1450), 700),
            Zone("dust", (1250, 1450), 700),
            Zone("asteroids", (2550, 200), 650),
        ),
    ),
    "maelstrom": StockMap(
        "Maelstrom",
        "A well bends every slug, and storms guard the flanks.",
        (
            Zone("gravity_well", (0, 0), 750),
            Zone("ion_storm", (0, 1450), 520),
            Zone("asteroids", (-1500, 1350), 680),
            Zone("dust", (1500, 1350), 680),
            Zone("moon", (2700, -100), 340),
        ),
    ),
}


def on_stock_map(scenario: Scenario, name: str) -> Scenario:
    """Kinds that the ruleset lacks are left out, and a squadron that something solid lands on is moved aside."""
    x, y = field_centre(scenario)
    zones = (
        zone._replace(at=(x + way * zone.at[0], y + way * zone.at[1]))
        for zone in STOCK_MAPS[name].half
        for way in (1, -1)
        if zone.kind in scenario.rules.terrain
    )
    return clear_of_solids(replace(scenario, zones=tuple(dict.fromkeys(zones))))
