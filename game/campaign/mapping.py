"""Drawing a sector's map: a safe route along one edge, a rich one along the other, and places between them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, pairwise
from typing import cast

from game.campaign.content.campaign import Campaign
from game.campaign.content.fields import THREATS, Threat
from game.campaign.content.sectors import Sector
from game.campaign.lots import Lots
from game.campaign.places import Place, PlaceKind, Way

EDGE, DETOUR_EDGE = 0.2, 0.0
"""How far each lies from the top or the bottom."""
DETOUR_AHEAD, SCATTER_X, SCATTER_Y = 0.48, 0.14, 0.045
Spot = tuple[Way, int]
"""A way, and a column."""


def sector_map(campaign: Campaign, seed: int, number: int) -> tuple[Place, ...]:
    """The start is first, and the gate last. It depends on nothing but the campaign and the seed."""
    sector, lots = campaign.sector(number), Lots(seed, "map", number)
    routes, last = sector.routes, len(sector.routes.safe)
    stops: dict[Spot, str] = {("ends", 0): "start"}
    edges: list[Way] = lots.shuffled(["safe", "rich"])
    for way in edges:
        stops |= {(way, column): stop for column, stop in enumerate(_ordered(getattr(routes, way), lots, number), 1)}
    columns = sorted(lots.shuffled(range(1, last + 1)), key=lambda column: column == 1)
    stops |= {("between", column): stop for column, stop in zip(columns, lots.shuffled(routes.between), strict=False)}
    detours = dict(zip(lots.shuffled(range(1, last)), lots.shuffled(edges)[: len(routes.detours)], strict=False))
    stops |= {("detours", column): stop for column, stop in zip(detours, routes.detours, strict=True)}
    stops["ends", last + 1] = "gate"
    spots = sorted(stops, key=lambda spot: (spot[1], spot[0] == "detours"))
    lanes = list(_lanes(stops, edges, detours, lots))
    places = []
    for place, (way, column) in zip(
        _filled(sector, [(stops[spot], spot[1]) for spot in spots], lots), spots, strict=True
    ):
        x, y = _position(way, column, edges, detours, lots)
        onward = tuple(sorted(spots.index(end) for start, end in lanes if start == (way, column)))
        places.append(replace(place, way=way, x=x, y=y, onward=onward))
    return tuple(places)


def _ordered(stops: list[str], lots: Lots, sector: int) -> list[str]:
    """A run opens with its lightest battle. Elsewhere, anything may come first but a rival or a dock."""
    order = lots.shuffled(stops)
    openers = THREATS if sector == 0 else [each for each in order if each not in ("rival", "dock")]
    first = next((each for each in openers if each in order), order[0])
    order.remove(first)
    return [first, *order]


def _lanes(
    stops: dict[Spot, str], edges: list[Way], detours: dict[int, Way], lots: Lots
) -> Iterator[tuple[Spot, Spot]]:
    """No two cross."""
    last = max(column for _, column in stops)

    def on(way: Way, column: int) -> Spot:
        return ("ends" if column in (0, last) else way), column

    lanes: set[tuple[Spot, Spot]] = set()
    for here, there in pairwise(range(last + 1)):
        lanes |= {(on(way, here), on(way, there)) for way in edges}
        leaves, arrives = ("between", here) in stops, ("between", there) in stops
        ways_in, ways_out = ([way] for way in lots.shuffled(edges)) if leaves and arrives else (edges, edges)
        if arrives:
            lanes |= {(on(way, here), ("between", there)) for way in ways_in}
        if leaves:
            lanes |= {(("between", here), on(way, there)) for way in ways_out}
        if leaves and arrives:
            lanes.add((("between", here), ("between", there)))
    for column, way in detours.items():
        lanes |= {((way, column), ("detours", column)), (("detours", column), (way, column + 1))}
    return iter(lanes)


def _position(way: Way, column: int, edges: list[Way], detours: dict[int, Way], lots: Lots) -> tuple[float, float]:
    if way == "ends":
        return column, 0.5
    if way == "detours":
        return column + DETOUR_AHEAD, DETOUR_EDGE if detours[column] == edges[0] else 1 - DETOUR_EDGE
    row = 0.5 if way == "between" else EDGE if way == edges[0] else 1 - EDGE
    return lots.between(column - SCATTER_X, column + SCATTER_X), lots.between(row - SCATTER_Y, row + SCATTER_Y)


def _filled(sector: Sector, stops: list[tuple[str, int]], lots: Lots) -> Iterator[Place]:
    """Nothing is used twice until its list has run out."""
    keys = {
        "battle": cycle(lots.shuffled(sector.battles)),
        "rival": cycle(lots.shuffled(sector.rivals)),
        "landing": cycle(lots.shuffled(sector.landings)),
    }
    openers = cycle(lots.shuffled(sector.first_battles))
    names, docks = cycle(lots.shuffled(sector.places)), cycle(lots.shuffled(range(len(sector.docks))))
    for number, (stop, column) in enumerate(stops):
        kind = cast(PlaceKind, "battle" if stop in THREATS else stop)
        threat: Threat = stop if stop in THREATS else "even"
        dock = next(docks) if kind == "dock" else 0
        name = sector.docks[dock].name if kind == "dock" else "The gate" if kind == "gate" else next(names)
        source = openers if kind == "battle" and column == 1 and sector.first_battles else keys.get(kind)
        yield Place(number, kind, name, "ends", column, 0, 0, (), next(source) if source else "", threat, dock)
