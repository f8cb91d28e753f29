"""Where a Maneuver heads, how far it gets, and where it ends."""

import math
from collections.abc import Sequence

from game.rules.arena import Arena
from game.rules.free_spots import nearest_free
from game.rules.orders import Order
from game.rules.ranges import destination, distance_squared, shifted
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Station


def reach_of(rules: Ruleset, successes: int) -> int | None:
    """How far a squadron with this many successes left may move, or `None` where a move has no limit."""
    if not (rule := rules.move_distance):
        return None
    return min(rule.most, rule.base + rule.per_success * successes) if successes else 0


def successes_for_most(rules: Ruleset) -> int:
    """The fewest successes that give the longest move."""
    rule = rules.move_distance
    return max(1, math.ceil((rule.most - rule.base) / rule.per_success)) if rule and rule.per_success else 1


def successes_needed(rules: Ruleset, origin: Station, goal: Station) -> int | None:
    """To get all the way in one move, or `None` if no roll would."""
    for successes in range(1, successes_for_most(rules) + 1):
        reach = reach_of(rules, successes)
        if reach is None or distance_squared(origin, goal) <= reach * reach:
            return successes
    return None


def heading_for(
    rules: Ruleset,
    order: Order,
    origin: Station,
    target: Station,
    band: Band,
    others: Sequence[Station],
    enemies: Sequence[Station],
) -> Station:
    """The point that a move heads for. `band` is the range to the target as the turn began."""
    if order.to:
        return order.to
    if order.move != "withdraw":
        return destination(rules, origin, target, shifted(rules, band, order.move), others)
    if not enemies:
        return origin
    away = complex(*origin) - complex(*min(enemies, key=lambda enemy: distance_squared(origin, enemy)))
    away *= (rules.move_distance.most if rules.move_distance else rules.bands[rules.farthest_band].nominal) / abs(away)
    return origin[0] + math.trunc(away.real), origin[1] + math.trunc(away.imag)


def along(origin: Station, goal: Station, reach: int | None) -> Station:
    """The goal or, if that is out of reach, the last whole-number point on the way to it."""
    squared = distance_squared(origin, goal)
    if reach is None or squared <= reach * reach:
        return goal
    share = reach / math.sqrt(squared)
    across, up = (goal[0] - origin[0]) * share, (goal[1] - origin[1]) * share
    step = rounded(across), rounded(up)
    if step[0] ** 2 + step[1] ** 2 > reach * reach:
        step = math.trunc(across), math.trunc(up)
    return origin[0] + step[0], origin[1] + step[1]


def landing(
    rules: Ruleset, arena: Arena, origin: Station, goal: Station, reach: int | None, others: Sequence[Station]
) -> Station:
    """Where a mover ends up. `others` are the stations that it must keep clear of."""
    if goal == origin:
        return origin
    return nearest_free(rules, arena, along(origin, goal, reach), others, origin, reach) or origin
