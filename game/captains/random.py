"""`random`: every choice made uniformly. The floor that the other captains are measured against."""

from collections.abc import Sequence

from game.captains.captain import Luck
from game.captains.speeches import stock_speech
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board
from game.rules.orders import WHOLE_BANK, Order, Script
from game.rules.terms import MOVES
from game.rules.view import View

DETAILS = 3


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    enemies = [enemy.id for enemy in view.board.targets_for(view.side)]
    return {squadron: _script(view.board, squadron, luck.pick(enemies), luck) for squadron in squadrons}


def _script(board: Board, squadron: int, target: int, luck: Luck) -> Script:
    places = range(board.script_length(squadron, target))
    if not places:
        return Script(target)
    led = [luck.pick(places) for _ in range(board.stats[squadron].leadership)]
    orders = []
    for place in places:
        action = luck.pick(list(ACTION_RULES))
        rule = ACTION_RULES[action]
        order = Order(action, leadership=led.count(place), bank=0 if rule.banks else WHOLE_BANK)
        if rule.moves:
            order = order._replace(move=luck.pick(MOVES))
        if rule.spoken:
            order = order._replace(words=stock_speech(board, squadron, target, DETAILS, luck))
        orders.append(order)
    return Script(target, tuple(orders))
