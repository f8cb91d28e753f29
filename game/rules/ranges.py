"""Range bands, opening lines, and the spot that a move wins."""

import math
from collections.abc import Mapping, Sequence

from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Move, Station

SHIFTS: dict[Move, int] = {"closer": -1, "hold": 0, "farther": 1, "withdraw": 1}
"""How many bands outward each move goes."""


def distance_squared(first: Station, second: Station) -> int:
    across, along = first[0] - second[0], first[1] - second[1]
    return across * across + along * along


def band_between(rules: Ruleset, first: Station, second: Station) -> Band:
    squared = distance_squared(first, second)
    for band, rule in rules.bands.items():
        if squared <= rule.up_to * rule.up_to:
            return band
    return band  # the farthest


def shifted(rules: Ruleset, band: Band, move: Move) -> Band:
    """A move's goal band: no nearer than the nearest, no farther than the farthest."""
    bands = list(rules.bands)
    return bands[max(0, min(len(bands) - 1, bands.index(band) + SHIFTS[move]))]


def too_near(rules: Ruleset, first: Station, second: Station) -> bool:
    return distance_squared(first, second) < rules.spacing**2


def opening_line(rules: Ruleset, side: int, squadrons: int, band: Band) -> list[Station]:
    """A side's stations where the scenario gives none: centred ranks, each behind the last."""
    stations = []
    for index in range(squadrons):
        rank, place = divmod(index, rules.line_length)
        abreast = min(rules.line_length, squadrons - rank * rules.line_length)
        x = rules.bands[band].nominal + rank * rules.spacing if side else -rank * rules.spacing
        stations.append((x, place * rules.spacing - (abreast - 1) * rules.spacing // 2))
    return stations


def destination(rules: Ruleset, mover: Station, target: Station, goal: Band, others: Sequence[Station]) -> Station:
    """Where a mover ends up. `others` are the stations it must keep clear of. Anticlockwise is from +x to +y."""
    if band_between(rules, mover, target) == goal:
        return mover
    outward = complex(mover[0] - target[0], mover[1] - target[1])
    outward = (outward or 1) * rules.bands[goal].nominal / (abs(outward) or 1)
    for step in range(360):
        angle = math.radians((step + 1) // 2 if step % 2 else -(step // 2))
        offset = outward * complex(math.cos(angle), math.sin(angle))
        spot = rounded(target[0] + offset.real), rounded(target[1] + offset.imag)
        if not any(too_near(rules, spot, other) for other in others):
            return spot
    return mover


def move_towards_best(range_dice: Mapping[Band, int], band: Band) -> Move:
    """The move that leads towards the band with the most range dice. `range_dice` has the nearest band first."""
    bands = list(range_dice)
    best = max(bands, key=range_dice.__getitem__)
    if range_dice[best] == range_dice[band]:
        return "hold"
    return "closer" if bands.index(best) < bands.index(band) else "farther"
