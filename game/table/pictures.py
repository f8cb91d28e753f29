"""What the squadrons' pictures are called. The ui draws them, and the server gives them out under `pictures/`."""

import zlib

from game.rules.looks import side_liveries
from game.rules.scenario import Scenario
from game.rules.stats import SquadronStats


def picture_name(scenario: Scenario, stats: SquadronStats, side: int) -> str:
    """Squadrons that look alike share one, and a design that has been refitted since the last battle gets another."""
    design = stats.design
    fit = design.size, design.look, sorted(design.weapons.items()), sorted(design.defences.items())
    looks = design.name, fit, stats.faction, side_liveries(scenario.sides)[side], [each.name for each in stats.crew]
    return f"{side}-{zlib.crc32(ascii(looks).encode()):08x}.webp"
