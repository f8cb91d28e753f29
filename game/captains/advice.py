"""A hint: the admiral's script for one squadron, with its reasons. Like any captain, it sees only a `View`."""

from typing import NamedTuple

from game.captains import admiral
from game.captains.captain import Luck
from game.odds import exact
from game.rules.battle import Board
from game.rules.gunnery import mean_damage
from game.rules.orders import Order, Script
from game.rules.outlook import Prospect, prospects_of
from game.rules.ranges import shifted
from game.rules.view import View
from game.text import counted, dice, signed


class Advice(NamedTuple):
    script: Script
    summary: str
    reasons: list[str]
    """One for each order."""


def advise(view: View, squadron: int, luck: Luck) -> Advice:
    board, script = view.board, admiral.plot(view, [squadron], luck)[squadron]
    prospects = prospects_of(board, squadron, script)
    reasons = [_reason(board, squadron, script, place, each) for place, each in enumerate(prospects)]
    return Advice(
        script, " ".join(filter(None, (_aim(board, squadron, script), _habits(board, script.target)))), reasons
    )


def _aim(board: Board, squadron: int, script: Script) -> str:
    if sum(len(each.units) for each in board.squadrons) == 2:
        return ""
    own, enemy = board.stats[squadron], board.stats[script.target]
    words = f"Aim at {enemy.name}, where your fire removes most of the threat"
    if board.rules.volleys:
        weakest = min(unit.hull for unit in board.squadrons[script.target].units)
        words += f": a volley does about {mean_damage(own.volley(enemy)):.0f}, and their weakest has {weakest:,} hull"
    return (
        f"{words}. Put {counted(script.focus, 'ship' if own.design.size else 'unit')} "
        "on each victim, so that little is wasted."
    )


def _habits(board: Board, enemy: int) -> str:
    past = [order.action for order in board.squadrons[enemy].revealed]
    if not board.rules.crews:
        return ""
    if not past:
        return "They have shown no habit yet, so this script guards against any."
    usual = max(past, key=past.count)
    return f"They chose {usual.title()} in {past.count(usual)} of their {counted(len(past), 'order')} so far."


def _reason(board: Board, squadron: int, script: Script, place: int, prospect: Prospect) -> str:
    rules, own, enemy, order = board.rules, board.stats[squadron], board.stats[script.target], script.orders[place]
    size, weakest = sum(prospect.pool), min(unit.disposition for unit in board.squadrons[squadron].units)
    successes, pool = exact.mean(exact.pool(rules, size)), dice(size) if size > 0 else "A chance die"
    following = _next_words(script.orders, place)
    if order.action == "speech":
        return (
            "Nothing counters it, and it banks about "
            f"{successes * rules.bank_per_success:.0f} dice to put behind one heavy "
            "Attack."
        )
    if order.action == "maneuver":
        if prospect.band_after != prospect.band:
            onward = prospect.band_after, shifted(prospect.band_after, order.move)
            band = max(onward, key=lambda each: own.range_dice[each] - enemy.range_dice[each])
            return f"It is the first of two steps to {band.title()}. " * (band != prospect.band_after) + (
                f"At {band.title()} your Attacks get {signed(own.range_dice[band])} "
                f"dice, and theirs {signed(enemy.range_dice[band])}."
            )
        return (
            "It counters an Evade and, unless they Attack, adds about "
            f"{successes * rules.bonus_per_success:.0f} dice to {following}."
        )
    if order.action == "evade":
        words = f"{pool} cancel about {successes:.1f} successes of an Attack"
        if weakest < own.full_disposition:
            danger = ", which is below half, where every shake costs a crew member" * own.below_half(weakest)
            return f"{words}, and restore your Disposition from {weakest}{danger}."
        return (
            f"{words}, and win back what earlier shakes cost." if place else f"{words}, which is their likeliest order."
        )
    harm = f"{successes * mean_damage(own.volley(enemy)):.0f} damage" if rules.volleys else f"{successes:.1f} shakes"
    extra = f", {signed(prospect.pool.range)} of them for {prospect.band.title()} range," * (prospect.pool.range > 0)
    return f"{pool}{extra} should deal about {harm} unless they Evade, and they spoil any Maneuver."


def _next_words(orders: tuple[Order, ...], place: int) -> str:
    return f"the {orders[place + 1].action.title()} after it" if place + 1 < len(orders) else "your next script"
