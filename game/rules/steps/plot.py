"""Step 1: plot where a script has run out, and reveal."""

from collections.abc import Mapping

from game.rules.actions import ACTION_RULES, usual_action
from game.rules.battle import Board, Duty, Plan
from game.rules.crew import ABLE, assign
from game.rules.events import AttackBlocked, OrderLost, OrderRevealed, ScriptPlotted
from game.rules.legality import IllegalScriptError, objection
from game.rules.orders import Order, Script
from game.rules.referee import Referee
from game.rules.turn_state import SquadronInTurn, TurnState


def plan_for(board: Board, squadron: int, script: Script) -> Plan:
    """Name each unit's members for a script, from those able now."""
    crew, naming = board.stats[squadron].crew, board.rules.naming
    actions = tuple([order.action for order in script.orders])
    named = tuple([order.member for order in script.orders])
    units = board.squadrons[squadron].units
    return Plan(
        script.orders, {unit.id: Duty(assign(crew, unit.out, actions, named, naming), unit.led) for unit in units}
    )


def plot(turn: TurnState, scripts: Mapping[int, Script]) -> None:
    waiting = [squadron for squadron in turn.squadrons if not squadron.orders_left]
    if not waiting and not scripts:
        return
    needed = [squadron.id for squadron in waiting if squadron.id not in turn.board.arena.routes]
    if scripts.keys() != set(needed):
        raise IllegalScriptError(f"Scripts are needed for squadrons {needed}, not {sorted(scripts)}.")
    for squadron in waiting:
        _adopt(turn, squadron, scripts.get(squadron.id) or _only_evading(turn.board, squadron.id))


def _only_evading(board: Board, squadron: int) -> Script:
    """The script of a squadron on a route."""
    target = board.nearest_enemy(squadron)
    return Script(target, (Order(usual_action("restores")),) * board.script_length(squadron, target))


def _adopt(turn: TurnState, squadron: SquadronInTurn, script: Script) -> None:
    if reason := objection(turn.board, squadron.id, script):
        raise IllegalScriptError(reason)
    squadron.aim, squadron.focus, squadron.orders_left = script.target, script.focus, len(script.orders)
    squadron.plan = plan_for(turn.board, squadron.id, script) if script.orders else None
    if turn.telling:
        band = turn.board.band(squadron.id, script.target)
        turn.tell(ScriptPlotted(squadron.id, script.target, script.focus, band, len(script.orders)))


def reveal(turn: TurnState) -> None:
    for squadron in turn.squadrons:
        assert squadron.plan is not None
        orders, duties = squadron.plan
        place = len(orders) - squadron.orders_left
        squadron.order = order = orders[place]
        rule = ACTION_RULES[order.action]
        if turn.referee and rule.spoken:
            squadron.order = order = _as_spoken(turn.referee, squadron, place)
        squadron.orders_left -= 1
        squadron.revealed += (order,)
        if turn.telling:
            turn.tell(OrderRevealed(squadron.id, order, place + 1, len(orders)))
        for unit in squadron.units:
            unit.member = duties[unit.id].members[place]
            is_able = unit.out[unit.member] == ABLE
            if is_able and (unit.victim or not rule.strikes):
                unit.action, unit.rule = order.action, rule
                continue
            unit.bonus = 0
            if turn.telling and is_able:
                turn.tell(AttackBlocked(unit.id, unit.member, squadron.target.id))
            elif turn.telling:
                turn.tell(OrderLost(unit.id, unit.member, order.action))


def _as_spoken(referee: Referee, squadron: SquadronInTurn, place: int) -> Order:
    """The speaker's own words take the place of the plotted ones. The first who is able speaks for a squadron."""
    assert squadron.plan is not None
    for unit in squadron.units:
        member = squadron.plan.duties[unit.id].members[place]
        if unit.out[member] == ABLE:
            words = referee.ask("words", unit.side, unit.id, member, words=squadron.order.words)
            squadron.speaking = referee.is_open("words")
            return squadron.order if words is None else squadron.order._replace(words=str(words))
    return squadron.order
