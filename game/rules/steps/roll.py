"""Step 2: roll each order's pool."""

from typing import cast

from game.rules.battle import Unit
from game.rules.dice import Roll, is_chance_die, roll_pool
from game.rules.events import DiceRolled
from game.rules.modifiers import total
from game.rules.pool import gather
from game.rules.questions import Answer
from game.rules.salience import Point, point_dice, side_points, unit_points
from game.rules.turn_state import TurnState, UnitInTurn


def roll(turn: TurnState) -> None:
    rolling: list[UnitInTurn] = []
    points: dict[int, list[Point]] = {}
    for squadron in turn.squadrons:
        assert squadron.plan is not None
        plain = not (squadron.stats.modified or turn.rules.spill_fire or turn.rules.speech == "salient")
        for unit in squadron.units:
            if unit.action:
                led = squadron.plan.duties[unit.id].led
                band, extra = squadron.band, 0
                if not plain:
                    _name_dice(turn, unit, unit.action, points)
                    band, extra = turn.view_from(unit)[0].band, total(unit.named)
                unit.pool = gather(unit.stats, squadron.order, unit.member, led, unit.bank, unit.bonus, band, extra)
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
            victim = unit.victim.id if unit.victim else None
            turn.tell(DiceRolled(unit.id, unit.member, unit.action, victim, unit.pool, rolled, unit.named))


def _name_dice(turn: TurnState, unit: UnitInTurn, action: str, points: dict[int, list[Point]]) -> None:
    """`points` keeps the salient points that a whole side shares."""
    unit.named = turn.modifiers_on(unit, unit.member, action)
    if unit.rule.spoken and turn.rules.speech == "salient":
        if unit.side not in points:
            points[unit.side] = side_points(turn.board, unit.side)
        unit.named = point_dice(turn.rules, unit_points(unit.stats, cast(Unit, unit)) + points[unit.side]) + unit.named


def typed_or_rolled(turn: TurnState, size: int, successes: Answer) -> Roll:
    """The successes that a person rolled with real dice or, with none given, the game's own roll."""
    return (
        roll_pool(turn.rules, turn.dice, size) if successes is None else Roll((), int(successes), is_chance_die(size))
    )
