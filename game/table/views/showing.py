"""Finding things among the events of a turn."""

from collections.abc import Iterable
from typing import TypeVar

from game.report import phrases
from game.rules import events as ev
from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.views.names import called
from game.text import successes

E = TypeVar("E")


def of_kind(events: Iterable[ev.Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def revealed(scene: Scene, squadron: int) -> ev.OrderRevealed | None:
    """Its order in the turn that is showing."""
    return next((each for each in of_kind(scene.events, ev.OrderRevealed) if each.squadron == squadron), None)


def target_of(scene: Scene, squadron: int) -> int | None:
    """In the turn that is showing or, before it has played one, the nearest enemy."""
    board = scene.turn.after.board if scene.turn else scene.board
    own = board.squadrons[squadron]
    if own.target is not None:
        return own.target
    return board.nearest_enemy(squadron) if board.targets_for(own.side) else None


def order_card(look: Look, squadron: int) -> Json | None:
    """A squadron's order in the turn that is showing, with its best roll once the room has seen the dice."""
    scene = look.scene
    if not (shown := revealed(scene, squadron)):
        return None
    stats, who, result = scene.board.stats[squadron], "", ""
    rolls = [each for each in of_kind(scene.events, ev.DiceRolled) if each.unit in stats.units]
    lost = [each for each in of_kind(scene.events, ev.OrderLost) if each.unit in stats.units]
    if rolls:
        result = "best: " * (len(rolls) > 1) + successes(max(each.roll.successes for each in rolls))
    elif lost and len(stats.units) == 1:
        result = "lost"
    if len(stats.units) == 1 and scene.turn and (plan := scene.turn.before.plans[squadron]):
        who = called(look, squadron, plan.duties[stats.units[0]].members[shown.number - 1])
    steered = scene.board.rules.move_after_roll
    return {
        "squadron": squadron,
        "name": stats.name,
        "side": scene.board.squadrons[squadron].side,
        "action": shown.order.action,
        "title": shown.order.action.title() if steered else phrases.order_title(shown.order),
        "who": who,
        "result": result,
    }
