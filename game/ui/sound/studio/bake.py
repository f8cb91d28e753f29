"""Writes assets/sounds. Run `python -m game.ui.sound.studio.bake [WORD...]` for all, or for those with a word."""

import sys
import zlib
from functools import partial
from pathlib import Path

import numpy as np

from game.motion.handling import Numbers
from game.rules.looks import FACTIONS, WEAPONS
from game.ui.sound.catalogue import EFFECTS, FOLDER, LOOP_MARGIN, RATE, barrage, fire, music_file, take_file
from game.ui.sound.studio import alerts, impacts, meters, score, weapons
from game.ui.sound.studio import signals as s

RECIPES: dict[str, weapons.Recipe] = {
    **{
        fire(faction, weapon): partial(weapons.shot, faction, place)
        for faction in FACTIONS
        for place, weapon in enumerate(WEAPONS)
    },
    **{barrage(weapon): partial(weapons.massed, place) for place, weapon in enumerate(WEAPONS)},
    **impacts.RECIPES,
    **alerts.RECIPES,
    **score.RECIPES,
}
MUSIC = {"calm": -24, "approach": -24, "drive": -23, "theme": -22.5, "crisis": -23.5}
"""The loudness of each part, in LUFS."""
CREST = 11
"""Peaks that stand more decibels than this above a sound's loudness are rounded off, to leave room for a crowd."""
LEAD_IN = 0.004
"""Seconds of silence, into which the encoding may smear a sharp start."""
INAUDIBLE = 10 ** (-44 / 20)
"""A tail is cut where it has fallen this far below the peak."""


def _levelled(samples: Numbers, now: float, wanted: float) -> Numbers:
    ceiling = 10 ** ((max(wanted, -28) + CREST) / 20)
    return np.asarray(np.tanh(samples * 10 ** ((wanted - now) / 20) / ceiling) * ceiling)


def effect(name: str, take: int) -> Numbers:
    samples = RECIPES[name](np.random.default_rng([zlib.crc32(name.encode()), take]), take)
    for _ in range(2):
        samples = _levelled(samples, meters.loudest(samples), EFFECTS[name].loudness)
    samples = s.band(samples, 24, 17_000)
    end = np.flatnonzero(abs(samples).max(0) > abs(samples).max() * INAUDIBLE)[-1]
    return s.layered((LEAD_IN, 1, s.faded(samples[:, :end], 0.0005, end / RATE / 6)))


def music(part: str) -> Numbers:
    samples = score.calm() if part == "calm" else np.pad(score.layer(part), ((0, 0), (LOOP_MARGIN,) * 2), "wrap")
    return _levelled(samples, meters.loudness(samples), MUSIC[part])


def _write(samples: Numbers, path: Path, bits_a_second: int) -> None:
    import av

    with av.open(str(path), "w", format="opus", options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream("libopus", RATE, layout="stereo", format="flt", bit_rate=bits_a_second)
        packed = np.ascontiguousarray(samples.T, np.float32).reshape(1, -1)
        frame = av.AudioFrame.from_ndarray(packed, format="flt", layout="stereo")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode()])


def bake(words: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    files = {take_file(name, n): partial(effect, name, n) for name, each in EFFECTS.items() for n in range(each.takes)}
    for path, make in (files | {music_file(part): partial(music, part) for part in MUSIC}).items():
        if not words or any(word in path.stem for word in words):
            _write(make(), path, 96_000 if path in files else 80_000)


if __name__ == "__main__":
    bake(sys.argv[1:])
