"""The names on the ground: what each zone does, what each place is for, and who is about to arrive."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.report import objectives, terrain
from game.report.ground import Ground, Place, effect_in_brief, place_name, place_note
from game.rules.looks import terrain_look
from game.rules.ruleset import Ruleset
from game.rules.terms import Station
from game.text import spaced
from game.ui.art.zones import ZONE_COLOURS
from game.ui.kit.controls import Tip
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import Explain, pill
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.ground import colour_of, mark_radius, rift_radius
from game.ui.stage.map.room import Room, beside, square

MOST_NAMED = 9
"""With more zones than this, only one of each kind is labelled. Only one ever says what the kind does."""
ON_THE_RIM = 10
LARGE = 1000
"""A label outside its own circle keeps off any zone of a smaller radius, which it would seem to name."""


def _spans(name: str, colour: Colour, note: str) -> list[Span]:
    return [(name.upper(), colour), (f"  {note}", TEXT)] if note else [(name.upper(), colour)]


def _place_tip(name: str, place: Place) -> Tip:
    goals = " ".join(dict.fromkeys(f"{objectives.goal(task.objective)}." for task in place.tasks))
    rule = "A squadron must end a turn inside the ring" + ("." if place.is_gate else ", with no enemy there.")
    return Tip(name.capitalize(), [("Radius", str(place.radius))], f"{goals} {rule}")


def _zone_tip(rules: Ruleset, kind: str, radius: int) -> Tip:
    return Tip(terrain.kind_name(kind), [("Radius", str(radius))], ". ".join(terrain.effects(rules, kind)) + ".")


def landmarks(camera: Camera, ground: Ground) -> list[FRect]:
    """Gates, beacons and arrivals, which no label should hide."""
    spots = [(each.at, mark_radius(each, camera.view.zoom)) for each in ground.places]
    spots += [(each.at, rift_radius(camera.view.zoom)) for each in ground.arrivals]
    return [square(camera.point(complex(*at)), radius * 0.75) for at, radius in spots]


def label_ground(
    room: Room, camera: Camera, ground: Ground, ships: Sequence[FRect] = (), briefly: bool = False
) -> None:
    """A label touches the thing that it names, and keeps off the `ships`. One that finds no room is left out.

    `briefly` names only one zone of each kind.
    """
    few = briefly or len(ground.zones) > MOST_NAMED
    zoom, hidden = camera.view.zoom, [*ships, *landmarks(camera, ground)]

    def on_another(spot: Vector2, own: Station) -> bool:
        place = camera.at(spot)
        return any(at != own and abs(place - complex(*at)) < radius < LARGE for _, at, radius in ground.zones)

    def label(key: str, spans: list[Span], at: Station, radius: float, tip: Explain = None) -> bool:
        centre, size = camera.point(complex(*at)), room.pill_size(spans, Type.LABEL)
        spots = _on_a_circle(centre, radius, size, room.area)
        own = (spot for spot in spots if spot.distance_to(centre) <= radius or not on_another(spot, at))
        if box := room.claim(size, own, hidden):
            drawn = pill(room.ui, spans, box.center, mix(SPACE, spans[0][1], 0.55), Type.LABEL)
            room.ui.zone(key, drawn, tip=tip)
        return box is not None

    for number, arrival in enumerate(ground.arrivals):
        spans = _spans(arrival.title, room.ui.sides[arrival.side], arrival.note)
        label(f"arrival {number}", spans, arrival.at, rift_radius(zoom) + ON_THE_RIM)
    for number, place in enumerate(ground.places):
        name = place_name(ground, place)
        spans, tip = _spans(name, colour_of(place), place_note(place)), partial(_place_tip, name, place)
        label(f"place {number}", spans, place.at, place.radius * zoom, tip)
    explained = set()
    for number, (kind, at, radius) in sorted(enumerate(ground.zones), key=lambda each: -each[1].radius):
        if kind in explained and few:
            continue
        colour, tip = ZONE_COLOURS[terrain_look(ground.rules, kind)], partial(_zone_tip, ground.rules, kind, radius)
        key, effect = f"zone {number}", "" if kind in explained else effect_in_brief(ground.rules, kind)
        if (effect and label(key, _spans(spaced(kind), colour, effect), at, radius * zoom, tip)) or (
            label(key, _spans(spaced(kind), colour, ""), at, radius * zoom, tip) and few
        ):
            explained.add(kind)


def _on_a_circle(centre: Vector2, radius: float, size: Vector2, area: FRect) -> Iterator[Vector2]:
    """Across its rim at the foot or the top, then anywhere round it or inside it. None if it is out of view."""
    nearest = Vector2(FRect(centre, (0, 0)).clamp(area).topleft)
    if nearest.distance_to(centre) > radius:
        return
    yield from (centre + Vector2(0, way * (radius + 2)) for way in (1, -1))
    yield from beside(centre, radius - ON_THE_RIM, size)
    yield from (nearest + Vector2(0, share * min(radius, area.height / 2)) for share in (0.6, -0.6, 0.3, -0.3, 0))
    yield from beside(centre, radius + ON_THE_RIM / 2, size)
