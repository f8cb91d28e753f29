"""Step 7: movers go one by one, and the best pilot has the last word."""

from typing import cast

from game.rules.actions import ACTION_RULES
from game.rules.events import SquadronMoved
from game.rules.questions import Referee
from game.rules.ranges import band_between, destination, shifted
from game.rules.terms import Move
from game.rules.turn_state import SquadronInTurn, TurnState


def move(turn: TurnState) -> None:
    movers: dict[int, list[SquadronInTurn]] = {}
    for squadron in turn.squadrons:
        if ACTION_RULES[squadron.order.action].moves and squadron.units and squadron.target.units:
            successes = max([unit.left for unit in squadron.units])
            if successes:
                movers.setdefault(successes, []).append(squadron)
    if not movers:
        return
    if turn.referee:
        _steer(turn.referee, [squadron for tied in movers.values() for squadron in tied])
    for successes, tied in sorted(movers.items()):
        while tied:
            _go(turn, tied.pop(turn.draw_lot(len(tied), tied[0].units[0])), successes)


def _steer(referee: Referee, movers: list[SquadronInTurn]) -> None:
    """A move that a person chooses after the roll takes the place of the plotted one."""
    for squadron in movers:
        pilot = max(squadron.units, key=lambda unit: unit.left)
        if chosen := referee.ask("move", squadron.side, pilot.id, pilot.member):
            squadron.order = squadron.order._replace(move=cast(Move, chosen))
    referee.wait_for("move")


def _go(turn: TurnState, squadron: SquadronInTurn, successes: int) -> None:
    origin, target = squadron.station, squadron.target
    goal = shifted(turn.rules, squadron.band, squadron.order.move)
    others = [other.station for other in turn.squadrons if other.units and other is not squadron]
    squadron.station = destination(turn.rules, origin, target.station, goal, others)
    if turn.telling:
        band = band_between(turn.rules, squadron.station, target.station)
        turn.tell(
            SquadronMoved(squadron.id, target.id, squadron.order.move, successes, goal, origin, squadron.station, band)
        )
