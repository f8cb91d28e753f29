"""Choosing the point that a Maneuver heads for: by a click on the map, or with the arrow keys."""

from functools import partial

from game import limits
from game.rules.moves import along, reach_of, successes_for_most
from game.rules.rounding import rounded
from game.rules.terms import Station
from game.ui import keys
from game.ui.battle.plotting.draft import Draft
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Callback
from game.ui.kit.input import ARROWS, BACK, CONFIRM, Actions, InputAction

STEPS_IN_A_MOVE, FINE_STEPS = 12, 6
"""So many presses of an arrow cross the longest move, and so many with Shift make one of those."""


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


def point_at(plotting: Plotting, at: complex, slack: float) -> None:
    """What a click on open space means."""
    if (place := plotting.steered) is None:
        plotting.say(f"Choose a Maneuver first ({keys.MANEUVER.cap}), then click where it should go.", refused=False)
        return
    plotting.edit(lambda draft: draft.with_point(place, snapped(draft, place, at, slack)))


def start_picking(plotting: Plotting) -> None:
    """The point starts where the Maneuver already ends. The whole of the picking is one step to undo."""
    if (place := plotting.nearest("maneuver")) is None:
        return
    plotting.edit(lambda draft: draft.with_point(place, draft.cards[place].to or draft.prospects[place].station))
    if not plotting.refused:
        words = f"The arrows move the point, and with Shift finely. {CONFIRM.cap} keeps it, and {BACK.cap} gives it up."
        plotting.say(words, refused=False)
        plotting.picking = True


def picking_actions(plotting: Plotting, turn: complex) -> Actions:
    """`turn` is how the screen is turned from the map."""
    rule = plotting.board.rules.move_distance
    step = max(1, rule.most / STEPS_IN_A_MOVE) if rule else 0
    actions: dict[InputAction, Callback] = dict.fromkeys((CONFIRM, keys.POINT), partial(plotting.say, ""))
    for arrow, (across, down) in ARROWS.items():
        way = complex(across, -down) / turn
        actions[arrow] = partial(_nudge, plotting, way * step)
        actions[arrow.with_shift] = partial(_nudge, plotting, way * max(1, step / FINE_STEPS))
    return actions | {BACK: plotting.undo}


def _nudge(plotting: Plotting, by: complex) -> None:
    draft, place = plotting.draft, plotting.steered
    if place is not None and (point := draft.cards[place].to):
        plotting.drafts[plotting.squadron] = draft.with_point(place, on_the_field(draft, complex(*point) + by))
