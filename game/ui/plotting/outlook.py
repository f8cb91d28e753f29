"""Where a draft leads if its Maneuvers succeed and the enemy stays put."""

from typing import NamedTuple

from game.rules.pool import Pool, gather
from game.rules.ranges import band_between, destination, shifted
from game.rules.terms import Band, Station
from game.ui.plotting.draft import Draft


class Prospect(NamedTuple):
    band: Band
    """When the order is rolled."""
    origin: Station
    station: Station
    """After it."""
    band_after: Band
    pool: Pool
    """The dice that are certain: it leaves out what this script's own Maneuvers and Speeches may add."""


def outlook(draft: Draft) -> list[Prospect]:
    board, unit = draft.board, draft.unit
    station, target = board.squadrons[draft.squadron].station, board.squadrons[draft.target].station
    others = [each.station for each in board.squadrons if each.units and each.id != draft.squadron]
    bank, bonus, prospects = unit.bank, unit.bonus, []
    for order, member in zip(draft.orders, draft.members, strict=True):
        origin, band = station, band_between(board.rules, station, target)
        pool = gather(draft.force, order, member, unit.led, bank, bonus, band)
        if order.action == "maneuver":
            station = destination(board.rules, origin, target, shifted(band, order.move), others)
        prospects.append(Prospect(band, origin, station, band_between(board.rules, station, target), pool))
        bank, bonus = bank - pool.bank, 0
    return prospects
