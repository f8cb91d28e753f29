"""Who is winning, as one number."""

from game.report.summary import health
from game.rules.battle import Board


def squadron_strength(board: Board, number: int) -> float:
    """What its ships are still worth or, where there are no hulls to damage, the Disposition that its crews have left.

    One that is yet to arrive counts, and one that has withdrawn does not.
    """
    squadron, stats = board.squadrons[number], board.stats[number]
    each = float(stats.worth) if stats.full_hull else stats.full_disposition
    return 0 if squadron.gone else health(squadron, stats) * len(stats.units) * each


def fighting_strength(board: Board, side: int) -> float:
    return sum(squadron_strength(board, each.id) for each in board.squadrons if each.side == side)


def balance(board: Board) -> float:
    """The first side's share of both sides' fighting strength. Once a side has won, it is 1 or 0."""
    if board.outcome and board.outcome.winner is not None:
        return 1.0 - board.outcome.winner
    first, second = fighting_strength(board, 0), fighting_strength(board, 1)
    return first / (first + second) if first + second else 0.5


def percentages(share: float) -> tuple[int, int]:
    """They make 100, and a side with anything left has at least 1."""
    first = round(share * 100) if share in (0, 1) else min(99, max(1, round(share * 100)))
    return first, 100 - first
