"""Step 7: movers go one by one, and the best pilot has the last word."""

from typing import cast

from game.rules.actions import ACTION_RULES
from game.rules.events import RouteFlown, SquadronMoved
from game.rules.moves import heading_for, landing, reach_of
from game.rules.ranges import band_between, shifted
from game.rules.referee import Referee
from game.rules.terms import Move, Station
from game.rules.turn_state import SquadronInTurn, TurnState


def fly_routes(turn: TurnState) -> None:
    """Those on routes go first, in list order."""
    for number, route in turn.board.arena.routes.items():
        squadron = turn.all_squadrons[number]
        if not squadron.units:
            continue
        origin, squadron.flown = squadron.station, min(route.length, squadron.flown + route.speed)
        goal = route.point_at(squadron.flown)
        squadron.station = landing(turn.rules, turn.board.arena, origin, goal, None, _others(turn, squadron))
        if turn.telling and squadron.station != origin:
            turn.tell(RouteFlown(number, origin, squadron.station))


def move(turn: TurnState) -> None:
    movers: dict[int, list[SquadronInTurn]] = {}
    for squadron in turn.squadrons:
        if ACTION_RULES[squadron.order.action].moves and squadron.units and _has_somewhere_to_go(turn, squadron):
            successes = max([unit.left for unit in squadron.units])
            if successes:
                movers.setdefault(successes, []).append(squadron)
    if not movers:
        return
    if turn.referee and (turn.rules.move_after_roll or turn.referee.has_answered("move")):
        _steer(turn.referee, [squadron for tied in movers.values() for squadron in tied])
    for successes, tied in sorted(movers.items()):
        while tied:
            _go(turn, tied.pop(turn.draw_lot(len(tied), tied[0].units[0])), successes)


def _has_somewhere_to_go(turn: TurnState, squadron: SquadronInTurn) -> bool:
    """A move by bands needs its target."""
    if squadron.id in turn.board.arena.anchored:
        return False
    return bool(squadron.target.units or squadron.target.awaited or squadron.order.to or squadron.order.withdraws)


def _others(turn: TurnState, squadron: SquadronInTurn) -> list[Station]:
    return [other.station for other in turn.squadrons if other.units and other is not squadron]


def _steer(referee: Referee, movers: list[SquadronInTurn]) -> None:
    """A move that a person chooses after the roll takes the place of the plotted one."""
    for squadron in movers:
        pilot = max(squadron.units, key=lambda unit: unit.left)
        if chosen := referee.ask("move", squadron.side, pilot.id, pilot.member):
            squadron.order = squadron.order._replace(move=cast(Move, chosen), to=None)
            squadron.revealed = (*squadron.revealed[:-1], squadron.order)
    referee.wait_for("move")


def _go(turn: TurnState, squadron: SquadronInTurn, successes: int) -> None:
    rules, arena, order = turn.rules, turn.board.arena, squadron.order
    origin, target, others = squadron.station, squadron.target, _others(turn, squadron)
    enemies = [each.station for each in turn.squadrons if each.units and each.side != squadron.side]
    headed_for = heading_for(rules, order, origin, target.station, squadron.band, others, enemies)
    reach = reach_of(rules, successes)
    squadron.station = landing(rules, arena, origin, headed_for, reach, others)
    if turn.telling:
        goal = band_between(rules, order.to, target.station) if order.to else shifted(rules, squadron.band, order.move)
        moved = origin, squadron.station, band_between(rules, squadron.station, target.station)
        limited = None if reach is None else headed_for, reach
        turn.tell(SquadronMoved(squadron.id, target.id, order.move, successes, goal, *moved, *limited))
