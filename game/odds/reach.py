"""How far a plotted Maneuver is likely to get. A squadron flies as far as its best pilot's roll allows."""

from collections import Counter
from typing import NamedTuple

from game.odds import exact
from game.rules.battle import Board, Unit
from game.rules.crew import assign, back_by
from game.rules.moves import reach_of, successes_for_most
from game.rules.orders import Script
from game.rules.outlook import prospects_of


class Ring(NamedTuple):
    successes: int
    reach: int | None
    """`None` where a move has no limit."""
    chance: float
    """That some unit rolls at least so many."""


def rings_of(board: Board, squadron: int, script: Script, place: int) -> list[Ring]:
    """For the order in this place, from 0, if nothing counters it: one for each roll that adds to its reach."""
    rules, stats, most = board.rules, board.stats[squadron], successes_for_most(board.rules)
    actions, named = tuple(each.action for each in script.orders), tuple(each.member for each in script.orders)
    alike = Counter[Unit](unit._replace(id=0, hull=1, knockouts=0) for unit in board.squadrons[squadron].units)
    all_fail = [1.0] * most
    for unit, count in alike.items():
        member = assign(stats.crew, unit.out, actions, named, rules.naming)[place]
        if not back_by(unit.out, member, place):
            continue
        chances = exact.pool(rules, sum(prospects_of(board, squadron, script, unit)[place].pool))
        short = (1 - exact.at_least(chances)[1 : most + 1]).tolist()
        all_fail[: len(short)] = [fail * each**count for fail, each in zip(all_fail, short, strict=False)]
    return [Ring(needed, reach_of(rules, needed), max(0, 1 - fail)) for needed, fail in enumerate(all_fail, 1)]
