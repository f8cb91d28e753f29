"""The salient points: what is true of a moment that makes a Speech stronger."""

from fractions import Fraction
from typing import Literal

from game.rules.battle import Board, Unit
from game.rules.modifiers import NamedDice
from game.rules.progress import at_stake
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.terms import other_side
from game.rules.worth import worth_left

Point = Literal["hull", "nerve", "crewmate", "friend", "outmatched", "objective"]
POINT_NAMES: dict[Point, str] = {
    "hull": "Hull below half",
    "nerve": "Nerve failing",
    "crewmate": "Crewmate down",
    "friend": "Friend lost",
    "outmatched": "Outmatched",
    "objective": "Objective at stake",
}
OUTMATCHED_BELOW = Fraction(3, 4)


def unit_points(stats: SquadronStats, unit: Unit) -> list[Point]:
    true: dict[Point, bool] = {
        "hull": unit.hull * 2 < stats.full_hull,
        "nerve": stats.below_half(unit.disposition),
        "crewmate": any(unit.out),
    }
    return [point for point, is_true in true.items() if is_true]


def side_points(board: Board, side: int) -> list[Point]:
    true: dict[Point, bool] = {
        "friend": any(each.lost for each in board.squadrons if each.side == side),
        "outmatched": worth_left(board, side) < OUTMATCHED_BELOW * worth_left(board, other_side(side)),
        "objective": any(at_stake(board, task) for task in board.tasks),
    }
    return [point for point, is_true in true.items() if is_true]


def salient_points(board: Board, squadron: int, unit: Unit) -> list[Point]:
    """Those that are true for a unit now."""
    return unit_points(board.stats[squadron], unit) + side_points(board, board.squadrons[squadron].side)


def point_dice(rules: Ruleset, points: list[Point]) -> tuple[NamedDice, ...]:
    """A die for each, until the Speech has as many as it may."""
    return tuple(NamedDice(POINT_NAMES[point], 1) for point in points[: max(0, rules.most_details - rules.speech_dice)])
