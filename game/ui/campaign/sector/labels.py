"""Finding room on the map for each label, clear of the places, the other labels and, if it can be, the lanes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.campaign.sector.chart import Chart
from game.ui.campaign.sector.marks import WAYS, Mark
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, WHITE, mix
from game.ui.kit.widgets import PILL_MARGIN

SIZE, PASSES = Type.SMALL, 3
CLASH, ON_A_LANE, ON_AN_OPEN_LANE = 1000, 3, 9
"""What a spot costs, besides 1 for each better spot that was passed over."""
ROUTE_ASIDE = 26, 44, 62, -26, -44
ALONG_THE_FRONT = 1, 0, 0.9, 0.1, 0.65, 0.35, 0.58, 0.42, 0.5


class Label(NamedTuple):
    spans: tuple[Span, ...]
    spots: Sequence[FRect]
    """Where it may go, the best first."""
    place: int | None = None


class _Obstacles:
    """What a label should keep off."""

    def __init__(self, chart: Chart, marks: Sequence[Mark]) -> None:
        points = [chart.at(each.place) for each in marks]
        self.room = FRect(chart.box.inset(-Space.GAP))
        self.places = [
            (FRect(at, (0, 0)), at, each.radius + Space.HAIR) for each, at in zip(marks, points, strict=True)
        ]
        self.lanes = [
            (at, points[onward], ON_AN_OPEN_LANE if each.standing == "here" else ON_A_LANE)
            for each, at in zip(marks, points, strict=True)
            for onward in each.place.onward
            if each.standing != "lost"
        ]

    def cost(self, spot: FRect) -> float:
        clashes = sum(at.distance_to(dot.clamp(spot).topleft) < reach for dot, at, reach in self.places)
        crossings = sum(cost for start, end, cost in self.lanes if spot.clipline(start, end))
        return CLASH * (clashes + (not self.room.contains(spot))) + crossings


def _room_for(ui: Painter, spans: Sequence[Span]) -> FRect:
    return FRect(0, 0, ui.spans_width(spans, SIZE, "strong") + 2 * PILL_MARGIN + 4, SIZE + PILL_MARGIN + 2)


def _round(room: FRect, at: Vector2, radius: float) -> Iterator[FRect]:
    down, across = radius + room.height / 2 + Space.TIGHT, radius + room.width / 2 + Space.TIGHT
    for aside in (0, -0.2, 0.2, -0.45, 0.45):
        for way in (1, -1):
            yield room.move_to(center=at + Vector2(aside * room.width, way * down))
    for way in (1, -1):
        yield room.move_to(center=at + Vector2(way * across, 0))


def _route_labels(ui: Painter, chart: Chart, obstacles: _Obstacles, marks: Sequence[Mark]) -> Iterator[Label]:
    """Each beside the part of its route that lies ahead, if there is room."""
    for way, (words, colour) in WAYS.items():
        stops, spans = [each for each in marks if each.place.way == way], ((words.upper(), colour),)
        room, outwards = _room_for(ui, spans), 1 if stops[0].place.y > 0.5 else -1
        middles = [chart.at(one.place).lerp(chart.at(two.place), 0.5) for one, two in pairwise(stops) if two.is_open]
        spots = [room.move_to(center=at + Vector2(0, outwards * aside)) for at in middles for aside in ROUTE_ASIDE]
        if spots := [each for each in spots if obstacles.cost(each) < CLASH]:
            yield Label(spans, spots)


def _front_label(ui: Painter, chart: Chart, column: int) -> Label:
    """On the dashed line, as near to one of its ends as there is room."""
    spans, inside = (("pursuit after this jump", mix(CASUALTY, WHITE, 0.3)),), FRect(chart.box)
    rows = [chart.box.y + chart.box.height * share for share in ALONG_THE_FRONT]
    room = _room_for(ui, spans)
    return Label(spans, [room.move_to(center=(chart.front_at(column, y), y)).clamp(inside) for y in rows])


def placed_labels(ui: Painter, chart: Chart, marks: Sequence[Mark], next_front: int) -> list[tuple[Label, FRect]]:
    obstacles = _Obstacles(chart, marks)
    labels = [
        Label(each.label, list(_round(_room_for(ui, each.label), chart.at(each.place), each.radius)), each.place.id)
        for each in marks
        if each.label
    ]
    labels += [*_route_labels(ui, chart, obstacles, marks), _front_label(ui, chart, next_front)]
    costs = [[order + obstacles.cost(spot) for order, spot in enumerate(each.spots)] for each in labels]
    taken: dict[int, FRect] = {}
    for number in list(range(len(labels))) * PASSES:
        others, spots = [(whose, spot) for whose, spot in taken.items() if whose != number], labels[number].spots
        totals = [
            own + sum(_clash(labels[whose]) for whose, other in others if spot.colliderect(other))
            for own, spot in zip(costs[number], spots, strict=True)
        ]
        taken[number] = spots[totals.index(min(totals))]
    placed = list(zip(labels, taken.values(), strict=True))
    spots = list(taken.values())
    return [(label, spot) for label, spot in placed if label.place is not None or len(spot.collidelistall(spots)) == 1]


def _clash(label: Label) -> float:
    """One that names no place can be left out."""
    return CLASH / 4 if label.place is None else CLASH
