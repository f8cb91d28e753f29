"""After the moves: a squadron that has withdrawn for long enough leaves the battle."""

from game.rules.events import SquadronWithdrew, Withdrawing
from game.rules.ranges import band_between
from game.rules.turn_state import SquadronInTurn, TurnState


def withdraw(turn: TurnState) -> None:
    if not turn.rules.withdraw_turns:
        return
    present = [squadron for squadron in turn.squadrons if squadron.units]
    for squadron in present:
        ordered = squadron.order.withdraws and squadron.id not in turn.board.arena.anchored
        squadron.withdrawing = squadron.withdrawing + 1 if ordered and _is_clear(turn, squadron, present) else 0
    for squadron in present:
        if squadron.withdrawing >= turn.rules.withdraw_turns:
            squadron.withdrawn = tuple([unit.frozen() for unit in squadron.units])
            squadron.units, squadron.orders_left, squadron.plan, squadron.withdrawing = [], 0, None, 0
            if turn.telling:
                turn.tell(SquadronWithdrew(squadron.id))
        elif squadron.withdrawing and turn.telling:
            turn.tell(Withdrawing(squadron.id, turn.rules.withdraw_turns - squadron.withdrawing))


def _is_clear(turn: TurnState, squadron: SquadronInTurn, present: list[SquadronInTurn]) -> bool:
    enemies, farthest = [each for each in present if each.side != squadron.side], turn.rules.farthest_band
    return all(band_between(turn.rules, squadron.station, enemy.station) == farthest for enemy in enemies)
