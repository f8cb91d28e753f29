"""Range bands, opening lines, and the spot that a move wins."""

import math
from collections.abc import Mapping, Sequence

from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import BANDS, MOVES, Band, Move, Station


def distance_squared(first: Station, second: Station) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def band_between(rules: Ruleset, first: Station, second: Station) -> Band:
    squared = distance_squared(first, second)
    if squared <= rules.bands["close"].up_to ** 2:
        return "close"
    return "medium" if squared <= rules.bands["medium"].up_to ** 2 else "far"


def shifted(band: Band, move: Move) -> Band:
    """A move's goal band: no nearer than Close, no farther than Far."""
    return BANDS[max(0, min(len(BANDS) - 1, BANDS.index(band) + MOVES.index(move) - 1))]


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
    outward = outward * rules.bands[goal].nominal / abs(outward)
    for step in range(360):
        angle = math.radians((step + 1) // 2 if step % 2 else -(step // 2))
        offset = outward * complex(math.cos(angle), math.sin(angle))
        spot = rounded(target[0] + offset.real), rounded(target[1] + offset.imag)
        if not any(too_near(rules, spot, other) for other in others):
            return spot
    return mover


def move_towards_best(range_dice: Mapping[Band, int], band: Band) -> Move:
    """The move that leads towards the band with the most range dice."""
    best = max(BANDS, key=range_dice.__getitem__)
    if range_dice[best] == range_dice[band]:
        return "hold"
    return "closer" if BANDS.index(best) < BANDS.index(band) else "farther"
