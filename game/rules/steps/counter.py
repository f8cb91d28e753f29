"""Step 3: Attack counters Maneuver, Maneuver counters Evade, and what is left of an Evade counters Attack."""

from game.rules.events import Countered
from game.rules.table import Actor, Table

_AIMED_COUNTERS = {("attack", "maneuver"), ("maneuver", "evade")}


def counter(table: Table) -> None:
    strongest: dict[Actor, Actor] = {}
    evaded = []
    for actor in table.actors:
        victim = actor.victim
        pair = actor.action, victim.action
        if pair == ("attack", "evade"):
            evaded.append(actor)
        elif pair in _AIMED_COUNTERS and actor.rolled > strongest.setdefault(victim, actor).rolled:
            strongest[victim] = actor
    for victim, actor in strongest.items():
        _subtract(table, victim, actor, actor.rolled)
    for actor in evaded:
        _subtract(table, actor, actor.victim, actor.victim.left)


def _subtract(table: Table, actor: Actor, by: Actor, successes: int) -> None:
    actor.left = max(0, actor.rolled - successes)
    if table.telling and actor.action:
        table.tell(Countered(actor.id, actor.action, by.id, actor.rolled, successes, actor.left))
