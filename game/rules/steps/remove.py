"""Step 5: remove the destroyed, then the broken."""

from game.rules.events import UnitRemoved
from game.rules.terms import Fate
from game.rules.turn_state import TurnState, UnitInTurn


def remove(turn: TurnState) -> None:
    if turn.rules.volleys:
        take_off(turn, [unit for unit in turn.units if not unit.hull], "destroyed")
    if turn.rules.crews:
        take_off(turn, [unit for unit in turn.units if not unit.disposition and not unit.fate], "broken")


def take_off(turn: TurnState, units: list[UnitInTurn], fate: Fate) -> None:
    if not units:
        return
    for unit in units:
        unit.fate = fate
        if turn.telling:
            turn.tell(UnitRemoved(unit.id, fate))
    for squadron in turn.squadrons:
        squadron.lost += tuple(unit.frozen() for unit in squadron.units if unit.fate)
        squadron.units = [unit for unit in squadron.units if not unit.fate]
        if not squadron.units:
            squadron.orders_left, squadron.plan = 0, None
