"""After a turn that did not end the battle: reinforcements take their stations for the next."""

from game.rules.battle import Board
from game.rules.events import ArrivalAnnounced, SquadronArrived
from game.rules.free_spots import entry_spot
from game.rules.turn_state import TurnState


def arrive(turn: TurnState, board: Board) -> Board:
    arena, squadrons = board.arena, list(board.squadrons)
    for squadron in board.squadrons:
        if not squadron.awaited:
            continue
        after = arena.arrives_after.get(squadron.id)
        if arena.arrives_on.get(squadron.id) == board.turn + 1 or (after is not None and board.squadrons[after].gone):
            station = entry_spot(
                board.rules, arena, squadron.station, [each.station for each in squadrons if each.units]
            )
            squadrons[squadron.id] = squadron._replace(station=station, units=squadron.awaited, awaited=())
            if turn.telling:
                turn.tell(SquadronArrived(squadron.id, station))
    if turn.telling:
        turn.events += [ArrivalAnnounced(each.id, each.station, board.turn + 2) for each in board.announced]
    return board._replace(squadrons=tuple(squadrons))
