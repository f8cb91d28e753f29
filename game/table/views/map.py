"""The small map: all of its geometry that is a rule, and its words."""

import math

from game.report import ground, objectives, terrain
from game.report.ground import Ground
from game.rules.battle import Board, Squadron
from game.rules.looks import SIZES, hull_look, terrain_look
from game.rules.ranges import band_between
from game.rules.ruleset import Ruleset
from game.rules.terms import Station
from game.table.messages import Json
from game.text import counted, spaced


def map_part(board: Board) -> Json:
    rules, land = board.rules, Ground.of_board(board)
    return {
        "surface": board.on_surface,
        "field": land.bounds,
        "bands": _bands(rules),
        "marks": [_mark(board, each) for each in board.squadrons if each.units],
        "zones": [
            {"at": at, "radius": radius, "kind": kind}
            for kind, at, radius in sorted(land.zones, key=lambda zone: (rules.terrain[zone.kind].solid, -zone.radius))
        ],
        "terrain": {kind: _terrain(rules, kind) for kind in dict.fromkeys(zone.kind for zone in land.zones)},
        "places": [_place(land, place) for place in land.places],
        "routes": [{"side": side, "points": route.points} for side, route, _ in land.courses],
        "arrivals": [{"side": due.side, "at": due.at, "name": due.title, "note": due.note} for due in land.arrivals],
        "objectives": [{"side": task.side, "words": objectives.status(board, task)} for task in board.tasks],
    }


def range_between(rules: Ruleset, first: Station, second: Station) -> Json:
    band = band_between(rules, first, second)
    return {"distance": round(math.dist(first, second)), "band": list(rules.bands).index(band)}


def _bands(rules: Ruleset) -> list[Json]:
    return [
        {
            "name": spaced(band).title(),
            "up_to": None if band == rules.farthest_band else rule.up_to,
            "note": counted(rule.orders, "order") if rules.crews else "",
        }
        for band, rule in rules.bands.items()
    ]


def _mark(board: Board, squadron: Squadron) -> Json:
    target = board.target_of(squadron.id) if board.targets_for(squadron.side) else None
    aim = None if target is None else board.squadrons[target].station
    route = board.arena.routes.get(squadron.id)
    faces = route.leg_at(squadron.flown)[1] if route else aim
    return {
        "id": squadron.id,
        "at": squadron.station,
        "size": SIZES.index(hull_look(board.rules, board.stats[squadron.id].design.size)),
        "faces": None if faces == squadron.station else faces,
        "target": target,
        "range": aim and range_between(board.rules, squadron.station, aim),
    }


def _terrain(rules: Ruleset, kind: str) -> Json:
    return {
        "name": terrain.kind_name(kind),
        "look": terrain_look(rules, kind),
        "solid": rules.terrain[kind].solid,
        "effects": terrain.effects(rules, kind),
    }


def _place(land: Ground, place: ground.Place) -> Json:
    return {
        "at": place.at,
        "radius": place.radius,
        "gate": place.is_gate,
        "side": place.side,
        "open": place.open,
        "name": ground.place_name(land, place).capitalize(),
        "note": ground.place_note(place),
    }
