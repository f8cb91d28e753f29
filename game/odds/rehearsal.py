"""Rehearsing a script against a guess. It starts from the public board, so the enemy's real orders cannot reach it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from game.odds import exact
from game.odds.bystanders import alone, among_bystanders, next_scripts, others_matter
from game.odds.exact import Chances
from game.rules.actions import ACTION_RULES
from game.rules.battle import Battle, Board, Squadron
from game.rules.dice import Dice
from game.rules.orders import Script
from game.rules.outlook import prospects_of
from game.rules.terms import Band, Station
from game.rules.turn import resolve

MOST_TRIALS, FEWEST_TRIALS, UNIT_TRIALS, UPDATES = 2000, 100, 8000, 10
MOST_DRAWS = 6_000_000
"""Of dice and shots, in all the trials. Vast pools and volleys get fewer trials, down to one for each update."""
DRAWS_A_BYSTANDER = 200
"""A unit that stands by through a script takes about as long as this many."""


class Fortunes(NamedTuple):
    """What befell one squadron."""

    harm: Chances
    """Hull lost or, without hulls, Disposition."""
    disposition: float
    """What a unit has left, on average."""
    knockout: float
    lost: float
    """Units destroyed or broken, on average."""
    withdrew: float = 0


class Spread(NamedTuple):
    trials: int
    own: Fortunes
    enemy: Fortunes
    bands: dict[Band, float]
    spilled: float = 0
    """The harm done to the enemy's other squadrons, on average."""
    arrives: float | None = None
    """That the squadron ends where its plan shows it. `None` unless it plans to move, and moves have a reach."""
    objectives: tuple[tuple[float, float], ...] = ()
    """For each of the board's tasks, the chances that it ends met and that it ends failed."""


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
    draws = sum(
        _draws(board, squadron, script) for squadron, script in scripts.items() if board.squadrons[squadron].units
    )
    draws += DRAWS_A_BYSTANDER * sum(len(each.units) for each in board.squadrons if each.id not in scripts)
    return max(UPDATES, min(wanted, int(MOST_DRAWS / max(1, draws))))


def rehearse(board: Board, scripts: Mapping[int, Script]) -> Iterator[Spread]:
    """`scripts` are one squadron's, then its target's. The spread is given again and again, as trials mount up.

    No other squadron fires or moves, except along a route.
    """
    board, scripts = among_bystanders(board, scripts) if others_matter(board) else alone(board, scripts)
    own, enemy = scripts
    dice, endings, trials = Dice(0), [], _trials(board, scripts)
    opening, first_scripts = Battle(board, (None,) * len(board.squadrons)), next_scripts(board, scripts)
    planned = [each.station for each in prospects_of(board, own, scripts[own])][-1:]
    moves = board.rules.move_distance and planned and planned[0] != board.squadrons[own].station
    for trial in range(1, trials + 1):
        battle = resolve(opening, first_scripts, dice, "nothing").after
        while not battle.board.outcome and battle.board.squadrons[own].orders_left:
            battle = resolve(battle, next_scripts(battle.board, scripts), dice, "nothing").after
        endings.append(battle.board)
        if trial % (trials // UPDATES) == 0 or trial == trials:
            yield _spread(board, own, enemy, endings, planned[0] if moves else None)


def _spread(board: Board, own: int, enemy: int, endings: list[Board], goal: Station | None) -> Spread:
    def share(happened: Iterable[float]) -> float:
        return sum(happened) / len(endings)

    bands = {band: count / len(endings) for band, count in Counter(each.band(own, enemy) for each in endings).items()}
    others = [each.id for each in board.enemies_of(board.squadrons[own].side) if each.id != enemy]
    states = [Counter(each.tasks[place].state for each in endings) for place in range(len(board.tasks))]
    return Spread(
        len(endings),
        _fortunes(board, own, endings),
        _fortunes(board, enemy, endings),
        bands,
        share(_harm(board, each, other) for each in endings for other in others),
        goal and share(each.squadrons[own].station == goal for each in endings),
        tuple((each["met"] / len(endings), each["failed"] / len(endings)) for each in states),
    )


def _total(squadron: Squadron, field: str) -> int:
    return sum([getattr(unit, field) for unit in squadron.survivors + squadron.lost])


def _harm(before: Board, after: Board, squadron: int) -> int:
    strength = "hull" if before.rules.volleys else "disposition"
    return max(0, _total(before.squadrons[squadron], strength) - _total(after.squadrons[squadron], strength))


def _fortunes(board: Board, number: int, endings: list[Board]) -> Fortunes:
    before, afters = board.squadrons[number], [each.squadrons[number] for each in endings]
    return Fortunes(
        np.bincount([_harm(board, each, number) for each in endings]) / len(afters),
        float(np.mean([sum(unit.disposition for unit in after.survivors) for after in afters])) / len(before.survivors),
        float(np.mean([_total(after, "knockouts") > _total(before, "knockouts") for after in afters])),
        float(np.mean([len(after.lost) - len(before.lost) for after in afters])),
        float(np.mean([bool(after.withdrawn) for after in afters])),
    )
