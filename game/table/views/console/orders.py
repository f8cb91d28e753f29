"""A squadron's script as its own side sees it, and how soon a person's order comes."""

from typing import NamedTuple

from game.report import phrases
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.battle import Plan
from game.rules.steps.plot import plan_for
from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.stages import Stage
from game.table.views.asks import save_cause
from game.table.views.console.throws import is_saving
from game.table.views.names import called, is_own
from game.table.views.showing import of_kind, revealed


class Progress(NamedTuple):
    plan: Plan
    played: int
    """How many of its orders are over."""
    under_way: bool
    """Whether the one after those is being played."""


def progress_of(scene: Scene, squadron: int) -> Progress | None:
    """Of the script that is showing or, once that has run out, of the next if it is committed."""
    shown, between_turns = revealed(scene, squadron), scene.shown.stage == Stage.END
    if between_turns and scene.caught_up and (script := scene.view.committed.get(squadron)) and script.orders:
        return Progress(plan_for(scene.board, squadron, script), 0, False)
    if not (shown and scene.turn and (plan := scene.turn.before.plans[squadron])):
        return None
    return Progress(plan, shown.number - (not between_turns), not between_turns)


def script_view(look: Look, squadron: int, progress: Progress) -> list[Json]:
    lone, cards = len(look.scene.board.stats[squadron].units) == 1, []
    duty = next(iter(progress.plan.duties.values()))
    for place, (order, member) in enumerate(zip(progress.plan.orders, duty.members, strict=True)):
        ahead = place - progress.played + (not progress.under_way)
        when = "done" if place < progress.played else {0: "now", 1: "next"}.get(ahead, f"in {ahead} turns")
        moves = ACTION_RULES[order.action].moves
        cards.append(
            {
                "action": order.action,
                "title": order.action.title(),
                "move": phrases.order_title(order).removeprefix(order.action.title()).strip(", ") if moves else "",
                "who": called(look, squadron, member) if lone else "",
                "yours": is_own(look, squadron, member),
                "leadership": order.leadership if duty.led else 0,
                "when": when,
            }
        )
    return cards


def call_of(look: Look, squadron: int, script: list[Json]) -> Json:
    """The headline: the person's own order that comes soonest, or else what their squadron is doing."""
    if is_saving(look, squadron):
        return {"label": save_cause(look.scene.board), "title": "Your Save", "action": "warning", "yours": True}
    to_come = [card for card in script if card["when"] != "done"]
    if card := next((each for each in to_come if each["yours"]), None):
        lost = any(is_own(look, squadron, each.member) for each in _lost(look.scene, squadron))
        now = "lost" if lost else "up" if look.scene.shown.stage == Stage.ORDERS else "rolled"
        return _call_to(card, f"Your order is {now if card['when'] == 'now' else card['when']}")
    if to_come:
        card = to_come[0]
        return _call_to(card, f"{card['when'].capitalize()}: {card['who'] or 'your squadron'}")
    coming = "New orders are coming" if look.scene.caught_up else "The orders are in"
    label = coming if look.scene.board.rules.crews else "At your post"
    return {"label": label, "title": "Stand by", "action": None, "yours": False}


def _call_to(card: Json, label: str) -> Json:
    return {"label": label, "title": card["title"], "action": card["action"], "yours": card["yours"]}


def _lost(scene: Scene, squadron: int) -> list[ev.OrderLost]:
    return [each for each in of_kind(scene.events, ev.OrderLost) if each.unit in scene.board.stats[squadron].units]
