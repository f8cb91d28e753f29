"""Step 2: roll each order's pool."""

from game.rules.dice import roll_pool
from game.rules.events import DiceRolled
from game.rules.pool import gather
from game.rules.table import Table


def roll(table: Table) -> None:
    for wing in table.wings:
        assert wing.plan is not None
        for actor in wing.actors:
            if actor.action is None:
                continue
            led = wing.plan.duties[actor.id].led
            pool = gather(wing.force, wing.order, actor.member, led, actor.bank, actor.bonus, wing.band)
            actor.bank -= pool.bank
            actor.bonus = 0
            rolled = roll_pool(table.rules, table.dice, sum(pool))
            actor.rolled = actor.left = rolled.successes
            if table.telling:
                table.tell(DiceRolled(actor.id, actor.member, actor.action, actor.victim.id, pool, rolled))
