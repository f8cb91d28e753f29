"""Where a script leads if its Maneuvers succeed and the enemy stays put."""

from typing import NamedTuple

from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Unit
from game.rules.crew import assign
from game.rules.orders import Script
from game.rules.pool import Pool, gather
from game.rules.ranges import band_between, destination, shifted
from game.rules.terms import Band, Station


class Prospect(NamedTuple):
    band: Band
    """When the order is rolled."""
    origin: Station
    station: Station
    """After it."""
    band_after: Band
    pool: Pool
    """The dice that are certain: it leaves out what this script's own Maneuvers and Speeches may add."""


def lead_unit(board: Board, squadron: int) -> Unit:
    """The unit that stands for a squadron: the first with an able leader, if any has one."""
    return max(board.squadrons[squadron].units, key=lambda unit: unit.led)


def prospects_of(board: Board, squadron: int, script: Script) -> list[Prospect]:
    stats, unit, orders = board.stats[squadron], lead_unit(board, squadron), script.orders
    members = assign(stats.crew, unit.out, tuple(each.action for each in orders), tuple(each.member for each in orders))
    station, target = board.squadrons[squadron].station, board.squadrons[script.target].station
    others = [each.station for each in board.squadrons if each.units and each.id != squadron]
    bank, bonus, prospects = unit.bank, unit.bonus, []
    for order, member in zip(orders, members, strict=True):
        origin, band = station, band_between(board.rules, station, target)
        pool = gather(stats, order, member, unit.led, bank, bonus, band)
        if ACTION_RULES[order.action].moves:
            station = destination(board.rules, origin, target, shifted(board.rules, band, order.move), others)
        prospects.append(Prospect(band, origin, station, band_between(board.rules, station, target), pool))
        bank, bonus = bank - pool.bank, 0
    return prospects
