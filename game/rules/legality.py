"""Whether a script may be plotted, and if not, why."""

from game import limits
from game.rules.actions import ACTION_RULES, a_or_an
from game.rules.battle import Board
from game.rules.orders import Order, Script
from game.rules.ruleset import Ruleset
from game.rules.speech import LETTERS_IN_A_DETAIL, details_of
from game.rules.terms import ALL_MOVES
from game.text import counted, dice


class IllegalScriptError(ValueError):
    pass


def lacks_words(rules: Ruleset, order: Order) -> bool:
    """Whether it is a Speech without a detail. One that a person counts needs none, as it may be spoken aloud."""
    return ACTION_RULES[order.action].spoken and rules.speech != "counted" and not details_of(rules, order.words)


def move_objection(rules: Ruleset, order: Order) -> str | None:
    """Why these rules do not have the order's move."""
    if order.move == "withdraw" and not rules.withdraw_turns:
        return f"there is no withdrawal under {rules.name}; use rules that set withdraw_turns, such as tactical"
    if order.to is None:
        return None
    if not rules.move_distance:
        return f"a move cannot be to a point under {rules.name}; use rules that set move_distance, such as tactical"
    if not ACTION_RULES[order.action].moves or order.move != "hold":
        return "a point takes the place of a Maneuver's move; give one or the other, and only to a Maneuver"
    if len(order.to) != 2 or any(type(each) is not int or abs(each) > limits.COORDINATE for each in order.to):
        return f"a point is two whole numbers from {-limits.COORDINATE:,} to {limits.COORDINATE:,}"
    return None


def objection(board: Board, squadron: int, script: Script) -> str | None:
    """Why the squadron may not plot this script, or `None` if it may.

    Members are not judged here: a unit for which they are not legal falls back on its own choice.
    """
    target, orders, focus = script
    if not 0 <= target < len(board.squadrons) or board.squadrons[target].side == board.squadrons[squadron].side:
        return "The target must be an enemy squadron."
    enemy = board.squadrons[target]
    if not enemy.units and enemy not in board.targets_for(board.squadrons[squadron].side):
        return (
            f"{board.stats[target].name} {'is yet to arrive' if enemy.awaited else 'is gone'}: choose another target."
        )
    if not 1 <= focus <= limits.UNITS_A_SQUADRON:
        return f"Focus must be from 1 to {limits.UNITS_A_SQUADRON}."
    length = board.script_length(squadron, target)
    if len(orders) != length:
        return f"A script at {board.band(squadron, target).title()} has {counted(length, 'order')}, not {len(orders)}."
    leadership = 0
    for number, order in enumerate(orders, 1):
        if order.action not in ACTION_RULES or order.move not in ALL_MOVES:
            return f"Order {number} has an unknown action or move."
        if (order.to or order.move == "withdraw") and (reason := move_objection(board.rules, order)):
            return f"Order {number}: {reason}."
        if order.leadership < 0 or order.bank < 0:
            return f"Order {number} cannot take fewer than 0 leadership or banked dice."
        if len(order.words) > limits.SPEECH:
            return f"Order {number}: a Speech has at most {limits.SPEECH} characters."
        if lacks_words(board.rules, order):
            needs = f"needs a detail, a phrase of {LETTERS_IN_A_DETAIL} letters or more"
            return f"Order {number}: {a_or_an(order.action)} {needs}."
        leadership += order.leadership
    if leadership > board.stats[squadron].leadership:
        return f"Leadership {board.stats[squadron].leadership} cannot give a script {dice(leadership)}."
    return None
