"""Rehearsing a script against a guess. It starts from the public board, so the enemy's real orders cannot reach it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from game.odds import exact
from game.odds.exact import Chances
from game.rules.actions import ACTION_RULES
from game.rules.battle import Battle, Board, Squadron
from game.rules.dice import Dice
from game.rules.orders import Script
from game.rules.outlook import prospects_of
from game.rules.terms import Band
from game.rules.turn import resolve

MOST_TRIALS, FEWEST_TRIALS, UNIT_TRIALS, UPDATES = 2000, 100, 8000, 10
MOST_DRAWS = 6_000_000
"""Of dice and shots, in all the trials. Vast pools and volleys get fewer trials, down to one for each update."""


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


def _alone(board: Board, scripts: Mapping[int, Script]) -> tuple[Board, dict[int, Script]]:
    """The board with only these two squadrons on it, both about to plot, and their scripts. They become 0 and 1."""
    kept = sorted(scripts)
    squadrons = tuple(
        board.squadrons[old]._replace(id=new, target=None, orders_left=0, lost=(), revealed=())
        for new, old in enumerate(kept)
    )
    renumbered = {kept.index(old): script._replace(target=kept.index(script.target)) for old, script in scripts.items()}
    return board._replace(squadrons=squadrons, stats=tuple(board.stats[old] for old in kept)), renumbered


def _draws(board: Board, squadron: int, script: Script) -> float:
    """About how many random numbers one trial of the script takes."""
    shots = len(board.stats[squadron].volley(board.stats[script.target]))
    draws = 0.0
    for order, prospect in zip(script.orders, prospects_of(board, squadron, script), strict=True):
        size = sum(prospect.pool)
        draws += max(1, size)
        if ACTION_RULES[order.action].strikes and board.rules.volleys:
            draws += 2 * shots * exact.mean(exact.pool(board.rules, size))
    return draws * len(board.squadrons[squadron].units)


def _trials(board: Board, scripts: Mapping[int, Script]) -> int:
    units = sum(len(each.units) for each in board.squadrons)
    wanted = max(FEWEST_TRIALS, min(MOST_TRIALS, UNIT_TRIALS // units))
    draws = sum(_draws(board, squadron, script) for squadron, script in scripts.items())
    return max(UPDATES, min(wanted, int(MOST_DRAWS / max(1, draws))))


def rehearse(board: Board, scripts: Mapping[int, Script]) -> Iterator[Spread]:
    """`scripts` are one squadron's, then its target's. The spread is given again and again, as trials mount up."""
    board, scripts = _alone(board, scripts)
    own, enemy = scripts
    opening, dice, endings = Battle(board, (None, None)), Dice(0), []
    trials = _trials(board, scripts)
    for trial in range(1, trials + 1):
        battle = resolve(opening, scripts, dice, "nothing").after
        while not battle.board.outcome and battle.board.squadrons[own].orders_left:
            battle = resolve(battle, {}, dice, "nothing").after
        endings.append(battle.board)
        if trial % (trials // UPDATES) == 0 or trial == trials:
            bands = Counter(each.band(own, enemy) for each in endings)
            shares = {band: count / trial for band, count in bands.items()}
            yield Spread(trial, _fortunes(board, own, endings), _fortunes(board, enemy, endings), shares)


def _fortunes(board: Board, number: int, endings: list[Board]) -> Fortunes:
    def total(squadron: Squadron, field: str) -> int:
        return sum(getattr(unit, field) for unit in squadron.units + squadron.lost)

    before, afters = board.squadrons[number], [each.squadrons[number] for each in endings]
    strength = "hull" if board.rules.volleys else "disposition"
    harm = [max(0, total(before, strength) - total(after, strength)) for after in afters]
    return Fortunes(
        np.bincount(harm) / len(afters),
        float(np.mean([sum(unit.disposition for unit in after.units) for after in afters])) / len(before.units),
        float(np.mean([total(after, "knockouts") > total(before, "knockouts") for after in afters])),
        float(np.mean([len(after.lost) for after in afters])),
    )
