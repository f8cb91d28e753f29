"""The line from one station to a squadron: its range, what it crosses, and whether it comes from behind."""

import cmath
import math
from typing import NamedTuple

from game.rules.battle import Board
from game.rules.ranges import band_between
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Station


class Line(NamedTuple):
    band: Band
    through: frozenset[str]
    """The kinds of zone that it touches."""
    blocked: bool
    flank: bool


def facing(board: Board, squadron: int, target: int | None = None) -> complex:
    """The way that a squadron faces: at its target or, on a route, along it. `target` is one that it has just taken."""
    own = board.squadrons[squadron]
    if route := board.arena.routes.get(squadron):
        start, end, _ = route.leg_at(own.flown)
    else:
        start, end = own.station, board.squadrons[board.target_of(squadron) if target is None else target].station
    return complex(end[0] - start[0], end[1] - start[1])


def facing_of(board: Board, victim: int, attacker: int, start: Station) -> complex:
    """The way that a victim will face once its attacker is at `start`. If that is its target, it turns to follow."""
    if victim in board.arena.routes or board.target_of(victim) != attacker:
        return facing(board, victim)
    return complex(*start) - complex(*board.squadrons[victim].station)


def is_behind(rules: Ruleset, attacker: Station, victim: Station, victim_faces: complex) -> bool:
    if not rules.flank or not victim_faces:
        return False
    off = cmath.phase(complex(attacker[0] - victim[0], attacker[1] - victim[1]) / victim_faces)
    return round(abs(math.degrees(off)), 9) > rules.flank.beyond


def line_to(board: Board, start: Station, victim: int, victim_faces: complex | None = None) -> Line:
    """`victim` is a squadron. Unless told otherwise, it faces the target that it is known to have."""
    end, rules, arena = board.squadrons[victim].station, board.rules, board.arena
    behind = bool(rules.flank) and is_behind(
        rules, start, end, facing(board, victim) if victim_faces is None else victim_faces
    )
    return Line(band_between(rules, start, end), arena.kinds_between(start, end), arena.blocks(start, end), behind)
