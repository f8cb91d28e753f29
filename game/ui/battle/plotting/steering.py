"""Choosing the point that a Maneuver heads for: by a click on the map, or with the arrow keys."""

from functools import partial

from game.drafts.points import nudge_of, on_the_field, snapped
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Callback
from game.ui.kit.input import ARROWS, BACK, CONFIRM, Actions, InputAction

FINE_STEPS = 6
"""So many presses of an arrow with Shift make one without."""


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
    step = nudge_of(plotting.board.rules)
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
