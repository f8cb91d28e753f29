"""Mixing with no sound device, a stretch at a time, for a film. It needs the video extra to read the files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.motion.handling import Numbers
from game.storage.profile import Settings
from game.ui.sound.catalogue import LOOP_MARGIN, RATE, Mood, music_file, take_file
from game.ui.sound.mixer import Mixer

MUSIC = Settings.ambience / Settings.effects
"""A film has the balance that the game starts with."""
GAIN, CEILING = 2.0, 0.79
BLOCK, RECOVERY = 240, 1.012
"""The limiter sets its gain once in so many samples, and lets it rise by this factor each time."""
FADE_IN, FADE_OUT = 10 * BLOCK, 80 * BLOCK


def read(path: Path) -> NDArray[np.float16]:
    import av

    with av.open(str(path)) as container:
        return np.concatenate([frame.to_ndarray().astype(np.float16) for frame in container.decode(audio=0)], 1)


class Mixdown(Mixer):
    def __init__(self, music: float = MUSIC) -> None:
        super().__init__()
        self._music_volume = music
        self._files: dict[Path, NDArray[np.float16]] = {}
        self._voices: list[tuple[int, NDArray[np.float16], Numbers]] = []
        """The sample at which each began, its samples, and its gain to left and right."""
        self._done = self._first_bar = 0
        self._mixed = [np.zeros((2, 0))]

    def _file(self, path: Path) -> NDArray[np.float16]:
        if path not in self._files:
            self._files[path] = read(path)
        return self._files[path]

    def _start(self, name: str, take: int, left: float, right: float) -> None:
        self._voices.append((self._done, self._file(take_file(name, take)), np.array([[left], [right]])))

    def advance(self, seconds: float) -> None:
        before = self.music
        if not self.fighting:
            self._first_bar = self._done
        super().advance(seconds)
        places = np.arange(self._done, round(self.clock * RATE))
        if not len(places):
            return
        mixed = np.zeros((2, len(places)))
        for part, was, now in zip(Mood._fields, before, self.music, strict=True):
            if was or now:
                mixed += self._played(part, places) * np.linspace(was, now, len(places), False) * self._music_volume
        for began, samples, gains in self._voices:
            heard = samples[:, self._done - began :][:, : len(places)]
            mixed[:, : heard.shape[1]] += heard * gains
        self._done += len(places)
        self._voices = [voice for voice in self._voices if voice[0] + voice[1].shape[1] > self._done]
        self._mixed.append(mixed)

    def _played(self, part: str, places: NDArray[np.int_]) -> NDArray[np.float16]:
        samples = self._file(music_file(part))
        if part != "calm":
            samples, places = samples[:, LOOP_MARGIN:-LOOP_MARGIN], places - self._first_bar
        return samples[:, places % samples.shape[1]]

    def take(self) -> Numbers:
        """All that has been mixed since it was last asked."""
        mixed, self._mixed = np.concatenate(self._mixed, 1), [np.zeros((2, 0))]
        return mixed


class Master:
    """Brings a mix up to a film's loudness, under a ceiling. It holds the last of it back, to see peaks coming."""

    def __init__(self) -> None:
        self._held = np.zeros((2, 0))
        self._gain, self._given = GAIN, 0

    def feed(self, samples: Numbers) -> Numbers:
        self._held = np.concatenate([self._held, samples], 1)
        return self._release(max(0, self._held.shape[1] - FADE_OUT) // BLOCK)

    def finish(self) -> Numbers:
        """What was held back, faded out."""
        count = self._held.shape[1]
        self._held = np.pad(self._held * np.linspace(1, 0, count), ((0, 0), (0, 2 * BLOCK)))
        return self._release(count // BLOCK + 1)[:, :count]

    def _release(self, blocks: int) -> Numbers:
        """The gain at each block's end suits both it and the next, so the ramp across a block never lets it over."""
        gains = [self._gain]
        for block in range(blocks):
            peak = float(abs(self._held[:, block * BLOCK :][:, : 2 * BLOCK]).max())
            gains.append(min(GAIN, gains[-1] * RECOVERY, CEILING / max(peak, CEILING / GAIN)))
        places = np.arange(blocks * BLOCK)
        ramp = np.interp(places / BLOCK, np.arange(blocks + 1), gains) * np.minimum(1, (self._given + places) / FADE_IN)
        released, self._held = self._held[:, : len(places)] * ramp, self._held[:, len(places) :]
        self._gain, self._given = gains[-1], self._given + len(places)
        return np.asarray(released)
