"""An order's roll, and what came of it."""

from collections.abc import Sequence

from game.rules import events as ev
from game.table.look import Look
from game.table.messages import Json
from game.table.views.names import called, is_own
from game.table.views.pools import faces_of, order_pool
from game.text import successes


def roll_view(look: Look, turn: int, rolled: ev.DiceRolled, events: Sequence[ev.Event]) -> Json:
    """`events` are those of its turn that have been shown."""
    narrator, unit, roll = look.scene.narrator, rolled.unit, rolled.roll
    squadron, stats = narrator.roster.squadron_of[unit], narrator.roster.stats(unit)
    whose = "Your" if is_own(look, squadron, rolled.member) else f"{called(look, squadron, rolled.member)}'s"
    if len(stats.units) > 1:
        whose = f"{stats.unit_name(unit)}'s"
    counter = next((each for each in events if isinstance(each, ev.Countered) and each.unit == unit), None)
    return {
        "turn": turn,
        "title": f"{whose} {rolled.action.title()}",
        "action": rolled.action,
        "pool": order_pool(look, unit, rolled.member, rolled.action, rolled.pool, rolled.modifiers),
        "faces": faces_of(narrator.rules, roll),
        "successes": roll.successes,
        "left": counter.left if counter else roll.successes,
        "result": successes(roll.successes) if roll.successes else "No successes",
        "outcome": [narrator.line(each).words for each in events if _comes_of(each, rolled, squadron)],
    }


def _comes_of(event: ev.Event, rolled: ev.DiceRolled, squadron: int) -> bool:
    match event:
        case ev.Countered():
            return rolled.unit in (event.unit, event.by) and bool(event.rolled and event.minus)
        case ev.AttackLanded() | ev.BonusGained() | ev.DiceBanked():
            return event.unit == rolled.unit
        case ev.DispositionChanged():
            return event.unit == rolled.unit and bool(event.evade)
        case ev.SquadronMoved():
            return event.squadron == squadron
    return False
