"""`cadet`: rules of thumb that a new player could follow, and learn to beat.

1. Shoot at whoever you can see and hurt fastest, or an objective names, with just enough ships on each victim.
2. Maneuver to where an objective calls you or, with none, towards your weapon's best band. Go round what hides them.
3. If the crew is shaken, Evade.
4. With time in hand, make a Speech; now and then, Maneuver to set up a shot.
5. Otherwise Attack, and put the leadership and the bank behind the best gunner.
"""

import math
from collections.abc import Sequence

from game.captains.captain import Luck
from game.captains.speeches import stock_speech
from game.rules.actions import ACTION_RULES, Trait, usual_action
from game.rules.battle import Board
from game.rules.crew import assign
from game.rules.gunnery import mean_damage
from game.rules.orders import WHOLE_BANK, Order, Script
from game.rules.progress import calls_for
from game.rules.ranges import distance_squared, move_towards_best
from game.rules.terms import Move, Station
from game.rules.view import View

USUAL_SUCCESSES = 2.5


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    return {squadron: _script(view.board, squadron, luck) for squadron in squadrons}


def _script(board: Board, squadron: int, luck: Luck) -> Script:
    enemies = [enemy.id for enemy in board.targets_for(board.squadrons[squadron].side)]
    nearest = board.nearest_enemy(squadron)
    named = [task.squadron for task in board.tasks if task.state == "open"]

    def appeal(enemy: int) -> tuple[bool, bool, float]:
        gain = _harm(board, squadron, enemy) * _worth(board, enemy) * (1 + (enemy == nearest))
        return _can_see(board, squadron, enemy), enemy in named, gain

    target = max(enemies, key=appeal)
    harm = _harm(board, squadron, target)
    focus = min(len(board.squadrons[squadron].units), math.ceil(1 / harm)) if harm else 1
    if not board.rules.crews:
        return Script(target, focus=focus)
    return Script(target, _backed(board, squadron, _orders(board, squadron, target, luck)), focus)


def _can_see(board: Board, squadron: int, enemy: int) -> bool:
    return not board.arena.blocks(board.squadrons[squadron].station, board.squadrons[enemy].station)


def _errand(board: Board, squadron: int, target: int) -> Station | None:
    """The point that it should make for before all else, if there is one."""
    own, rule = board.squadrons[squadron], board.rules.move_distance
    if not rule:
        return None
    places = [task.objective for task in board.tasks if calls_for(board, task, squadron)]
    if any(each.covers(own.station) for each in places):
        return own.station
    if points := [each.at for each in places if each.at]:
        return min(points, key=lambda point: distance_squared(own.station, point))
    if _can_see(board, squadron, target):
        return None
    ahead = complex(*board.squadrons[target].station) - complex(*own.station)
    aside = complex(*own.station) + ahead / abs(ahead) * (0.6 + 0.8j) * rule.most
    return round(aside.real), round(aside.imag)


def _harm(board: Board, squadron: int, enemy: int) -> float:
    """The share of one enemy unit that one Attack takes, at most 1."""
    units, stats = board.squadrons[enemy].survivors, board.stats[enemy]
    volleys = USUAL_SUCCESSES if board.rules.crews else 1
    nerve = sum(unit.disposition for unit in units) / len(units)
    if not board.rules.volleys:
        return min(1, volleys / nerve)
    left = sum(unit.hull for unit in units) / len(units)
    if board.rules.crews:
        left = min(left, nerve * stats.full_hull / board.rules.sections)
    return min(1, volleys * mean_damage(board.stats[squadron].volley(stats)) / left)


def _worth(board: Board, enemy: int) -> int:
    return 1 + sum(board.stats[enemy].design.weapons.values())


def _orders(board: Board, squadron: int, target: int, luck: Luck) -> list[Order]:
    stats, unit = board.stats[squadron], board.squadrons[squadron].units[0]
    length = board.script_length(squadron, target)
    shaken = stats.full_disposition - unit.disposition
    move = move_towards_best(stats.range_dice, board.band(squadron, target))

    def order_that(trait: Trait, move: Move = "hold") -> Order:
        action = usual_action(trait)
        if ACTION_RULES[action].spoken:
            return Order(action, move=move, words=stock_speech(board, squadron, target, board.rules.most_details, luck))
        return Order(action, move=move)

    errand = _errand(board, squadron, target)
    if errand and errand != board.squadrons[squadron].station:
        going = [order_that("moves")._replace(to=errand)] * ((length + 1) // 2 if length > 1 else 0)
        return going + [order_that("strikes")] * (length - len(going))
    move = "hold" if errand else move
    others = []
    if shaken >= 3 or stats.faces_saves(unit.disposition) or (shaken and luck.random() < 0.4):
        others.append(order_that("restores"))
    if luck.random() < (0.8 if move != "hold" else 0.25):
        others.append(order_that("moves", move))
    if length > 2 and not unit.bank and shaken < 3 and luck.random() < 0.45:
        others.insert(0, order_that("banks"))
    others = others[: length - 1]
    attacks = [order_that("strikes")] * (length - len(others))
    early = 1 if len(attacks) > 1 and luck.random() < 0.5 else 0
    return attacks[:early] + others + attacks[early:]


def _backed(board: Board, squadron: int, orders: list[Order]) -> tuple[Order, ...]:
    """The bank goes to the best gunner's Attack, and so does the leadership unless the range must change."""
    stats, unit = board.stats[squadron], board.squadrons[squadron].units[0]
    members = assign(
        stats.crew,
        unit.out,
        tuple(order.action for order in orders),
        (None,) * len(orders),
        stats.rules.naming,
    )
    attacks = [place for place, order in enumerate(orders) if ACTION_RULES[order.action].strikes]
    best = max(attacks, key=lambda place: stats.crew[members[place]].skill(orders[place].action))
    orders[best] = orders[best]._replace(bank=WHOLE_BANK)
    led = next((place for place, order in enumerate(orders) if order.move != "hold" or order.to), best)
    orders[led] = orders[led]._replace(leadership=stats.leadership)
    return tuple(orders)
