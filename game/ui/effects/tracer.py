"""A crowd's shots, all at once, as rows of small sprites.

Whatever the faction, a beam is a straight unbroken line, a mass driver a short dashed one, and a missile a curve.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Surface

from game.motion.handling import Indices, Numbers, Points
from game.rules.looks import FACTIONS
from game.ui.effects.light import fire_blend
from game.ui.effects.sheet import Sheet, chance
from game.ui.effects.strokes import ANGLES, LEVELS, PITCH, STROKES, WEIGHTS, stroke_sprite
from game.ui.kit.theme import Colour
from game.ui.preferences import settings

WEAPONS = ("beam", "mass_driver", "missile")
_BEAM, _DRIVER, _MISSILE = range(3)
_BEAM_FADES, _LONGEST_TRAIL, _MARGIN = 0.45, 520, 20
"""Seconds, and pixels."""


class _Style(NamedTuple):
    stroke: str
    pitch: float = PITCH
    """Pixels from one stroke to the next."""
    tail: float = 0
    """A mass driver's strokes, or the share of its way that a missile's trail covers."""
    bow: float = 0
    sway: float = 0
    """Pixels to either side."""
    ripple: float = 0
    """The share by which its brightness varies along it."""
    wave: float = 1
    """Pixels to a radian of the sway and the ripple."""


_STYLES = {
    "concord": (_Style("line"), _Style("slug", 15, 4), _Style("smoke", tail=0.6, bow=0.55)),
    "reavers": (
        _Style("line", ripple=0.55, wave=26),
        _Style("barb", 22, 3, sway=4, wave=7),
        _Style("flame", tail=0.45, bow=0.5, sway=8, wave=55),
    ),
    "choir": (_Style("prism"), _Style("needle", 34, 3, sway=2, wave=11), _Style("mote", 11, 0.45, 0.85, 0, 0.4, 5)),
    "guild": (
        _Style("line", ripple=0.7, wave=5.1),
        _Style("scrap", 12, 5, sway=5, wave=3.3),
        _Style("soot", tail=0.5, bow=0.35, sway=6, wave=19),
    ),
}
_TABLE = np.array([[(STROKES.index(each.stroke), *each[1:]) for each in _STYLES[name]] for name in FACTIONS])


class Tracers(NamedTuple):
    """One entry for each shot. Points are in pixels."""

    starts: Points
    ends: Points
    ages: Numbers
    """Seconds since it landed."""
    flights: Numbers
    sides: Indices
    factions: Indices
    weapons: Indices
    weights: Indices
    seeds: Indices
    curls: Numbers
    """Which way a missile curves and how far, from -1 to 1."""


@lru_cache(maxsize=3)
def stroke_sheet(colours: tuple[Colour, ...]) -> Sheet:
    def make(side: int, stroke: int, weight: int, level: int, angle: int) -> Surface:
        return stroke_sprite(STROKES[stroke], colours[side], weight, level, angle)

    return Sheet(make, len(colours), len(STROKES), len(WEIGHTS), LEVELS, ANGLES)


def _in_view(starts: Points, ways: Points, size: tuple[int, int], margins: Numbers) -> tuple[Numbers, Numbers]:
    """The first and last distances along each line that are on a surface of this size."""
    first, last = np.zeros(len(starts)), np.full(len(starts), np.inf)
    for start, way, extent in ((starts.real, ways.real, size[0]), (starts.imag, ways.imag, size[1])):
        one, other = (-margins - start) / (way + 1e-9), (extent + margins - start) / (way + 1e-9)
        first, last = np.maximum(first, np.minimum(one, other)), np.minimum(last, np.maximum(one, other))
    return first, last


def draw_tracers(surface: Surface, shots: Tracers, colours: tuple[Colour, ...], time: float) -> None:
    """`colours` are the sides'."""
    stroke, pitch, tail, bow, sway, ripple, wave = _TABLE[shots.factions, shots.weapons].T
    beam, driver, weight = shots.weapons == _BEAM, shots.weapons == _DRIVER, np.take(WEIGHTS, shots.weights)
    spans = np.maximum(abs(shots.ends - shots.starts), 1)
    ways, heads, bow = (shots.ends - shots.starts) / spans, spans * (1 + shots.ages / shots.flights), bow * shots.curls
    pitch = np.where(driver, pitch * weight, pitch)
    tail = np.where(beam, 1e9, np.where(driver, (tail - 0.01) * pitch, np.minimum(tail * spans, _LONGEST_TRAIL)))
    strength = np.where(beam, np.minimum(1, 1.25 - shots.ages / _BEAM_FADES) * (0.6 + 0.4 * chance(shots.seeds, 0)), 1)
    if not settings.flashes:
        strength = np.where(beam, strength * np.clip(shots.ages / 0.3 + 0.3, 0, 1), strength) * 0.6
    first, last = _in_view(shots.starts, ways, surface.size, _MARGIN + abs(bow) * spans / 4)
    phase = np.where(driver, heads % pitch, pitch * 0.8)
    first = np.ceil((np.maximum(first, heads - tail) - phase) / pitch)
    last = np.minimum(np.minimum(last, np.where(driver, spans, spans - pitch / 3)), heads + 0.01)
    counts = np.maximum(0, np.floor((last - phase) / pitch) - first + 1).astype(np.intp)

    # A missile's nose is one more stroke, at the head of its trail.
    flying = np.flatnonzero((shots.weapons == _MISSILE) & (shots.ages < 0))
    of = np.repeat(np.arange(len(counts)), counts)
    along = (np.arange(len(of)) + (first - counts.cumsum() + counts)[of]) * pitch[of] + phase[of]
    noses = slice(len(of), None)
    of, along = np.concatenate([of, flying]), np.concatenate([along, heads[flying]]).astype("f")
    fading, tumbling = np.where(driver, 0.55, 1) / tail, stroke == STROKES.index("scrap")
    table = spans, heads, bow, sway * weight, wave, ripple, strength, fading, np.angle(ways), driver, tumbling, stroke
    span, head, bow, sway, wave, ripple, strength, fading, bearing, moving, tumbling, stroke = np.array(
        table, "f"
    ).take(of, 1)

    share, behind = along / span, head - along
    waves, sway = (
        (along - moving * head) / wave + (shots.seeds % 64).astype("f")[of],
        sway * np.minimum(1, 8 * share * (1 - share)),
    )
    points = shots.starts[of] + ways[of] * (along + 1j * (bow * along * (1 - share) + sway * np.sin(waves)))
    slopes = (bow * (1 - 2 * share) + sway / wave * np.cos(waves)) * (1 - moving)
    angles = np.rint((bearing + np.arctan(slopes) + tumbling * (waves + time * 14)) * (ANGLES / np.pi)).astype(np.intp)
    flicker = ripple * (0.5 + 0.5 * np.sin(waves - time * 30 * settings.flashes))
    levels, strokes = (
        (strength * (1 - behind * fading) * (1 - flicker) * LEVELS).astype(np.intp),
        stroke.astype(np.intp),
    )
    strokes[noses], angles[noses], levels[noses] = STROKES.index("nose"), 0, LEVELS if settings.flashes else 1
    look = shots.sides[of], strokes, shots.weights[of], levels, angles % ANGLES
    stroke_sheet(colours).draw(surface, points, *look, flags=fire_blend())
