"""What a side's ships are still worth."""

from fractions import Fraction

from game.rules.battle import Board


def worth_left(board: Board, side: int) -> Fraction:
    """Each unit's price, by the share of its hull that is left. The withdrawn and the awaited count."""
    worth = Fraction()
    for squadron, stats in zip(board.squadrons, board.stats, strict=True):
        if squadron.side == side and (units := squadron.survivors):
            whole = Fraction(sum([unit.hull for unit in units]), stats.full_hull) if stats.full_hull else len(units)
            worth += stats.worth * whole
    return worth


def share_left(board: Board, side: int) -> Fraction:
    """Of what it was worth as the battle opened. The rules must be ones that settle a battle by losses."""
    return worth_left(board, side) / board.arena.opening_worth[side]


def side_ahead(board: Board) -> int | None:
    first, second = share_left(board, 0), share_left(board, 1)
    return None if first == second else int(second > first)
