"""Any squadron's script, as the game master sees it: committed or in play."""

from typing import NamedTuple

from game.rules.actions import ACTION_RULES
from game.rules.battle import Plan
from game.rules.orders import WHOLE_BANK, Order
from game.rules.steps.plot import plan_for
from game.table.look import Look
from game.table.messages import Json
from game.table.stages import Stage


class _Progress(NamedTuple):
    plan: Plan | None
    played: int
    words: str
    up: bool = False
    """Whether the next order is being played."""


def _progress(look: Look, number: int) -> _Progress:
    """None is shown in the lobby, where a game master may still give up the seat for one on either side."""
    scene, view, turn = look.scene, look.scene.view, look.scene.turn
    if not look.overview.started:
        return _Progress(None, 0, "shown once the battle starts" if view.board.rules.crews else "no script")
    if turn and not (scene.caught_up and scene.shown.stage == Stage.END) and (plan := turn.before.plans[number]):
        left = turn.before.board.squadrons[number].orders_left
        return _Progress(plan, len(plan.orders) - left if left else 0, "in play", up=True)
    squadron = view.board.squadrons[number]
    if not scene.caught_up or not squadron.units or not view.board.rules.crews:
        return _Progress(None, 0, "none" if scene.caught_up else "about to be played")
    if squadron.orders_left and (plan := view.plans.get(number)):
        return _Progress(plan, len(plan.orders) - squadron.orders_left, "in play")
    if script := view.committed.get(number):
        return _Progress(plan_for(view.board, number, script), 0, "committed")
    return _Progress(None, 0, "yet to be plotted")


def script_line(look: Look, squadron: int) -> str:
    """The orders that are left, such as "Attack, Evade"."""
    plan, played, words, _ = _progress(look, squadron)
    return ", ".join(order.action.title() for order in plan.orders[played:]) if plan else words


def script_of(look: Look, squadron: int, unit: int) -> Json:
    plan, played, words, up = _progress(look, squadron)
    if not plan or unit not in plan.duties:
        return {"words": words, "orders": []}
    roster, duty = look.scene.narrator.roster, plan.duties[unit]
    orders = [
        {
            "action": order.action,
            "title": order.action.title(),
            "notes": [roster.called(unit, member), *_notes(order)],
            "state": "played" if place < played else "up" if up and place == played else "coming",
        }
        for place, (order, member) in enumerate(zip(plan.orders, duty.members, strict=True))
    ]
    return {"words": words, "orders": orders}


def _notes(order: Order) -> list[str]:
    notes = {
        f"to {list(order.to)}" if order.to else order.move: ACTION_RULES[order.action].moves,
        f"{order.leadership} leadership": order.leadership,
        "the whole bank" if order.bank == WHOLE_BANK else f"{order.bank} banked": order.bank,
        f"“{order.words}”": order.words,
    }
    return [note for note, given in notes.items() if given]
