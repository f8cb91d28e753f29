"""Oscillators, noise, envelopes and rooms. A signal is one row of samples or, in stereo, two."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.random import Generator

from game.motion.handling import Numbers
from game.ui.sound.catalogue import RATE

Part = tuple[float, float, Numbers]
"""When it starts, how loud it is, and its samples."""
_TABLE, _HIGHEST = 4096, 16_000


def clock(seconds: float) -> Numbers:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """Of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def glide(seconds: float, start: float, end: float, over: float) -> Numbers:
    """A pitch that covers most of the way from one to the other in `over` seconds."""
    return np.asarray(end * (start / end) ** np.exp(-clock(seconds) / over))


def steady(seconds: float, pitch: float) -> Numbers:
    return np.full(round(seconds * RATE), float(pitch))


def sine(pitch: Numbers, bend: Numbers | float = 0) -> Numbers:
    """`bend` is added to its phase."""
    return np.asarray(np.sin(2 * np.pi * pitch.cumsum() / RATE + bend))


@cache
def _cycle(strengths: tuple[float, ...]) -> Numbers:
    return np.fft.irfft(-0.5j * _TABLE * np.array([0, *strengths]), _TABLE)


def wave(pitch: Numbers, strengths: Sequence[float], start: float = 0) -> Numbers:
    """With harmonics of these strengths, less those that would be too high. `start` is a share of a cycle."""
    cycle = _cycle(tuple(strengths[: max(1, int(_HIGHEST / pitch.max()))]))
    places = (start + pitch.cumsum() / RATE) % 1 * _TABLE
    return np.asarray(np.interp(places, np.arange(_TABLE + 1), np.append(cycle, cycle[0])))


def saw(pitch: Numbers) -> Numbers:
    return wave(pitch, [0.6 / harmonic for harmonic in range(1, 100)])


def _padded(count: int) -> int:
    return 1 << count.bit_length()


def band(samples: Numbers, low: float, high: float) -> Numbers:
    """What lies between two frequencies. Nothing rings ahead of a sharp start."""
    size = _padded(samples.shape[-1] + RATE // 10)
    axis = 1j * np.fft.rfftfreq(size, 1 / RATE)
    under, over = axis / low, axis / high
    shape = under**2 / (under**2 + 1.414 * under + 1) / (over**2 + 1.414 * over + 1)
    return np.fft.irfft(np.fft.rfft(samples, size) * shape, size)[..., : samples.shape[-1]]


def full(samples: Numbers) -> Numbers:
    """With its peak at 1."""
    return np.asarray(samples / abs(samples).max())


def noise(luck: Generator, seconds: float, low: float, high: float) -> Numbers:
    return full(band(band(luck.normal(size=round(seconds * RATE)), low, high), low / 2, high * 1.5))


def rush(luck: Generator, centre: Numbers, width: float) -> Numbers:
    """Noise whose pitch follows `centre`."""
    first, second = (noise(luck, len(centre) / RATE, 5, width) for _ in range(2))
    return full(first * sine(centre) + second * sine(centre, np.pi / 2))


def faded(samples: Numbers, rise: float, fall: float) -> Numbers:
    time = np.arange(samples.shape[-1]) / RATE
    ramps = np.minimum(1, time / rise) * np.minimum(1, time[::-1] / fall)
    return np.asarray(samples * np.sin(ramps * np.pi / 2) ** 2)


def struck(samples: Numbers, decay: float, attack: float = 0.001) -> Numbers:
    time = np.arange(samples.shape[-1]) / RATE
    return faded(samples * np.exp(-time / decay), attack, time[-1] / 4)


def driven(samples: Numbers, drive: float) -> Numbers:
    return np.asarray(np.tanh(full(samples) * drive))


def snap(luck: Generator, low: float = 1500, decay: float = 0.006) -> Numbers:
    return struck(noise(luck, decay * 8, low, min(low * 5, 13_000)), decay, 0.0003)


def thump(start: float, end: float, decay: float) -> Numbers:
    """Driven a little, so that small loudspeakers carry it."""
    return driven(struck(sine(glide(decay * 6, start, end, decay / 3)), decay), 1.8)


def ring(pitch: float, ratios: Sequence[float], decay: float) -> Numbers:
    """A struck thing with these overtones. The higher die sooner."""
    tones = [
        struck(sine(steady(decay * 6, pitch * ratio)), decay / ratio**0.6) / place**0.7
        for place, ratio in enumerate(ratios, 1)
        if pitch * ratio < _HIGHEST
    ]
    return full(np.sum(tones, 0))


def glass(note: float, decay: float) -> Numbers:
    return ring(hertz(note), (1, 1.003, 2, 3.01, 4.2, 5.43), decay)


def clank(luck: Generator, pitch: float, decay: float) -> Numbers:
    ratios = np.array([1, 1.59, 2.14, 2.65, 3.5, 4.6, 5.9, 7.7, 9.4]) * luck.uniform(0.95, 1.05, 9)
    return ring(pitch, ratios.tolist(), decay)


def crackle(luck: Generator, seconds: float, a_second: float, low: float, high: float) -> Numbers:
    """Sparks or grit, in stereo."""
    shape = 2, round(seconds * RATE)
    sparks = (luck.random(shape) < a_second / RATE) * luck.normal(size=shape)
    return full(band(convolved(sparks, snap(luck, low, 0.002))[:, : shape[1]], low, high))


def roar(luck: Generator, seconds: float, top: float, bottom: float = 40) -> Numbers:
    """Stereo noise that dulls as it dies. Its depths are in the middle."""
    octaves = np.geomspace(bottom, top, 6)
    total = np.zeros((2, round(seconds * RATE)))
    for place, low in enumerate(octaves):
        left, right = (noise(luck, seconds, low, low * 2.2) for _ in range(2))
        pair = np.array([left, left * 0.6 + right * 0.8 if place > 1 else left])
        total += struck(pair, seconds / (4.5 + place * 2.2)) * 0.9**place
    return full(total)


def panned(samples: Numbers, pan: float) -> Numbers:
    """One row, placed from -1 (left) to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray(np.outer([np.cos(angle), np.sin(angle)], samples) * 2**0.5)


def layered(*parts: Part) -> Numbers:
    """Always in stereo."""
    total = np.zeros((2, max(round(start * RATE) + samples.shape[-1] for start, _, samples in parts)))
    for start, loudness, samples in parts:
        total[:, round(start * RATE) :][:, : samples.shape[-1]] += loudness * samples
    return total


def convolved(samples: Numbers, response: Numbers) -> Numbers:
    count = samples.shape[-1] + response.shape[-1] - 1
    size = _padded(count)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[..., :count]


@cache
def _room(seconds: float) -> Numbers:
    """Its answer to a click, which is 60 dB down after so many seconds."""
    luck = np.random.default_rng(1)
    bands = (180, 900, 1), (900, 3000, 0.8), (3000, 8000, 0.45)
    hiss = luck.normal(size=(2, round(seconds * RATE)))
    tail = np.sum([struck(band(hiss, low, high), seconds * lasts / 6.9, 0.02) for low, high, lasts in bands], 0)
    return layered((0.012, float(1 / np.sqrt((tail**2).sum() / 2)), tail))


def echoing(samples: Numbers, seconds: float, wet: float) -> Numbers:
    return layered((0, 1, samples), (0, wet, convolved(samples, _room(seconds))))
