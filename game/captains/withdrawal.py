"""When a squadron does better to leave the battle than to fight on."""

from game.captains.ship_values import ShipValues
from game.rules.actions import usual_action
from game.rules.battle import Board
from game.rules.orders import WHOLE_BANK, Order, Script
from game.rules.terms import other_side

HOPELESS = 0.3
"""Of the enemy's strength. Fighting power goes with the square of it."""
MAULED = 0.55
"""The share of its hull, or of its nerve, below which a squadron is taken to be in danger."""


def should_withdraw(values: ShipValues, squadron: int) -> bool:
    """To deny the enemy its prize, to keep safe what must be protected, or to save the ships of a lost battle."""
    board = values.board
    if not board.rules.withdraw_turns or not board.rules.crews or squadron in board.arena.anchored:
        return False
    side, tasks = board.squadrons[squadron].side, [task for task in board.tasks if task.state == "open"]
    odds = values.strength[side] / values.strength[other_side(side)]
    in_danger = _condition(board, squadron) < MAULED
    others_stay = any(not each.gone for each in board.squadrons if each.side == side and each.id != squadron)
    named_by = {task.objective.kind for task in tasks if task.squadron == squadron}
    if others_stay and "reach" not in named_by and named_by & {"destroy", "protect"}:
        return in_danger or odds < HOPELESS
    still_hoping = any(task.side == side or task.objective.kind != "protect" for task in tasks) or any(
        each.awaited for each in board.squadrons if each.side == side
    )
    bloodied = in_danger or any(each.lost for each in board.squadrons if each.side == side)
    return odds < HOPELESS and bloodied and not still_hoping


def _condition(board: Board, squadron: int) -> float:
    """From 1 for a squadron that is whole and steady, down to 0."""
    stats, units = board.stats[squadron], board.squadrons[squadron].units
    shares = [
        min(unit.hull / stats.full_hull if stats.full_hull else 1, unit.disposition / stats.full_disposition)
        for unit in units
    ]
    return sum(shares) / len(stats.units)


def withdrawal(board: Board, squadron: int) -> Script:
    """It faces the nearest enemy, and puts all that it has behind the first move."""
    target, led = board.nearest_enemy(squadron), any(unit.led for unit in board.squadrons[squadron].units)
    order = Order(usual_action("moves"), move="withdraw", bank=WHOLE_BANK)
    first = order._replace(leadership=board.stats[squadron].leadership if led else 0)
    return Script(target, (first, *[order] * (board.script_length(squadron, target) - 1)))
