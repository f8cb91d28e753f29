"""The Close and Medium rings round a squadron, and the labels of all three bands."""

import math
from functools import partial

import numpy as np
from pygame import Surface, Vector2

from game.rules.ruleset import Ruleset
from game.rules.terms import BANDS, Band
from game.text import counted
from game.ui import explain
from game.ui.art.canvas import polar
from game.ui.art.pixels import tinted, to_surface, turned_grid
from game.ui.easing import ramp, stepped
from game.ui.map.scene import Scene
from game.ui.painter import Align
from game.ui.sprites import sprite
from game.ui.theme import MUTED, SIDES, TEXT, Colour, dim, mix

_LINK, _DEPTH, _GROUND = 28, 44, (12, 16, 36)


@sprite
def _haze(colour: Colour, degrees: int, scale: float) -> Surface:
    """One link of the glow inside a ring, facing outward at `degrees`. Its ends fade into its neighbours."""
    outward, along = (axis / scale for axis in turned_grid(round(math.hypot(_LINK, _DEPTH / 2) * scale) + 2, degrees))
    window = np.cos(np.clip(along / _LINK, -1, 1) * np.pi / 2) ** 2
    inward = _DEPTH / 2 - outward
    return to_surface(tinted(window * np.clip(inward / 2, 0, 1) * np.clip(1 - inward / _DEPTH, 0, 1) ** 2, colour))


def draw_rings(scene: Scene, squadron: int, hazy: bool) -> None:
    """They fade out towards the panels above and below."""
    ui, arena, colour = scene.ui, scene.arena, SIDES[scene.timeline.before.squadrons[squadron].side]
    centre = scene.camera.point(scene.centre_of(squadron))
    for band in BANDS[:2]:
        radius = scene.timeline.before.rules.bands[band].up_to * scene.camera.view.zoom
        links = max(48, round(math.tau * radius / _LINK))
        angles = np.arange(min(links, 4000) + 1) * math.tau / min(links, 4000)
        points = complex(*centre) + radius * np.exp(1j * angles)
        seen = (
            (points.imag > arena.top - 80)
            & (points.imag < arena.bottom + 30)
            & (abs(points.real - ui.width / 2) < ui.width / 2 + 40)
        )
        for index in np.flatnonzero(seen[:-1] | seen[1:]).tolist():
            start, end = (Vector2(point.real, point.imag) for point in points[index : index + 2].tolist())
            strength = ramp(start.y, arena.top - 80, 70)
            if hazy and radius > 200 and stepped(strength, 3):
                degrees = round(index * 120 / (len(points) - 1)) * 3
                ui.add(
                    _haze(dim(colour, 0.09 * stepped(strength, 3)), degrees, ui.scale),
                    polar(start, -_DEPTH / 2, degrees),
                )
            ui.line(start, end, mix(_GROUND, colour, 0.42 * strength), 1.5 if hazy else 1)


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
