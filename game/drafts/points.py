"""The point that a Maneuver heads for, from a place on the map that was only roughly picked."""

from game import limits
from game.drafts.draft import Draft
from game.rules.moves import along, reach_of, successes_for_most
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Station

STEPS_IN_A_MOVE = 12


def nudge_of(rules: Ruleset) -> float:
    """How far one press of an arrow moves a point."""
    return max(1, rules.move_distance.most / STEPS_IN_A_MOVE) if rules.move_distance else 0


def on_the_field(draft: Draft, at: complex) -> Station:
    x, y = (max(-limits.COORDINATE, min(limits.COORDINATE, rounded(each))) for each in (at.real, at.imag))
    bounds = draft.board.arena.bounds
    return bounds.nearest((x, y)) if bounds else (x, y)


def snapped(draft: Draft, place: int, at: complex, slack: float) -> Station:
    """A point that is at most `slack` beyond a reach is drawn in to it, so that it needs no further success."""
    rules, origin, point = draft.board.rules, draft.prospects[place].origin, on_the_field(draft, at)
    away = abs(complex(*point) - complex(*origin))
    reaches = (reach_of(rules, successes) or 0 for successes in range(1, successes_for_most(rules) + 1))
    reach = next((each for each in reaches if away <= each + slack), None)
    return along(origin, point, reach)
