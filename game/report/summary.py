"""A turn, or a side, in a few numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.battle import Board, Squadron
from game.rules.design import cost
from game.rules.events import AttackLanded, KnockedOut
from game.rules.stats import SquadronStats
from game.rules.turn import Turn


@dataclass
class SideTotals:
    shots: int = 0
    dealt: int = 0
    blocked: int = 0
    wasted: int = 0
    shakes: int = 0
    knockouts: int = 0
    """Suffered. The rest are what the side's own Attacks did."""


Totals = tuple[SideTotals, SideTotals]


class Losses(NamedTuple):
    left: int
    destroyed: int
    broken: int
    withdrawn: int = 0
    awaited: int = 0

    def __str__(self) -> str:
        words = f"{self.left:,} left, {self.destroyed:,} destroyed, {self.broken:,} broken"
        away = {"withdrawn": self.withdrawn, "yet to arrive": self.awaited}
        return words + "".join(f", {count:,} {where}" for where, count in away.items() if count)


def totals_of(turn: Turn) -> Totals:
    board, totals = turn.before.board, (SideTotals(), SideTotals())
    first_enemy = next(stats.units.start for stats, each in zip(board.stats, board.squadrons, strict=True) if each.side)
    for event in turn.events:
        if isinstance(event, AttackLanded):
            own = totals[event.unit >= first_enemy]
            own.shots += event.shots
            own.dealt += event.damage
            own.blocked += event.blocked
            own.wasted += event.wasted
            own.shakes += event.shakes
        elif isinstance(event, KnockedOut):
            totals[event.unit >= first_enemy].knockouts += 1
    return totals


def losses(board: Board, side: int) -> Losses:
    own = [each for each in board.squadrons if each.side == side]
    fates = [unit.fate for each in own for unit in each.units + each.lost]
    away = sum(len(each.withdrawn) for each in own), sum(len(each.awaited) for each in own)
    return Losses(fates.count(None), fates.count("destroyed"), fates.count("broken"), *away)


def health(squadron: Squadron, stats: SquadronStats) -> float:
    """The share of the squadron's hull that is not lost, wherever it is, or, without hulls, of its Disposition."""
    left = sum(unit.hull if stats.full_hull else unit.disposition for unit in squadron.survivors)
    return left / ((stats.full_hull or stats.full_disposition) * len(stats.units))


def strength(board: Board, side: int) -> float:
    """The side's health, with each squadron weighed by its cost."""
    pairs = [(each, stats) for each, stats in zip(board.squadrons, board.stats, strict=True) if each.side == side]
    weights = [(float(cost(board.rules, stats.design)) or 1) * len(stats.units) for _, stats in pairs]
    return sum(health(*pair) * weight for pair, weight in zip(pairs, weights, strict=True)) / sum(weights)
