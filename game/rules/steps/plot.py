"""Step 1: plot where a script has run out, aim, and reveal."""

from collections.abc import Mapping
from operator import attrgetter

from game.rules.battle import Board, Duty, Plan
from game.rules.crew import ABLE, assign
from game.rules.events import OrderLost, OrderRevealed, Retargeted, ScriptPlotted
from game.rules.legality import IllegalScriptError, objection
from game.rules.orders import Script
from game.rules.ranges import band_between
from game.rules.table import Table, Wing

WEAKEST_FIRST = attrgetter("hull", "disposition")


def plan_for(board: Board, squadron: int, script: Script) -> Plan:
    """Name each unit's members for a script, from those able now."""
    crew = board.forces[squadron].crew
    actions = tuple([order.action for order in script.orders])
    named = tuple([order.member for order in script.orders])
    units = board.squadrons[squadron].units
    return Plan(script.orders, {unit.id: Duty(assign(crew, unit.out, actions, named), unit.led) for unit in units})


def plot(table: Table, scripts: Mapping[int, Script]) -> None:
    waiting = [wing for wing in table.wings if not wing.orders_left]
    if scripts.keys() != {wing.id for wing in waiting}:
        needed = [wing.id for wing in waiting]
        raise IllegalScriptError(f"Scripts are needed for squadrons {needed}, not {sorted(scripts)}.")
    for wing in waiting:
        _adopt(table, wing, scripts[wing.id])


def _adopt(table: Table, wing: Wing, script: Script) -> None:
    if reason := objection(table.board, wing.id, script):
        raise IllegalScriptError(reason)
    wing.aim, wing.focus, wing.orders_left = script.target, script.focus, len(script.orders)
    wing.plan = plan_for(table.board, wing.id, script) if script.orders else None
    if table.telling:
        band = table.board.band(wing.id, script.target)
        table.tell(ScriptPlotted(wing.id, script.target, script.focus, band, len(script.orders)))


def aim(table: Table) -> None:
    """Give each squadron a target that remains, and each unit its one victim."""
    for wing in table.wings:
        if wing.aim is None or not table.all_wings[wing.aim].actors:
            wing.aim = table.board.nearest_enemy(wing.id)
            if table.telling:
                table.tell(Retargeted(wing.id, wing.aim))
        wing.target = table.all_wings[wing.aim]
        wing.band = band_between(table.rules, wing.station, wing.target.station)
        victims = sorted(wing.target.actors, key=WEAKEST_FIRST)
        for place, actor in enumerate(wing.actors):
            actor.victim = victims[place // wing.focus % len(victims)]


def reveal(table: Table) -> None:
    for wing in table.wings:
        assert wing.plan is not None
        orders, duties = wing.plan
        place = len(orders) - wing.orders_left
        wing.order = order = orders[place]
        wing.orders_left -= 1
        wing.revealed += (order,)
        if table.telling:
            table.tell(OrderRevealed(wing.id, order, place + 1, len(orders)))
        for actor in wing.actors:
            actor.member = duties[actor.id].members[place]
            if actor.out[actor.member] == ABLE:
                actor.action = order.action
                continue
            actor.bonus = 0
            if table.telling:
                table.tell(OrderLost(actor.id, actor.member, order.action))
