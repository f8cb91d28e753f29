"""Step 5: remove the destroyed, then the broken."""

from game.rules.events import UnitRemoved
from game.rules.table import Actor, Table
from game.rules.terms import Fate


def remove(table: Table) -> None:
    if table.rules.volleys:
        take_off(table, [actor for actor in table.actors if not actor.hull], "destroyed")
    if table.rules.crews:
        take_off(table, [actor for actor in table.actors if not actor.disposition and not actor.fate], "broken")


def take_off(table: Table, actors: list[Actor], fate: Fate) -> None:
    if not actors:
        return
    for actor in actors:
        actor.fate = fate
        if table.telling:
            table.tell(UnitRemoved(actor.id, fate))
    for wing in table.wings:
        wing.lost += tuple(actor.frozen() for actor in wing.actors if actor.fate)
        wing.actors = [actor for actor in wing.actors if not actor.fate]
        if not wing.actors:
            wing.orders_left, wing.plan = 0, None
