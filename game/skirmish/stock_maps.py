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
            Zone("moon", (0, 0), 380),
            Zone("asteroids", (0, 1300), 470),
            Zone("asteroids", (750, 1950), 480),
            Zone("dust", (-2600, 1300), 700),
        ),
    ),
    "veil": StockMap(
        "The Veil",
        "A wall of dust parts the field. Beams must cross it to bite.",
        (
            Zone("dust", (0, 0), 460),
            Zone("dust", (0, 850), 480),
            Zone("dust", (350, 1850), 620),
            Zone("moon", (-1500, 2000), 340),
            Zone("gravity_well", (2900, 700), 600),
        ),
    ),
    "shoals": StockMap(
        "The Shoals",
        "Cover for the patient, and a trial for missiles.",
        (
            Zone("asteroids", (0, 560), 460),
            Zone("asteroids", (1150, 1900), 600),
            Zone("asteroids", (2600, 250), 540),
            Zone("ion_storm", (-1300, 2000), 520),
        ),
    ),
    "twin-moons": StockMap(
        "Twin Moons",
        "Three lanes, and two moons to slip behind.",
        (
            Zone("moon", (0, 800), 380),
            Zone("gravity_well", (-1300, 1950), 620),
            Zone("dust", (2550, 900), 620),
        ),
    ),
    "maelstrom": StockMap(
        "Maelstrom",
        "A well bends every slug, and storms guard the flanks.",
        (
            Zone("gravity_well", (0, 0), 480),
            Zone("ion_storm", (0, 1600), 540),
            Zone("asteroids", (-2500, 1200), 620),
            Zone("moon", (1800, 2000), 320),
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
