"""Gas, stars and glare, as fields of light the size of a painting. A point is a complex number of pixels."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ui.art.skies.bodies import SIZE
from game.ui.kit.pixels import Field, tinted

Light = Sequence[float]
"""A colour, which may be brighter than a screen can show."""
TILE = 1024
_STAR_TINTS = ((170, 200, 255), (255, 226, 190), (225, 232, 255))


def points() -> Field:
    across, down = np.indices(SIZE, np.float32)
    return np.asarray(across + 1j * down, np.complex64)


def ramp(value: Field, low: float, high: float) -> Field:
    """From 0 at `low` to 1 at `high`, smoothly."""
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def graded(value: Field, stops: Sequence[float], colours: Sequence[Light]) -> Field:
    return np.stack([np.interp(value, stops, each).astype(np.float32) for each in zip(*colours, strict=True)], -1)


def blended(under: Field, over: Field | Light, share: Field) -> Field:
    return np.asarray(under + (np.asarray(over, np.float32) - under) * share[..., None])


@lru_cache(maxsize=4)
def _tile(seed: int, slope: float, lowest: float) -> Field:
    waves = np.hypot(np.fft.fftfreq(TILE)[:, None], np.fft.rfftfreq(TILE)[None, :]) * TILE
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal((TILE, TILE), np.float32))
    tile = np.fft.irfft2(spectrum * ((waves**2 + lowest**2) ** (-slope / 2) * (waves > 0)).astype(np.float32))
    return np.asarray(tile / tile.std())


def fractal(at: Field, seed: int, slope: float = 1.6, lowest: float = 3) -> Field:
    """Noise about 0 with a spread of 1. A steeper slope is smoother, and `lowest` drops the widest swells."""
    tile = _tile(seed, slope, lowest).ravel()
    left, top = np.floor(at.real), np.floor(at.imag)
    across, down, x, y = at.real - left, at.imag - top, left.astype(int), top.astype(int)
    first, second = ((column & TILE - 1) * TILE for column in (x, x + 1))
    upper, lower = (
        tile.take(first + row) * (1 - across) + tile.take(second + row) * across
        for row in (y & TILE - 1, y + 1 & TILE - 1)
    )
    return np.asarray(upper * (1 - down) + lower * down, np.float32)


def curled(at: Field, seed: int, swirl: float, lowest: float = 4) -> Field:
    """The points, pushed about by a smooth noise."""
    return np.asarray(at + swirl * (fractal(at, seed + 50, 2.6, lowest) + 1j * fractal(at, seed + 90, 2.6, lowest)))


def wisps(at: Field, seed: int, slope: float = 1.6, swirl: float = 14, lowest: float = 3) -> Field:
    return fractal(curled(at, seed, swirl, lowest), seed, slope, lowest)


def patch(centre: complex, length: float, width: float, degrees: float = 0) -> Field:
    """A soft oval, which is 1 at its centre."""
    offset = (points() - centre) * complex(np.exp(-1j * np.radians(degrees)))
    return np.asarray(np.exp(-((offset.real / length) ** 2) - (offset.imag / width) ** 2))


def cloud(shape: Field, seed: int, thin: Light, thick: Light) -> Field:
    """Glowing gas with bright threads and lanes of dust."""
    at = curled(points() * 0.5, seed, 11)
    body = np.clip(0.62 + 0.27 * fractal(at, seed, 1.65), 0, 2) ** 1.7
    threads = np.exp(-abs(fractal(at, seed + 1, 1.8)) * 3.5)
    lanes = 1 - 0.62 * ramp(fractal(at, seed + 2, 1.55, 5), 0.1, 1.7)
    depth = np.tanh(shape * body * (1 + 0.4 * threads) * lanes * 1.15)
    return tinted(depth, thin) + tinted(depth**2.4, thick)


def stars(seed: int, crowd: Field, count: int = 5200) -> Field:
    """They are thickest where `crowd` is 1. The brightest have spikes."""
    rng, light, reach = np.random.default_rng(seed), np.zeros((*SIZE, 3), np.float32), 16
    across, down = abs(np.indices((reach * 2 + 1,) * 2, np.float32) - reach)
    distance = np.hypot(across, down)
    core = np.exp(-((distance / 0.85) ** 2))
    halo = np.exp(-distance / 2.4) * 0.45 + np.exp(-np.minimum(across, down) * 2 - distance / 4) * 0.4
    for _ in range(count):
        x, y = (int(rng.integers(side - reach * 2)) for side in SIZE)
        if rng.random() < 0.3 + crowd[x + reach, y + reach]:
            power = rng.random() ** 9
            star = core * (0.07 + 0.16 * rng.random() + power * 0.5) + halo * power**5
            light[x : x + len(star), y : y + len(star)] += tinted(star, _STAR_TINTS[rng.integers(3)])
    return light


def glare(at: complex, size: float, halo: Light, core: Light, degrees: float = 0) -> Field:
    """A sun too bright to have an edge, with its rays and a streak."""
    offset = (points() - at) * complex(np.exp(-1j * np.radians(degrees))) / size
    distance = abs(offset)
    rays = 1 + 0.075 * fractal(np.exp(1j * np.angle(offset)) * 70, 7, 1.7, 14)
    streak = np.exp(-abs(offset.imag) * 9 - distance / 7)
    heart = np.exp(-distance / rays) * 1.5 + np.exp(-((distance * 1.9) ** 2)) * 2 + streak * 0.7
    return tinted(np.exp(-distance / (4.6 * rays)), halo) + tinted(heart, core)
