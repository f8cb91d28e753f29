"""Step 1: plot where a script has run out, aim, and reveal."""

from collections.abc import Mapping
from operator import attrgetter

from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Duty, Plan
from game.rules.crew import ABLE, assign
from game.rules.events import OrderLost, OrderRevealed, Retargeted, ScriptPlotted
from game.rules.legality import IllegalScriptError, objection
from game.rules.orders import Script
from game.rules.ranges import band_between
from game.rules.turn_state import SquadronInTurn, TurnState

WEAKEST_FIRST = attrgetter("hull", "disposition")


def plan_for(board: Board, squadron: int, script: Script) -> Plan:
    """Name each unit's members for a script, from those able now."""
    crew = board.stats[squadron].crew
    actions = tuple([order.action for order in script.orders])
    named = tuple([order.member for order in script.orders])
    units = board.squadrons[squadron].units
    return Plan(script.orders, {unit.id: Duty(assign(crew, unit.out, actions, named), unit.led) for unit in units})


def plot(turn: TurnState, scripts: Mapping[int, Script]) -> None:
    waiting = [squadron for squadron in turn.squadrons if not squadron.orders_left]
    if not waiting and not scripts:
        return
    if scripts.keys() != {squadron.id for squadron in waiting}:
        needed = [squadron.id for squadron in waiting]
        raise IllegalScriptError(f"Scripts are needed for squadrons {needed}, not {sorted(scripts)}.")
    for squadron in waiting:
        _adopt(turn, squadron, scripts[squadron.id])


def _adopt(turn: TurnState, squadron: SquadronInTurn, script: Script) -> None:
    if reason := objection(turn.board, squadron.id, script):
        raise IllegalScriptError(reason)
    squadron.aim, squadron.focus, squadron.orders_left = script.target, script.focus, len(script.orders)
    squadron.plan = plan_for(turn.board, squadron.id, script) if script.orders else None
    if turn.telling:
        band = turn.board.band(squadron.id, script.target)
        turn.tell(ScriptPlotted(squadron.id, script.target, script.focus, band, len(script.orders)))


def aim(turn: TurnState) -> None:
    """Give each squadron a target that remains, and each unit its one victim."""
    for squadron in turn.squadrons:
        if squadron.aim is None or not turn.all_squadrons[squadron.aim].units:
            squadron.aim = turn.board.nearest_enemy(squadron.id)
            if turn.telling:
                turn.tell(Retargeted(squadron.id, squadron.aim))
        squadron.target = turn.all_squadrons[squadron.aim]
        squadron.band = band_between(turn.rules, squadron.station, squadron.target.station)
        victims = squadron.target.units
        if len(victims) > 1:
            victims = sorted(victims, key=WEAKEST_FIRST)
        for place, unit in enumerate(squadron.units):
            unit.victim = victims[place // squadron.focus % len(victims)]


def reveal(turn: TurnState) -> None:
    for squadron in turn.squadrons:
        assert squadron.plan is not None
        orders, duties = squadron.plan
        place = len(orders) - squadron.orders_left
        squadron.order = order = orders[place]
        rule = ACTION_RULES[order.action]
        squadron.orders_left -= 1
        squadron.revealed += (order,)
        if turn.telling:
            turn.tell(OrderRevealed(squadron.id, order, place + 1, len(orders)))
        for unit in squadron.units:
            unit.member = duties[unit.id].members[place]
            if unit.out[unit.member] == ABLE:
                unit.action, unit.rule = order.action, rule
                continue
            unit.bonus = 0
            if turn.telling:
                turn.tell(OrderLost(unit.id, unit.member, order.action))
