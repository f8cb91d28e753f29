"""Rehearsing a script against a guess. It starts from the public board, so the enemy's real orders cannot reach it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from game.odds.exact import Chances
from game.rules.battle import Battle, Board, Squadron
from game.rules.dice import Dice
from game.rules.orders import Script
from game.rules.terms import Band
from game.rules.turn import resolve

MOST_TRIALS, FEWEST_TRIALS, UNIT_TRIALS, UPDATES = 2000, 100, 8000, 10


class Fortunes(NamedTuple):
    """What befell one squadron."""

    harm: Chances
    """Hull lost or, without hulls, Disposition."""
    disposition: float
    """What a unit has left, on average."""
    knockout: float
    lost: float
    """Units destroyed or broken, on average."""


class Spread(NamedTuple):
    trials: int
    own: Fortunes
    enemy: Fortunes
    bands: dict[Band, float]


def alone(board: Board, first: int, second: int) -> Board:
    """The board with only these two squadrons on it, both about to plot."""
    squadrons = (
        each._replace(orders_left=0, lost=(), units=each.units * (each.id in (first, second)))
        for each in board.squadrons
    )
    return board._replace(squadrons=tuple(squadrons))


def rehearse(board: Board, scripts: Mapping[int, Script]) -> Iterator[Spread]:
    """`scripts` are one squadron's, then its target's. The spread is given again and again, as trials mount up."""
    own, enemy = scripts
    opening = Battle(alone(board, own, enemy), (None,) * len(board.squadrons))
    units = sum(len(each.units) for each in opening.board.squadrons)
    trials, dice, endings = max(FEWEST_TRIALS, min(MOST_TRIALS, UNIT_TRIALS // units)), Dice(0), []
    for trial in range(1, trials + 1):
        battle = resolve(opening, scripts, dice, "nothing").after
        while not battle.board.outcome and battle.board.squadrons[own].orders_left:
            battle = resolve(battle, {}, dice, "nothing").after
        endings.append(battle.board)
        if trial % (trials // UPDATES) == 0 or trial == trials:
            bands = Counter(each.band(own, enemy) for each in endings)
            fortunes = (
                _fortunes(board, board.squadrons[n], [each.squadrons[n] for each in endings]) for n in (own, enemy)
            )
            yield Spread(trial, next(fortunes), next(fortunes), {band: count / trial for band, count in bands.items()})


def _fortunes(board: Board, before: Squadron, afters: list[Squadron]) -> Fortunes:
    def total(squadron: Squadron, field: str) -> int:
        return sum(getattr(unit, field) for unit in squadron.units + squadron.lost)

    before, strength = before._replace(lost=()), "hull" if board.rules.volleys else "disposition"
    harm = [max(0, total(before, strength) - total(after, strength)) for after in afters]
    return Fortunes(
        np.bincount(harm) / len(afters),
        float(np.mean([sum(unit.disposition for unit in after.units) for after in afters])) / len(before.units),
        float(np.mean([total(after, "knockouts") > total(before, "knockouts") for after in afters])),
        float(np.mean([len(after.lost) for after in afters])),
    )
