"""The orders that the turn has revealed, and their dice."""

from collections import defaultdict
from collections.abc import Sequence

from game.report import phrases
from game.rules import events as ev
from game.table.look import Scene
from game.table.messages import Json
from game.table.views.pools import faces_of

MOST_FACES = 40
"""A larger roll is told by its successes alone."""


def orders_shown(scene: Scene) -> dict[int, Json]:
    """By squadron."""
    squadron_of = scene.narrator.roster.squadron_of
    rolls: dict[int, list[ev.DiceRolled]] = defaultdict(list)
    countered: dict[int, int] = defaultdict(int)
    lost = set()
    for event in scene.events:
        if isinstance(event, ev.DiceRolled):
            rolls[squadron_of[event.unit]].append(event)
        elif isinstance(event, ev.Countered):
            countered[squadron_of[event.unit]] += event.rolled - event.left
        elif isinstance(event, ev.OrderLost | ev.AttackBlocked):
            lost.add(squadron_of[event.unit])
    return {
        event.squadron: {
            "action": event.order.action,
            "title": phrases.order_title(event.order),
            "number": event.number,
            "of": event.of,
            "words": event.order.words,
            "lost": event.squadron in lost and not rolls[event.squadron],
            "roll": _roll(scene, rolls[event.squadron], countered[event.squadron]),
        }
        for event in scene.events
        if isinstance(event, ev.OrderRevealed)
    }


def _roll(scene: Scene, rolls: Sequence[ev.DiceRolled], countered: int) -> Json | None:
    """A squadron's successes are added up, and only a lone unit's dice are listed."""
    if not rolls:
        return None
    first, successes = rolls[0], sum(each.roll.successes for each in rolls)
    lone = len(scene.narrator.roster.stats(first.unit).units) == 1
    added = len(phrases.pool_parts(first.pool, first.modifiers)) > 1
    faces = faces_of(scene.board.rules, first.roll)
    return {
        "member": first.member if lone else None,
        "working": phrases.working(first.pool, first.modifiers) if lone and added else "",
        "faces": faces if lone and len(faces) <= MOST_FACES else [],
        "real": any(not each.roll.faces for each in rolls),
        "successes": successes,
        "countered": countered,
        "left": successes - countered,
    }
