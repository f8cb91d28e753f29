"""Who is winning, as one number."""

from game.report.summary import health
from game.rules.battle import Board


def fighting_strength(board: Board, side: int) -> float:
    """What its ships are still worth or, where there are no hulls to damage, the Disposition that its crews have left.

    Those that are yet to arrive count, and those that have withdrawn do not.
    """
    return sum(
        health(squadron, stats) * len(stats.units) * (float(stats.worth) if stats.full_hull else stats.full_disposition)
        for squadron, stats in zip(board.squadrons, board.stats, strict=True)
        if squadron.side == side and not squadron.gone
    )


def balance(board: Board) -> float:
    """The first side's share of both sides' fighting strength. Once a side has won, it is 1 or 0."""
    if board.outcome and board.outcome.winner is not None:
        return 1.0 - board.outcome.winner
    first, second = fighting_strength(board, 0), fighting_strength(board, 1)
    return first / (first + second) if first + second else 0.5
