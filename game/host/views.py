"""What a seat may know. Nothing here holds the seed, the dice, or an enemy's order that is yet to be revealed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.host.seats import Seat
from game.rules.battle import Battle, Board, Duty, Plan
from game.rules.events import Answered, Edited
from game.rules.orders import Script
from game.rules.questions import Question
from game.rules.scenario import Scenario
from game.rules.steps.plot import plan_for
from game.rules.turn import Turn


class SeatView(NamedTuple):
    """The present. Scripts and plans are by squadron number, and are the seat's own."""

    seat: Seat
    board: Board
    """After the last turn that was played to its end."""
    awaited: Sequence[Seat]
    to_plot: Sequence[int]
    """The squadrons for which the seat must commit a script."""
    questions: Sequence[Question]
    """The open ones that the seat may answer."""
    plans: Mapping[int, Plan]
    committed: Mapping[int, Script]
    """For the coming turn."""
    last_scripts: Mapping[int, Script]
    delegated: frozenset[int]
    luck: int
    """A seed for hints and stock Speeches. It is new each turn."""


class Undoable(NamedTuple):
    """What the game master could take back now."""

    change: Edited | None
    answer: Answered | None
    turns: Sequence[int]
    """The latest first."""


def public_scenario(scenario: Scenario) -> Scenario:
    """Without its seed, or the orders that a `script` captain will play."""
    first, second = (
        replace(side, squadrons=tuple(replace(each, orders=()) for each in side.squadrons)) for side in scenario.sides
    )
    return replace(scenario, seed=None, sides=(first, second))


def turn_seen_by(seat: Seat, turn: Turn, scripts: Mapping[int, Script]) -> Turn:
    """`before.plans` become the plans that were played in the turn, and anyone else's stop at its order.

    An order that has been played has the words and the move that its member chose.
    """
    before, after, plans = turn.before.board, turn.after.board, []
    for squadron, plan in zip(before.squadrons, turn.before.plans, strict=True):
        if (script := scripts.get(squadron.id)) and script.orders:
            plan = plan_for(before, squadron.id, script)
        if plan:
            already_played = len(plan.orders) - squadron.orders_left if squadron.orders_left else 0
            as_played = after.squadrons[squadron.id].revealed[len(squadron.revealed) - already_played :]
            plan = plan._replace(orders=as_played + plan.orders[len(as_played) :])
            if not seat.knows_secrets_of(squadron.side):
                plan = _first_orders(plan, already_played + 1)
        plans.append(plan)
    return Turn(Battle(before, tuple(plans)), Battle(after, (None,) * len(plans)), list(turn.events), turn.questions)


def _first_orders(plan: Plan, count: int) -> Plan:
    duties = {unit: Duty(duty.members[:count], duty.led) for unit, duty in plan.duties.items()}
    return Plan(plan.orders[:count], duties)
