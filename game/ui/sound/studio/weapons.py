"""The weapons. A beam is a held tone, a mass driver is three blows, and a missile is a rising rush of air.

The Concord is clean and electric, the Reavers snarl, the Choir rings in the music's key, and the Guild clanks.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.motion.handling import Numbers
from game.ui.sound.catalogue import RATE
from game.ui.sound.studio import signals as s

Recipe = Callable[[Generator, int], Numbers]
"""Makes one take of a sound."""
TUNINGS, CHOIR_NOTES = (1, 0.93, 1.08), (74, 77, 81)
BLOWS = (0, 1), (0.075, 0.8), (0.15, 0.7)


def _wide(voice: Callable[[float], Numbers]) -> Numbers:
    """Two of a voice, a little out of tune with each other."""
    return s.panned(voice(0.994), -0.5) + s.panned(voice(1.006), 0.5)


def _concord_beam(luck: Generator, take: int) -> Numbers:
    pitch = s.glide(0.45, 3200, 1100, 0.055) * TUNINGS[take]
    body = _wide(lambda tune: s.sine(pitch * tune, 1.6 * s.struck(s.sine(pitch * 2), 0.2)))
    hum = s.band(s.saw(pitch / 4), 200, 1500)
    return s.layered((0, 0.5, s.snap(luck, 3000)), (0, 0.4, s.struck(body, 0.2, 0.004)), (0, 0.4, s.struck(hum, 0.2)))


def _reaver_beam(luck: Generator, take: int) -> Numbers:
    pitch = s.glide(0.5, 900, 190, 0.09) * TUNINGS[take]
    snarl = 1.3 * s.sine(s.steady(0.5, 47))
    body = _wide(lambda tune: s.driven(s.saw(pitch * tune) + s.sine(pitch * 1.414, snarl), 4))
    return s.layered(
        (0, 0.5, s.snap(luck, 1200, 0.012)),
        (0, 0.4, s.struck(s.band(body, 160, 3800), 0.26, 0.004)),
        (0, 0.3, s.struck(s.crackle(luck, 0.5, 500, 2500, 8000), 0.2)),
    )


def _choir_beam(luck: Generator, take: int) -> Numbers:
    note = CHOIR_NOTES[take] + 12
    pitch = s.glide(0.55, s.hertz(note + 2), s.hertz(note), 0.015)
    shimmer = 0.75 + 0.25 * s.sine(s.steady(0.55, 19))
    body = _wide(lambda tune: s.wave(pitch * tune**0.4, (1, 0.2, 0.3, 0, 0.1)) + 0.5 * s.sine(pitch * 1.5))
    return s.layered(
        (0, 0.3, s.glass(note + 12, 0.06)),
        (0, 0.35, s.struck(body * shimmer, 0.3, 0.015)),
        (0, 0.25, s.struck(s.sine(pitch / 2), 0.25, 0.015)),
        (0, 0.08, s.struck(s.noise(luck, 0.4, 7000, 12_000), 0.15, 0.02)),
    )


def _guild_beam(luck: Generator, take: int) -> Numbers:
    """A cutting torch, run off a failing generator."""
    mains = s.glide(0.5, 74, 58, 0.25) * TUNINGS[take]
    arc = _wide(lambda tune: s.wave(mains * tune, [0.1 + (harmonic in (1, 2, 11)) * 0.5 for harmonic in range(60)]))
    sputter = 0.75 + 0.25 * s.driven(s.noise(luck, 0.5, 12, 40), 5)
    return s.layered(
        (0, 0.5, s.clank(luck, 520, 0.03)),
        (0.015, 0.7, s.struck(s.band(s.driven(arc, 4), 90, 2200) * sputter, 0.35, 0.006)),
        (0.03, 0.4, s.struck(s.crackle(luck, 0.55, 160, 3000, 9000), 0.3)),
    )


def _blows(blow: Callable[[int], Numbers], pace: float = 1) -> Numbers:
    return s.layered(*((start * pace, force, blow(place)) for place, (start, force) in enumerate(BLOWS)))


def _concord_driver(luck: Generator, take: int) -> Numbers:
    tune = TUNINGS[take]
    coil = s.struck(s.sine(s.glide(0.08, 5200 * tune, 1400, 0.015)), 0.015)
    kick = s.thump(380 * tune, 105, 0.022)
    return _blows(lambda _: s.layered((0, 1.3, s.snap(luck, 1400, 0.014)), (0, 0.55, kick), (0, 0.5, coil)))


def _reaver_driver(luck: Generator, take: int) -> Numbers:
    kick = s.thump(190 * TUNINGS[take], 58, 0.035)

    def blow(_: int) -> Numbers:
        return s.driven(s.layered((0, 1.3, s.roar(luck, 0.26, 2400, 120)), (0, 0.4, kick)), 3)

    return _blows(blow, 1.35)


def _choir_driver(luck: Generator, take: int) -> Numbers:
    def blow(place: int) -> Numbers:
        note = CHOIR_NOTES[(take + place) % 3]
        shard = s.panned(s.glass(note + 19, 0.028), (place - 1) / 2)
        knock = s.thump(s.hertz(note - 5), s.hertz(note - 24), 0.02)
        return s.layered((0, 0.6, s.snap(luck, 4500, 0.005)), (0, 1, shard), (0, 0.3, knock))

    return _blows(blow, 0.9)


def _guild_driver(luck: Generator, take: int) -> Numbers:
    tune = TUNINGS[take]

    def blow(place: int) -> Numbers:
        breech = s.clank(luck, (330, 415, 290)[place] * tune, 0.055)
        return s.layered((0, 0.8, s.snap(luck, 600, 0.014)), (0, 0.35, s.thump(150, 70, 0.025)), (0.004, 1, breech))

    casing = s.panned(s.clank(luck, 1500 * tune, 0.03), 0.5)
    return s.layered((0, 1, _blows(blow, 1.55)), (0.37, 0.2, casing), (0.45, 0.1, casing))


def _exhaust(luck: Generator, start: float, end: float, width: float) -> Numbers:
    pitch = s.glide(0.75, start, end, 0.35)
    air = _wide(lambda _: s.rush(luck, pitch, width) + 0.45 * s.rush(luck, pitch * 2.1, width * 2))
    return s.faded(s.full(air), 0.22, 0.48)


def _concord_missile(luck: Generator, take: int) -> Numbers:
    tune = TUNINGS[take]
    return s.layered(
        (0, 0.25, s.thump(240 * tune, 90, 0.025)),
        (0, 0.25, s.snap(luck, 2500, 0.03)),
        (0, 1, _exhaust(luck, 900 * tune, 4200 * tune, 600)),
        (0, 0.25, s.faded(s.noise(luck, 0.6, 90, 400), 0.1, 0.45)),
    )


def _reaver_missile(luck: Generator, take: int) -> Numbers:
    tune = TUNINGS[take]
    scream = s.saw(s.glide(0.75, 420, 1900, 0.4) * tune * (1 + 0.09 * s.noise(luck, 0.75, 20, 120)))
    return s.layered(
        (0, 0.35, s.roar(luck, 0.3, 1500)),
        (0, 0.7, s.driven(_exhaust(luck, 400 * tune, 1300 * tune, 300), 2.5)),
        (0, 0.45, s.faded(s.band(scream, 500, 3000), 0.3, 0.4)),
    )


def _choir_missile(luck: Generator, take: int) -> Numbers:
    note = CHOIR_NOTES[take]
    run = [
        (0.07 * place, 0.07 + 0.015 * place, s.panned(s.glass(note + step, 0.07), (-1) ** place * 0.6))
        for place, step in enumerate((0, 7, 12, 19, 24))
    ]
    breath = s.rush(luck, s.glide(0.75, s.hertz(note), s.hertz(note + 12), 0.15), 35)
    return s.layered((0, 0.5, _exhaust(luck, 4000, 8500, 900)), (0, 0.5, s.faded(breath, 0.25, 0.45)), *run)


def _guild_missile(luck: Generator, take: int) -> Numbers:
    """A latch, and an engine that coughs up to speed."""
    strokes = s.glide(0.75, 11, 42, 0.4) * TUNINGS[take]
    chug = (0.5 + 0.5 * s.sine(strokes)) ** 2
    engine = s.band(s.driven(s.saw(strokes * 3) + s.noise(luck, 0.75, 100, 700), 3), 70, 700)
    return s.layered(
        (0, 0.3, s.clank(luck, 240, 0.05)),
        (0.03, 0.55, s.faded(engine * chug, 0.12, 0.45)),
        (0.03, 1, _exhaust(luck, 200, 800, 300) * (0.3 + 0.7 * chug)),
    )


_VOICES: dict[str, tuple[Recipe, Recipe, Recipe]] = {
    "concord": (_concord_beam, _concord_driver, _concord_missile),
    "reavers": (_reaver_beam, _reaver_driver, _reaver_missile),
    "choir": (_choir_beam, _choir_driver, _choir_missile),
    "guild": (_guild_beam, _guild_driver, _guild_missile),
}


def shot(faction: str, weapon: int, luck: Generator, take: int) -> Numbers:
    """`weapon` is its place among the stock ones."""
    return s.echoing(_VOICES[faction][weapon](luck, take), 0.9, 0.45 if faction == "choir" else 0.25)


def massed(weapon: int, luck: Generator, _: int) -> Numbers:
    """Dozens of guns, each at its own distance, kept below the pitches at which the near ones are told apart."""
    parts: list[s.Part] = [(0, 1.2, s.faded(s.roar(luck, 2.6, 300), 0.25, 0.5))]
    guns = [voices[weapon](luck, take).mean(0) for voices in _VOICES.values() for take in range(2)]
    for count in range(32):
        gun = guns[count % len(guns)]
        slowed = np.interp(np.arange(0, len(gun) - 1, luck.uniform(0.55, 0.85)), np.arange(len(gun)), gun)
        far = s.band(slowed / slowed.std(), 60, luck.uniform(500, 1600))[: round(1.2 * RATE)]
        placed = s.panned(s.faded(far, 0.002, 0.1), luck.uniform(-0.9, 0.9))
        parts.append((luck.triangular(0, 0.2, 1.3), luck.uniform(0.02, 0.08), placed))
    return s.echoing(s.layered(*parts), 1.4, 0.5)
