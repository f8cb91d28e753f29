"""The rings round a squadron at which each range band ends, and the bands' labels."""

import cmath
import math
from functools import cache, lru_cache, partial

import numpy as np
from pygame import Surface, Vector2

from game.motion.handling import Points
from game.rules.ruleset import Ruleset
from game.rules.terms import Band
from game.text import counted, spaced
from game.ui.common import explain
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Align
from game.ui.kit.pixels import tinted, to_surface, turned_grid
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, PANEL, TEXT, Colour, dim, mix
from game.ui.kit.widgets import pill
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.marks import shade_terrain
from game.ui.stage.map.scene import Scene

HAZE_LINK, HAZE_DEPTH, _GROUND, _LEVELS = 28, 44, (12, 16, 36), 3
BAND_ROW = 46
"""What the bands' labels take from the top of the arena."""
TALL_ENOUGH_FOR_TWO_ROWS, BETWEEN_LABELS = 300, 30
_RING_WAYS = np.exp(1j * np.radians(sorted(range(-270, 90, 6), key=lambda degrees: abs(degrees + 90))))
"""From the top of a ring."""
_OFF_THE_LINE = math.radians(35)

_FAR_OFF_THE_LINE = 200
"""Layout units along a large ring, on which the angle would leave no room."""


def limits_of(rules: Ruleset) -> list[int]:
    """Where each band but the last ends."""
    return [band.up_to for band in rules.bands.values()][:-1]


@sprite
def haze_sprite(colour: Colour, degrees: int, scale: float) -> Surface:
    """One link of the glow inside a ring, facing outward at `degrees`. Its ends fade into its neighbours."""
    outward, along = (
        axis / scale for axis in turned_grid(round(math.hypot(HAZE_LINK, HAZE_DEPTH / 2) * scale) + 2, degrees)
    )
    window = np.cos(np.clip(along / HAZE_LINK, -1, 1) * np.pi / 2) ** 2
    inward = HAZE_DEPTH / 2 - outward
    return to_surface(tinted(window * np.clip(inward / 2, 0, 1) * np.clip(1 - inward / HAZE_DEPTH, 0, 1) ** 2, colour))


@lru_cache(maxsize=16)
def _circle(links: int) -> Points:
    return np.asarray(np.exp(1j * np.linspace(0, math.tau, links + 1)))


@cache
def _inks(colour: Colour) -> list[tuple[Colour, Colour]]:
    """The haze's colour and the line's, at each level of fading in."""
    return [(dim(colour, 0.09 * n / _LEVELS), mix(_GROUND, colour, 0.42 * n / _LEVELS)) for n in range(_LEVELS + 1)]


def draw_rings(scene: Scene, squadron: int, hazy: bool) -> None:
    """They fade out towards the panels above and below."""
    ui, arena, colour = scene.ui, scene.arena, scene.ui.sides[scene.timeline.before.squadrons[squadron].side]
    centre = scene.camera.point(scene.centre_of(squadron))
    for limit in limits_of(scene.timeline.before.rules):
        radius = limit * scene.camera.view.zoom
        links = max(48, round(math.tau * radius / HAZE_LINK))
        points = complex(*centre) + radius * _circle(min(links, 4000))
        seen = (
            (points.imag > arena.top - 80)
            & (points.imag < arena.bottom + 30)
            & (abs(points.real - ui.width / 2) < ui.width / 2 + 40)
        )
        shown = np.flatnonzero(seen[:-1] | seen[1:])
        levels = np.rint(np.clip((points.imag[shown] - arena.top + 80) / 70, 0, 1) * _LEVELS).astype(int).tolist()
        for index, level, start, end in zip(
            shown.tolist(), levels, points[shown].tolist(), points[shown + 1].tolist(), strict=True
        ):
            haze, line = _inks(colour)[level]
            if hazy and radius > 200 and level:
                degrees = round(index * 120 / (len(points) - 1)) * 3
                inside = start - cmath.rect(HAZE_DEPTH / 2, math.radians(degrees))
                ui.add(haze_sprite(haze, degrees, ui.scale), (inside.real, inside.imag))
            ui.line((start.real, start.imag), (end.real, end.imag), line, 1.5 if hazy else 1)


def band_note(rules: Ruleset, band: Band) -> str:
    extent = f"beyond {limits_of(rules)[-1]}" if band == list(rules.bands)[-1] else f"up to {rules.bands[band].up_to}"
    return f"{extent} · {counted(rules.bands[band].orders, 'order')}" if rules.crews else extent


def label_rings(labels: Labels, squadron: int, target: int | None = None) -> None:
    """A fleet's. Each band's name lies wholly in that band, and off the line to the target, whose range it is not.

    Call it once the plates have their room.
    """
    scene, rules, zoom = labels.scene, labels.scene.board.rules, labels.scene.camera.view.zoom
    colour, limits = labels.ui.sides[scene.board.squadrons[squadron].side], limits_of(rules)
    centre = complex(*scene.camera.point(scene.centre_of(squadron)))
    target = scene.timeline.squadron(squadron, scene.time).target if target is None else target
    aim = 0 if target is None else complex(*scene.camera.point(scene.centre_of(target))) - centre
    for band, inner, outer in zip(rules.bands, [0, *limits], [*limits, math.inf], strict=True):
        spans = [(f"{spaced(band).upper()}  ", mix(colour, TEXT, 0.3)), (band_note(rules, band), MUTED)]
        size = labels.pill_size(spans, Type.LABEL)
        off = min(_OFF_THE_LINE, _FAR_OFF_THE_LINE / max(1, (inner if outer == math.inf else outer) * zoom))
        ways = _RING_WAYS[abs(np.angle(_RING_WAYS / aim)) > off] if aim else _RING_WAYS
        spots, whole = centre + _within(ways, size, inner * zoom, outer * zoom), labels.area.inflate(-size.x, -size.y)
        spots = spots[
            (abs(spots.real - whole.centerx) < whole.width / 2) & (abs(spots.imag - whole.centery) < whole.height / 2)
        ]
        if box := labels.claim(size, ((at.real, at.imag) for at in spots.tolist()), labels.ship_boxes):
            pill(scene.ui, spans, box.center, mix(PANEL, colour, 0.25), Type.LABEL)


def _within(ways: Points, size: Vector2, inner: float, outer: float) -> Points:
    """From the centre, the places at which a box lies between two rings, those that hug the band's own ring first."""
    half, gaps = complex(*size) / 2, np.array([3, 12, 26, 48])[:, None]
    depth = abs(ways.real) * half.real + abs(ways.imag) * half.imag
    spots = (ways * (inner + depth + gaps if outer == math.inf else outer - depth - gaps)).ravel()
    across, down = abs(spots.real), abs(spots.imag)
    nearest = np.hypot(np.maximum(across - half.real, 0), np.maximum(down - half.imag, 0))
    return np.asarray(spots[(nearest >= inner) & (np.hypot(across + half.real, down + half.imag) <= outer)])


def draw_band_labels(scene: Scene, squadron: int, present: Band | None, y: float, noted: bool = True) -> None:
    """Each label stands beside its ring, towards the enemy, or at the arena's edge if that ring is beyond it.

    With no room for them all abreast, the last band is out of view. Its label goes beneath or, in a low arena, goes.
    """
    ui, arena, rules = scene.ui, scene.arena, scene.timeline.before.rules
    centre, bands = scene.camera.point(scene.centre_of(squadron)), list(rules.bands)
    way = 1 if centre.x < arena.centerx else -1
    room = (arena.right - centre.x if way > 0 else centre.x - arena.left) + 14
    widths = [ui.text_width(band_note(rules, band), Type.BODY) + BETWEEN_LABELS for band in bands]
    radii = [limit * scene.camera.view.zoom for limit in limits_of(rules)]
    wanted = [math.sqrt(max(0, radius**2 - (y + 10 - centre.y) ** 2)) for radius in radii]
    wanted[0] = max(wanted[0], widths[0] - (arena.width - room))
    wanted.append(wanted[-1] + widths[-1] + 6)
    abreast = len(bands)
    if wanted[0] + sum(widths[1:]) > room and bands[-1] != present:
        abreast -= 1
    spots = [(edge, y) for edge in _side_by_side(wanted[:abreast], widths, room)]
    if abreast < len(bands) and arena.height >= TALL_ENOUGH_FOR_TWO_ROWS:
        spots.append((room, y + BAND_ROW))
    for band, (edge, level) in zip(bands, spots, strict=False):
        at = centre.x + way * (edge - 16), level
        _draw_band_label(scene, squadron, band, at, "right" if way > 0 else "left", band == present, noted)


def _side_by_side(wanted: list[float], widths: list[float], room: float) -> list[float]:
    """Each label's outer edge: as near as may be to where it is wanted, clear of the others, and within the room."""
    edges = list(wanted)
    for place in range(1, len(edges)):
        edges[place] = max(edges[place], edges[place - 1] + widths[place])
    for place in reversed(range(len(edges))):
        edges[place] = min(edges[place], room)
        room = edges[place] - widths[place]
    return edges


def _draw_band_label(
    scene: Scene, squadron: int, band: Band, at: tuple[float, float], align: Align, present: bool, noted: bool
) -> None:
    ui, board, (x, y) = scene.ui, scene.timeline.before, at
    note, tint = band_note(board.rules, band), mix(scene.ui.sides[board.squadrons[squadron].side], MUTED, 0.5)
    width = ui.text_width(note, Type.BODY)
    shade_terrain(scene, (x - width if align == "right" else x, y - 9, width, 39))
    ui.text(spaced(band).upper(), at, Type.CONTROL, TEXT if present else tint, "heading", align)
    if noted:
        right = ui.text(note, (x, y + 20), Type.BODY, TEXT if present else MUTED, align=align)
        ui.zone(f"band {band}", (right - width, y - 10, width, 42), tip=partial(explain.band, board, band))
