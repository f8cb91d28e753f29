"""Step 2: roll each order's pool."""

from typing import cast

from game.rules.battle import Unit
from game.rules.dice import Roll, is_chance_die, roll_pool
from game.rules.events import DiceRolled
from game.rules.modifiers import total
from game.rules.pool import gather
from game.rules.questions import BEFORE_THE_DICE, Answer, Kind
from game.rules.referee import Referee
from game.rules.ruleset import Ruleset
from game.rules.salience import Point, point_dice, side_points, unit_points
from game.rules.turn_state import SquadronInTurn, TurnState, UnitInTurn


def roll(turn: TurnState) -> None:
    rolling: list[UnitInTurn] = []
    points: dict[int, list[Point]] = {}
    typed: dict[UnitInTurn, Answer] = {}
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
                rolling.append(unit)
        if turn.referee:
            typed |= _ask_about(turn.referee, turn.rules, squadron)
    if turn.referee:
        turn.referee.wait_for(*BEFORE_THE_DICE)
    for unit in rolling:
        unit.bank -= unit.pool.bank
        unit.bonus = 0
        size = sum(unit.pool)
        rolled = typed_or_rolled(turn, size, typed[unit]) if typed else roll_pool(turn.rules, turn.dice, size)
        unit.rolled = unit.left = rolled.successes
        if turn.telling and unit.action:
            victim = unit.victim.id if unit.victim else None
            turn.tell(DiceRolled(unit.id, unit.member, unit.action, victim, unit.pool, rolled, unit.named))


def _ask_about(referee: Referee, rules: Ruleset, squadron: SquadronInTurn) -> dict[UnitInTurn, Answer]:
    """People settle each pool, and then may roll it. Gives the successes that were rolled with real dice."""

    def ask(kind: Kind, unit: UnitInTurn, size: int, ready: bool) -> Answer:
        about = unit.side, unit.id, unit.member, size
        return referee.ask(kind, *about, pool=unit.pool, modifiers=unit.named, words=squadron.order.words, ready=ready)

    units, typed = [unit for unit in squadron.units if unit.action], {}
    if units and units[0].rule.spoken and rules.speech == "counted":
        counted = ask("details", units[0], rules.most_details, not squadron.speaking)
        squadron.speaking |= referee.is_open("details")
        if counted is not None:
            for unit in units:
                unit.pool = unit.pool._replace(skill=int(counted))
    for unit in units:
        ready = not squadron.speaking
        if rules.bank_at_roll and unit.bank:
            if (spent := ask("bank", unit, unit.bank, ready)) is not None:
                unit.pool = unit.pool._replace(bank=int(spent))
            ready &= not referee.is_open("bank")
        typed[unit] = ask("order", unit, sum(unit.pool), ready)
    return typed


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
