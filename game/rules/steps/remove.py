"""Step 5: remove the destroyed, then the broken."""

from game.rules.events import UnitRemoved
from game.rules.terms import Fate
from game.rules.turn_state import TurnState, UnitInTurn


def remove(turn: TurnState) -> None:
    destroyed, broken = [], []
    for unit in turn.units:
        if turn.rules.volleys and not unit.hull:
            destroyed.append(unit)
        elif turn.rules.crews and not unit.disposition:
            broken.append(unit)
    if destroyed or broken:
        take_off(turn, destroyed, "destroyed")
        take_off(turn, broken, "broken")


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
