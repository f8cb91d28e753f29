"""Step 2: roll each order's pool."""

from game.rules.dice import Roll, is_chance_die, roll_pool
from game.rules.events import DiceRolled
from game.rules.pool import gather
from game.rules.questions import Answer
from game.rules.turn_state import TurnState


def roll(turn: TurnState) -> None:
    rolling = []
    for squadron in turn.squadrons:
        assert squadron.plan is not None
        for unit in squadron.units:
            if unit.action:
                led = squadron.plan.duties[unit.id].led
                unit.pool = gather(unit.stats, squadron.order, unit.member, led, unit.bank, unit.bonus, squadron.band)
                unit.bank -= unit.pool.bank
                unit.bonus = 0
                rolling.append(unit)
    typed = {}
    if turn.referee:
        typed = {unit: turn.referee.ask("order", unit.side, unit.id, unit.member, sum(unit.pool)) for unit in rolling}
        turn.referee.wait_for("order")
    for unit in rolling:
        size = sum(unit.pool)
        rolled = typed_or_rolled(turn, size, typed[unit]) if typed else roll_pool(turn.rules, turn.dice, size)
        unit.rolled = unit.left = rolled.successes
        if turn.telling and unit.action:
            turn.tell(DiceRolled(unit.id, unit.member, unit.action, unit.victim.id, unit.pool, rolled))


def typed_or_rolled(turn: TurnState, size: int, successes: Answer) -> Roll:
    """The successes that a person rolled with real dice or, with none given, the game's own roll."""
    return (
        roll_pool(turn.rules, turn.dice, size) if successes is None else Roll((), int(successes), is_chance_die(size))
    )
