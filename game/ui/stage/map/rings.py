"""The Close and Medium rings round a squadron, and the labels of all three bands."""

import cmath
import math
from functools import cache, lru_cache, partial

import numpy as np
from pygame import Surface

from game.motion.handling import Points
from game.rules.ruleset import Ruleset
from game.rules.terms import BANDS, Band
from game.text import counted
from game.ui.common import explain
from game.ui.kit.painter import Align
from game.ui.kit.pixels import tinted, to_surface, turned_grid
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, SIDES, TEXT, Colour, dim, mix
from game.ui.stage.map.scene import Scene

_LINK, _DEPTH, _GROUND, _LEVELS = 28, 44, (12, 16, 36), 3


@sprite
def _haze(colour: Colour, degrees: int, scale: float) -> Surface:
    """One link of the glow inside a ring, facing outward at `degrees`. Its ends fade into its neighbours."""
    outward, along = (axis / scale for axis in turned_grid(round(math.hypot(_LINK, _DEPTH / 2) * scale) + 2, degrees))
    window = np.cos(np.clip(along / _LINK, -1, 1) * np.pi / 2) ** 2
    inward = _DEPTH / 2 - outward
    return to_surface(tinted(window * np.clip(inward / 2, 0, 1) * np.clip(1 - inward / _DEPTH, 0, 1) ** 2, colour))


@lru_cache(maxsize=16)
def _circle(links: int) -> Points:
    return np.asarray(np.exp(1j * np.linspace(0, math.tau, links + 1)))


@cache
def _inks(colour: Colour) -> list[tuple[Colour, Colour]]:
    """The haze's colour and the line's, at each level of fading in."""
    return [(dim(colour, 0.09 * n / _LEVELS), mix(_GROUND, colour, 0.42 * n / _LEVELS)) for n in range(_LEVELS + 1)]


def draw_rings(scene: Scene, squadron: int, hazy: bool) -> None:
    """They fade out towards the panels above and below."""
    ui, arena, colour = scene.ui, scene.arena, SIDES[scene.timeline.before.squadrons[squadron].side]
    centre = scene.camera.point(scene.centre_of(squadron))
    for band in BANDS[:2]:
        radius = scene.timeline.before.rules.bands[band].up_to * scene.camera.view.zoom
        links = max(48, round(math.tau * radius / _LINK))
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
                inside = start - cmath.rect(_DEPTH / 2, math.radians(degrees))
                ui.add(_haze(haze, degrees, ui.scale), (inside.real, inside.imag))
            ui.line((start.real, start.imag), (end.real, end.imag), line, 1.5 if hazy else 1)


def band_note(rules: Ruleset, band: Band) -> str:
    extent = f"up to {rules.bands[band].up_to}" if band != "far" else f"beyond {rules.bands['medium'].up_to}"
    return f"{extent} · {counted(rules.bands[band].orders, 'order')}" if rules.crews else extent


def draw_band_labels(scene: Scene, squadron: int, present: Band | None, y: float) -> None:
    """Each label stands beside its ring, towards the enemy, or at the arena's edge if that ring is beyond it."""
    ui, arena, board = scene.ui, scene.arena, scene.timeline.before
    centre, bands = scene.camera.point(scene.centre_of(squadron)), board.rules.bands
    way = 1 if centre.x < arena.centerx else -1
    notes = [band_note(board.rules, band) for band in BANDS]
    widths = [ui.text_width(note, 15) + 30 for note in notes]
    rings = [
        math.sqrt(max(0, (bands[band].up_to * scene.camera.view.zoom) ** 2 - (y + 10 - centre.y) ** 2))
        for band in BANDS[:2]
    ]
    outer = [rings[0], rings[1], rings[1] + widths[2] + 6]
    limit = (arena.right if way > 0 else arena.left) * way - centre.x * way + 14
    outer[1], rows = max(outer[1], outer[0] + widths[1]), [y, y, y]
    if outer[0] + widths[1] + widths[2] > limit:  # no room for three abreast
        rows[2], outer[2] = y + 46, limit
    else:
        outer[2] = min(limit, max(outer[2], outer[1] + widths[2]))
    outer[1] = min(outer[1], outer[2] - widths[2] * (rows[2] == y))
    outer[0] = min(outer[0], outer[1] - widths[1])
    align: Align = "right" if way > 0 else "left"
    for band, note, width, edge, y in zip(BANDS, notes, widths, outer, rows, strict=True):
        x = centre.x + way * (edge - 16)
        ui.text(
            band.upper(),
            (x, y),
            16,
            TEXT if band == present else mix(SIDES[board.squadrons[squadron].side], MUTED, 0.5),
            "heading",
            align,
        )
        ui.text(note, (x, y + 20), 15, TEXT if band == present else MUTED, align=align)
        ui.zone(
            f"band {band}",
            (x - (width - 30) * (way > 0), y - 10, width - 30, 42),
            tip=partial(explain.band, board, band),
        )
