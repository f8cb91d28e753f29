"""An order's roll or a Save, and what came of it."""

from collections.abc import Sequence

from game.rules import events as ev
from game.rules.dice import Roll
from game.rules.modifiers import SAVE, total
from game.table.look import Look
from game.table.messages import Json
from game.table.views.names import called, whose
from game.table.views.pools import faces_of, order_pool, save_pool
from game.table.views.showing import of_kind
from game.text import successes


def roll_view(look: Look, turn: int, rolled: ev.DiceRolled, events: Sequence[ev.Event]) -> Json:
    """`events` are those of its turn that have been shown."""
    narrator, unit, roll = look.scene.narrator, rolled.unit, rolled.roll
    squadron, stats = narrator.roster.squadron_of[unit], narrator.roster.stats(unit)
    owner = f"{stats.unit_name(unit)}'s" if len(stats.units) > 1 else whose(look, squadron, rolled.member)
    counter = next((each for each in events if isinstance(each, ev.Countered) and each.unit == unit), None)
    return {
        **_read(look, turn, roll),
        "title": f"{owner} {rolled.action.title()}",
        "action": rolled.action,
        "pool": order_pool(look, unit, rolled.member, rolled.action, rolled.pool, rolled.modifiers),
        "left": counter.left if counter else roll.successes,
        "outcome": [narrator.line(each).words for each in events if _comes_of(each, rolled, squadron)],
    }


def save_view(look: Look, turn: int, saves: ev.SavesRolled, save: ev.Save, events: Sequence[ev.Event]) -> Json:
    """Of the person's own member."""
    narrator, how = look.scene.narrator, "lost a tie by lot" if saves.by_lot else "rolled the fewest"
    lowest = called(look, narrator.roster.squadron_of[saves.unit], saves.lowest)
    fell = [each for each in of_kind(events, ev.KnockedOut) if (each.unit, each.member) == (saves.unit, saves.lowest)]
    return {
        **_read(look, turn, save.roll),
        "title": "Your Save",
        "action": SAVE,
        "pool": pool_of_save(look, saves.unit, save),
        "left": save.roll.successes,
        "outcome": [f"{lowest} {how}.", *(narrator.line(each).words for each in fell)],
    }


def pool_of_save(look: Look, unit: int, save: ev.Save) -> Json:
    size = look.scene.narrator.roster.stats(unit).save_dice(save.member) + total(save.modifiers)
    return save_pool(look, unit, save.member, size, save.modifiers)


def _read(look: Look, turn: int, roll: Roll) -> Json:
    return {
        "turn": turn,
        "faces": faces_of(look.scene.board.rules, roll),
        "successes": roll.successes,
        "result": successes(roll.successes) if roll.successes else "No successes",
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
