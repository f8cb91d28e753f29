"""A distant shot, in a few plain strokes: a beam is a line, a mass driver dashes, and a missile a curving spark."""

import pygame

from game.rules.terms import Weapon
from game.ui.effects.light import glow_sprite
from game.ui.effects.mass_driver import HOT
from game.ui.kit.painter import Painter
from game.ui.kit.theme import FIRE, SHIELD, SIDES, WHITE, dim, mix
from game.ui.preferences import settings

_BEAM_SHOWS, _FLASH = 0.24, 0.36
_BEAMS = [[dim(mix(colour, WHITE, 0.2), level) for level in (0.95, 0.65, 0.38)] for colour in SIDES]
_SMOKES = [mix((70, 72, 92), colour, 0.3) for colour in SIDES]
_FLASHES = [[dim(colour, level) for level in (1, 0.7, 0.35)] for colour in (dim(SHIELD, 0.7), mix(FIRE, WHITE, 0.25))]


def draw_tracer(
    paint: Painter,
    weapon: Weapon,
    start: complex,
    end: complex,
    side: int,
    age: float,
    flight: float,
    hit: bool,
    seed: int,
    lights: list[tuple[pygame.Surface, tuple[float, float]]],
) -> None:
    """Points are in pixels, and `age` is from the landing. Glows go into `lights`, for the caller to add at once."""
    span, progress, surface = end - start, min(1, 1 + age / flight), paint.surface
    if age >= 0:
        if age < _FLASH and settings.flashes:
            radius = paint.px(13 if hit else 9)
            lights.append(
                (glow_sprite(radius, _FLASHES[hit][int(age / _FLASH * 3)]), (end.real - radius, end.imag - radius))
            )
        if weapon != "beam" or age >= _BEAM_SHOWS:
            return
    if weapon == "beam":
        head = start + span * progress
        pygame.draw.aaline(
            surface,
            _BEAMS[side][max(0 if settings.flashes else 2, int(age / _BEAM_SHOWS * 3))],
            (start.real, start.imag),
            (head.real, head.imag),
        )
    elif weapon == "mass_driver":
        dash = span / (abs(span) or 1) * 5 * paint.scale
        for slug in (0, 2, 4):
            head = start + span * progress - dash * slug
            pygame.draw.aaline(surface, HOT, (head.real, head.imag), (head.real - dash.real, head.imag - dash.imag))
    else:
        bow = 0.09j * (seed % 9 - 4)
        shares = [max(0, progress - back) for back in (0.1, 0.05, 0)]
        trail = [start + span * (share + bow * share * (1 - share)) for share in shares]
        pygame.draw.aalines(surface, _SMOKES[side], False, [(point.real, point.imag) for point in trail])
        radius = paint.px(8)
        lights.append((glow_sprite(radius, (255, 214, 170)), (trail[-1].real - radius, trail[-1].imag - radius)))
