"""A person's own dice: those that are in the air, and the last that landed."""

from collections.abc import Iterator, Sequence

from game.rules import events as ev
from game.table.look import Look
from game.table.messages import Json
from game.table.places import Place
from game.table.stages import Stage
from game.table.views.names import is_own
from game.table.views.pools import order_pool, save_pool
from game.table.views.rolls import pool_of_save, roll_view, save_view
from game.table.views.showing import of_kind, revealed

TURNS_REMEMBERED = 8
"""How far back a member's last roll is looked for."""


def cast_pool(look: Look, squadron: int) -> Json | None:
    """The pool that the person has rolled (a leader's first), while its faces await the rest of the table."""
    scene = look.scene
    if not scene.turn or not (shown := revealed(scene, squadron)):
        return None
    units, action, events = scene.board.stats[squadron].units, shown.order.action, scene.turn.events
    leads = any(place.squadron == squadron and not place.crewed for place in look.held)
    answered = [each for each in scene.settled if each.unit in units]
    thrown = [each for each in answered if leads or is_own(look, squadron, each.member or 0)]
    if scene.shown.stage == Stage.ORDERS:
        for asked in thrown:
            if asked.kind == "order" and asked.pool:
                return order_pool(look, asked.unit, asked.member or 0, action, asked.pool, asked.modifiers)
        for rolled in of_kind(events, ev.DiceRolled):
            if rolled.unit in units and is_own(look, squadron, rolled.member):
                return order_pool(look, rolled.unit, rolled.member, action, rolled.pool, rolled.modifiers)
    if scene.shown.stage == Stage.FIRE:
        for asked in thrown:
            if asked.kind == "save":
                return save_pool(look, asked.unit, asked.member or 0, asked.size, asked.modifiers)
        for saves, save in _own_saves(look, squadron, events):
            return pool_of_save(look, saves.unit, save)
    return None


def is_saving(look: Look, squadron: int) -> bool:
    """Whether the person's Save is in the air, or has just landed."""
    scene = look.scene
    if scene.shown.stage == Stage.FIRE:
        return cast_pool(look, squadron) is not None
    return scene.shown.stage == Stage.SAVES and any(_own_saves(look, squadron, scene.events))


def last_roll(look: Look, place: Place) -> Json | None:
    """The person's own order or Save or, for a leader of several units, the best of their squadron's orders."""
    scene, squadron = look.scene, place.squadron
    units, now = scene.board.stats[squadron].units, scene.shown.turn
    for number in range(now, max(0, now - (TURNS_REMEMBERED if place.crewed else 2)), -1):
        events = scene.events if number == now else scene.earlier(number).events
        if saved := list(_own_saves(look, squadron, events)):
            return save_view(look, number, *saved[-1], events)
        rolls = [each for each in of_kind(events, ev.DiceRolled) if each.unit in units]
        if own := [each for each in rolls if not place.crewed or is_own(look, squadron, each.member)]:
            return roll_view(look, number, max(own, key=lambda each: each.roll.successes), events)
    return None


def _own_saves(look: Look, squadron: int, events: Sequence[ev.Event]) -> Iterator[tuple[ev.SavesRolled, ev.Save]]:
    for saves in of_kind(events, ev.SavesRolled):
        if saves.unit in look.scene.board.stats[squadron].units:
            yield from ((saves, save) for save in saves.saves if is_own(look, squadron, save.member))
