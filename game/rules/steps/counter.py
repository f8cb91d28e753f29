"""Step 3: subtract each counter's successes. `ACTION_RULES` says what counters what."""

from game.rules.events import Countered
from game.rules.sums import left_after
from game.rules.turn_state import TurnState, UnitInTurn


def counter(turn: TurnState) -> None:
    """A unit loses the rolled successes of the strongest counter aimed at it. Then guards use what they have left."""
    strongest: dict[UnitInTurn, UnitInTurn] = {}
    guarded_against = []
    for unit in turn.units:
        victim = unit.victim
        if not unit.action or not victim or not victim.action:
            continue
        if victim.rule.guards and unit.rule.countered_by == victim.action:
            guarded_against.append((unit, victim))
        aimed_counter = victim.rule.countered_by == unit.action and not unit.rule.guards
        if aimed_counter and unit.rolled > strongest.setdefault(victim, unit).rolled:
            strongest[victim] = unit
    for victim, unit in strongest.items():
        _subtract(turn, victim, unit, unit.rolled)
    for unit, victim in guarded_against:
        _subtract(turn, unit, victim, victim.left)


def _subtract(turn: TurnState, unit: UnitInTurn, by: UnitInTurn, successes: int) -> None:
    unit.left = left_after(unit.rolled, successes)
    if turn.telling and unit.action:
        turn.tell(Countered(unit.id, unit.action, by.id, unit.rolled, successes, unit.left))
