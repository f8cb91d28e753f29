"""Step 7: movers go one by one, and the best pilot has the last word."""

from game.rules.events import SquadronMoved
from game.rules.ranges import band_between, destination, shifted
from game.rules.table import Table, Wing


def move(table: Table) -> None:
    movers: dict[int, list[Wing]] = {}
    for wing in table.wings:
        if wing.order.action == "maneuver" and wing.actors and wing.target.actors:
            successes = max([actor.left for actor in wing.actors])
            if successes:
                movers.setdefault(successes, []).append(wing)
    for successes, tied in sorted(movers.items()):
        while tied:
            _go(table, tied.pop(table.dice.lot(len(tied))), successes)


def _go(table: Table, wing: Wing, successes: int) -> None:
    origin, target, goal = wing.station, wing.target, shifted(wing.band, wing.order.move)
    others = [other.station for other in table.wings if other.actors and other is not wing]
    wing.station = destination(table.rules, origin, target.station, goal, others)
    if table.telling:
        band = band_between(table.rules, wing.station, target.station)
        table.tell(SquadronMoved(wing.id, target.id, wing.order.move, successes, goal, origin, wing.station, band))
