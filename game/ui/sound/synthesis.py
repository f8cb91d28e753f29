"""Each sound as samples from -1 to 1."""

from collections.abc import Callable

import numpy as np

from game.motion.handling import Numbers

RATE = 44_100


def _time(seconds: float) -> Numbers:
    return np.arange(round(seconds * RATE)) / RATE


def _sweep(seconds: float, start: float, end: float) -> Numbers:
    """A sine that glides between two pitches."""
    return np.asarray(np.sin(2 * np.pi * np.geomspace(start, end, round(seconds * RATE)).cumsum() / RATE))


def _noise(seconds: float, low: float, high: float) -> Numbers:
    """Between two frequencies. Its end joins its start."""
    count = round(seconds * RATE)
    pitches = np.fft.rfftfreq(count, 1 / RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(count).normal(size=count))
    samples = np.fft.irfft(spectrum / (1 + (low / pitches) ** 4) / (1 + (pitches / high) ** 4), count)
    return np.asarray(samples / abs(samples).max())


def _struck(samples: Numbers, decay: float, attack: float = 0.003) -> Numbers:
    time = np.arange(len(samples)) / RATE
    return np.asarray(samples * np.minimum(1, np.minimum(time / attack, time[::-1] / 0.01)) * np.exp(-time / decay))


def _layered(*parts: tuple[float, float, Numbers]) -> Numbers:
    """Each part is when it starts, how loud it is, and its samples."""
    total = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in parts))
    for start, loudness, samples in parts:
        total[round(start * RATE) :][: len(samples)] += loudness * samples
    return total


def _notes(pitches: tuple[float, ...], apart: float, ring: float) -> Numbers:
    tones = [_sweep(ring * 4, pitch, pitch) + 0.3 * _sweep(ring * 4, 2 * pitch, 2 * pitch) for pitch in pitches]
    return _layered(*((place * apart, 1, _struck(tone, ring)) for place, tone in enumerate(tones)))


def _blast(seconds: float, pitch: float) -> Numbers:
    return _layered(
        (0, 1, _struck(_noise(seconds, 25, pitch * 7), seconds / 4)),
        (0, 0.8, _struck(_sweep(seconds, pitch, 28), seconds / 5)),
        (0, 0.4, _struck(_noise(0.2, 800, 5000), 0.04)),
    )


def _rattle(times: tuple[float, ...], low: float) -> Numbers:
    ticks = [
        _struck(_noise(0.05 + place / 1000, low + 190 * (place % 3), low * 2.4), 0.008) for place in range(len(times))
    ]
    return _layered(*((time, 0.85**place, ticks[place]) for place, time in enumerate(times)))


def _jump(start: float, end: float) -> Numbers:
    return _struck(
        _sweep(0.7, start, end) + 0.5 * _sweep(0.7, start * 1.51, end * 1.49) + _noise(0.7, 300, 3000), 2, 0.35
    )


def _ambience() -> Numbers:
    """Every part repeats within its length, so that it loops without a seam."""
    time = _time(8)
    drone = sum(np.sin(2 * np.pi * pitch * time) / place for place, pitch in enumerate((55, 55.25, 82.5, 110.125), 1))
    return np.asarray(drone * 0.3 + _noise(8, 60, 320) * (1 + 0.4 * np.sin(2 * np.pi * time / 8)))


RECIPES: dict[str, tuple[float, Callable[[], Numbers]]] = {
    "beam": (0.3, lambda: _struck(np.tanh(2 * _sweep(0.4, 1300, 420) + _sweep(0.4, 1330, 205)), 0.12, 0.01)),
    "mass_driver": (0.42, lambda: _layered(*((slug * 0.05, 0.8**slug, _blast(0.16, 190)) for slug in range(3)))),
    "missile": (0.34, lambda: _struck(_noise(0.7, 400, 2600) + 0.2 * _sweep(0.7, 260, 900), 0.3, 0.1)),
    "shields": (
        0.24,
        lambda: _struck(
            _sweep(0.5, 620, 560) * (0.6 + 0.4 * _sweep(0.5, 46, 30)) + 0.4 * _sweep(0.5, 1870, 1700), 0.13
        ),
    ),
    "armour": (0.26, lambda: _layered((0, 1, _notes((410, 1090, 1730), 0, 0.06)), (0, 1.5, _rattle((0,), 1500)))),
    "point_defence": (0.26, lambda: _rattle((0, 0.03, 0.06, 0.09, 0.12), 700)),
    "hit": (0.4, lambda: _blast(0.45, 120)),
    "kill": (0.85, lambda: _layered((0, 0.6, _blast(0.6, 130)), (0.18, 1, _blast(2.2, 75)))),
    "rout": (0.3, lambda: _struck(_sweep(1.1, 700, 170) + 0.6 * _noise(1.1, 200, 1200), 0.45, 0.05)),
    "console": (
        0.75,
        lambda: _layered((0, 1, _blast(0.9, 160)), (0.05, 0.7, _rattle((0, 0.07, 0.1, 0.22, 0.27, 0.41, 0.6), 3000))),
    ),
    "alarm": (
        0.24,
        lambda: _layered(*((start, 1, _struck(np.tanh(3 * _sweep(0.3, 520, 700)), 0.5, 0.03)) for start in (0, 0.38))),
    ),
    "dice": (0.4, lambda: _rattle((0.1, 0.15, 0.18, 0.25, 0.29, 0.36, 0.45, 0.5), 1300)),
    "card": (0.2, lambda: _struck(_noise(0.16, 1200, 6000), 0.05, 0.04)),
    "thrust": (0.3, lambda: _struck(_noise(1.1, 50, 420), 0.6, 0.3)),
    "blocked": (0.24, lambda: _notes((196, 185), 0.13, 0.06)),
    "storm": (
        0.36,
        lambda: _layered(
            (0, 1, _rattle((0, 0.04, 0.06, 0.13, 0.17, 0.26, 0.3), 2400)),
            (0, 0.3, _struck(np.tanh(4 * _sweep(0.6, 120, 95)) * _noise(0.6, 900, 6000), 0.3, 0.05)),
            (0.1, 0.5, _struck(_noise(0.9, 30, 240), 0.3, 0.08)),
        ),
    ),
    "jump_in": (0.5, lambda: _layered((0, 0.6, _jump(1900, 110)), (0.55, 1, _blast(0.8, 85)))),
    "jump_out": (0.4, lambda: _layered((0, 1, _jump(110, 2400)), (0.6, 0.4, _notes((1568,), 0, 0.12)))),
    "contact": (0.2, lambda: _layered(*((echo * 0.28, 0.45**echo, _notes((1175,), 0, 0.13)) for echo in range(3)))),
    "objective": (0.24, lambda: _notes((587, 880), 0.11, 0.18)),
    "click": (0.16, lambda: _struck(_sweep(0.05, 1500, 1050), 0.012)),
    "success": (0.3, lambda: _notes((523, 659, 784, 1047), 0.09, 0.2)),
    "failure": (0.26, lambda: _notes((330, 311, 247), 0.15, 0.2)),
    "ambience": (0.16, _ambience),
}
"""How loud each sound is at its peak, and how it is made."""


def synthesised(name: str) -> Numbers:
    peak, recipe = RECIPES[name]
    samples = recipe()
    return np.asarray(samples * (peak / abs(samples).max()))
