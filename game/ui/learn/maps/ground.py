"""What holds still on a lesson's map: the bands round the enemy, the terrain, and what it hides from them."""

import math
from collections.abc import Iterator

from pygame import FRect, Vector2, gfxdraw

from game.rules.terms import Band
from game.text import counted, spaced
from game.ui.art.zones import draw_edge
from game.ui.kit.canvas import arc_points, polar
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, PANEL, SPACE, TEXT, Colour, mix
from game.ui.stage.map.rings import limits_of
from game.ui.stage.map.room import Room, square
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.angles import FARTHEST_PIXELS
from game.ui.stage.plans.places import on_screen

BAND_TINT, FARTHEST_BAND = 17, 1.2
"""How opaque each band's disc is; and the radius at which the last is named, as a share of its ring's."""
FAN_STEPS = 24
NAME_ROW, NOTE_ROW = 22, 18
NAME_TURNS = [way * turn for turn in (*range(90, 14, -2), 8, 0) for way in (-1, 1)]
"""Degrees off the level at which a band may be named, the best first."""


def tint_fan(scene: Scene, centre: Vector2, radius: float, way: float, spread: float, ink: tuple[int, ...]) -> None:
    """`ink` has an opacity."""
    if radius * scene.ui.scale < FARTHEST_PIXELS:
        outline = [centre, *arc_points(centre, radius, way - spread, way + spread, FAN_STEPS)]
        gfxdraw.filled_polygon(scene.ui.surface, [point * scene.ui.scale for point in outline], ink)


def draw_bands(scene: Scene, centre: Vector2, colour: Colour) -> None:
    """The nearer a band, the brighter."""
    ui = scene.ui
    for limit in limits_of(scene.board.rules):
        radius = limit * scene.camera.view.zoom
        if radius * ui.scale < FARTHEST_PIXELS:
            x, y = (round(each * ui.scale) for each in centre)
            gfxdraw.filled_circle(ui.surface, x, y, round(radius * ui.scale), (*colour, BAND_TINT))
            draw_edge(ui, centre, radius, mix(PANEL, colour, 0.55), dashed=False, width=1.5)


def _spots(centre: Vector2, inner: float, outer: float, size: Vector2, room: Room) -> Iterator[Vector2]:
    """Wholly within the band, as high as may be, on the side of the map that has more room."""
    level = 0 if centre.x <= room.area.centerx + 1 else 180
    middle = inner * FARTHEST_BAND if math.isinf(outer) else max((inner + outer) / 2, outer * 0.7)
    for radius in (middle, inner + size.x * 0.7):
        for turn in sorted(NAME_TURNS, key=lambda each: (each > 0) != bool(level)):
            box = FRect((0, 0), size).move_to(center=polar(centre, radius, level + turn))
            corners = [
                centre.distance_to(each) for each in (box.topleft, box.topright, box.bottomleft, box.bottomright)
            ]
            if room.area.contains(box) and inner <= min(corners) and max(corners) <= outer:
                yield Vector2(box.center)


def place_band_names(scene: Scene, room: Room, centre: Vector2) -> dict[Band, FRect]:
    """Clear of the terrain."""
    rules, zoom, places = scene.board.rules, scene.camera.view.zoom, {}
    limits = [limit * zoom for limit in limits_of(rules)]
    zones = [square(on_screen(scene, each.at), each.radius * zoom) for each in scene.board.arena.zones]
    for band, inner, outer in zip(rules.bands, [0, *limits], [*limits, math.inf], strict=True):
        width = scene.ui.text_width(spaced(band).upper(), Type.LEAD, "heading")
        size = Vector2(max(width, scene.ui.text_width(_note(scene, band))) + Space.GAP, NAME_ROW + NOTE_ROW)
        if box := room.claim(size, _spots(centre, inner, outer, size, room), zones):
            places[band] = box
    return places


def _note(scene: Scene, band: Band) -> str:
    return f"script of {counted(scene.board.rules.bands[band].orders, 'order')}"


def draw_band_names(scene: Scene, places: dict[Band, FRect], colour: Colour, present: Band, noted: bool) -> None:
    for band, box in places.items():
        ink, note = (TEXT, TEXT) if band == present else (mix(SPACE, colour, 0.75), MUTED)
        scene.ui.text(spaced(band).upper(), (box.centerx, box.y + NAME_ROW / 2), Type.LEAD, ink, "heading", "centre")
        if noted:
            scene.ui.text(_note(scene, band), (box.centerx, box.bottom - NOTE_ROW / 2), Type.BODY, note, align="centre")
