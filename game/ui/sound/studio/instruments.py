"""The orchestra. Each instrument gives one MIDI note, in stereo, and keeps it for the next time it is asked."""

from collections.abc import Callable
from functools import cache

import numpy as np

from game.motion.handling import Numbers
from game.ui.sound.studio import signals as s


def _section(note: int, seconds: float, players: int, vibrato: float, tone: Callable[[Numbers], Numbers]) -> Numbers:
    """Players who are never quite together. `tone` gives each harmonic's strength from its frequency."""
    luck, time = np.random.default_rng(note), s.clock(seconds)
    harmonics = np.arange(1, 65, dtype=np.float64)
    strengths = (tone(harmonics * s.hertz(note)) / harmonics).tolist()
    total = np.zeros((2, len(time)))
    for place in np.linspace(-1, 1, players):
        waver = np.sin(2 * np.pi * (luck.uniform(4.6, 6) * time + luck.random())) * np.minimum(1, time / 0.5)
        pitch = s.hertz(note + place * 0.07 + luck.uniform(-0.015, 0.015)) * (1 + vibrato * waver)
        total += s.panned(s.wave(pitch, strengths, luck.random()), place * 0.7 * (-1) ** note)
    return np.asarray(total / total.std() / 4)


def _below(top: float) -> Callable[[Numbers], Numbers]:
    return lambda pitches: 1 / (1 + (pitches / top) ** 2)


@cache
def strings(note: int, seconds: float, top: float = 1500) -> Numbers:
    return s.faded(_section(note, seconds + 0.6, 5, 0.003, _below(top)), min(0.9, seconds / 4), 0.8)


@cache
def tremolo(note: int, seconds: float, strokes: float) -> Numbers:
    bowing = 0.6 + 0.4 * s.sine(s.steady(seconds + 0.1, strokes))
    return s.faded(_section(note, seconds + 0.1, 5, 0.004, _below(4500)) * bowing, 0.15, 0.15)


@cache
def spiccato(note: int) -> Numbers:
    bright, dark = (_section(note, 0.28, 3, 0, _below(top)) for top in (4200, 1100))
    return s.struck(bright, 0.04, 0.005) + s.struck(dark, 0.08, 0.008)


@cache
def voices(note: int, seconds: float) -> Numbers:
    def vowel(pitches: Numbers) -> Numbers:
        formants = (700, 130, 1), (1120, 150, 0.8), (2750, 260, 0.7)
        return np.asarray(0.04 + sum(gain / (1 + ((pitches - at) / width) ** 2) for at, width, gain in formants))

    return s.faded(_section(note, seconds + 0.35, 6, 0.007, vowel), 0.3, 0.45)


@cache
def brass(note: int, seconds: float) -> Numbers:
    """It opens up as it is blown, and mellows as it is held."""
    time = s.clock(seconds + 0.14)
    blown = (1 - np.exp(-time / 0.06)) * (0.5 + 0.5 * np.exp(-time / 0.35))
    bright, dark = (_section(note, seconds + 0.14, 3, 0.002, _below(top)) for top in (2600, 480))
    return s.faded((bright * blown + dark * (1 - blown)) * (0.7 + 0.3 * blown), 0.035, 0.18)


@cache
def bass(note: int, seconds: float) -> Numbers:
    pitch = s.steady(seconds, s.hertz(note))
    pluck = s.struck(s.band(s.saw(pitch), 60, 1100), 0.07, 0.003)
    return s.layered((0, 0.5, s.struck(s.wave(pitch, (1, 0.5, 0.2, 0.1)), seconds / 2, 0.005)), (0, 0.6, pluck))


@cache
def keys(note: int) -> Numbers:
    """Between a harp and an electric piano."""
    pitch = s.steady(3.5, s.hertz(note))
    tine = s.struck(s.sine(pitch, 1.3 * s.struck(s.sine(pitch), 0.35)), 0.8, 0.004)
    return s.panned(tine + 0.08 * s.struck(s.sine(pitch * 4), 0.12, 0.002), float(np.clip((note - 66) / 25, -0.6, 0.6)))


@cache
def drum(note: int, decay: float) -> Numbers:
    luck, pitch = np.random.default_rng(note), s.hertz(note)
    skin = s.ring(pitch * 1.5, (1, 1.34, 1.66, 2.2, 2.9), decay * 0.6)
    stick = s.roar(luck, 0.2, 2500, 200)
    return s.layered((0, 0.7, s.thump(pitch * 2, pitch, decay)), (0, 0.4, skin), (0, 0.5, stick))


@cache
def snare(take: int) -> Numbers:
    wires = s.struck(s.noise(np.random.default_rng(take), 0.25, 1400, 7500), 0.05)
    return s.layered((0, 1, s.panned(wires, 0.2)), (0, 0.35, s.thump(300, 185, 0.025)))


@cache
def shaker(take: int) -> Numbers:
    return s.panned(s.struck(s.noise(np.random.default_rng(take), 0.1, 6000, 12_000), 0.02, 0.003), -0.4)


@cache
def cymbal() -> Numbers:
    luck = np.random.default_rng(0)
    wash = np.array([s.noise(luck, 2.8, 3000, 11_000) for _ in range(2)])
    return s.layered((0, 1, s.struck(wash, 0.6, 0.003)), (0, 0.12, s.clank(luck, 1250, 0.35)))
