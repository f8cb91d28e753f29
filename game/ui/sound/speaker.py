"""Playing in the window, at the set volumes. With no sound device it stays silent."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import pygame
from pygame.mixer import Channel, Sound

from game.ui.preferences import PERCENT, settings
from game.ui.sound.catalogue import EFFECTS, LAYERS, LOOP_MARGIN, RATE, music_file, take_file
from game.ui.sound.mixer import Mixer

VOICES, KEPT_FREE = 56, 6
"""Channels for effects, and how many of them only the great sounds may take."""
BUFFER, SAMPLE_BITS = 1024, -16


class Library(NamedTuple):
    takes: dict[str, list[Sound]]
    layers: list[Sound]


def _loop(part: str) -> Sound:
    samples = pygame.sndarray.samples(Sound(music_file(part)))
    return Sound(buffer=samples[LOOP_MARGIN:-LOOP_MARGIN].data)


def _read() -> Library:
    layers = [_loop(part) for part in LAYERS]
    takes = {name: [Sound(take_file(name, take)) for take in range(each.takes)] for name, each in EFFECTS.items()}
    return Library(takes, layers)


@cache
def library() -> Future[Library]:
    """Decoded once, on a thread. That locks the device, so nothing may be asked of it until this is done."""
    reader = ThreadPoolExecutor(1, "sounds")
    reading = reader.submit(_read)
    reader.shutdown(wait=False)
    return reading


class Speaker(Mixer):
    def __init__(self) -> None:
        super().__init__()
        self._reading: Future[Library] | None = None
        self._library: Library | None = None
        self._woken: float | None = None
        self._layers: list[Channel] = []
        self._voices: list[Channel] = []
        self._looping = False

    def wake(self) -> None:
        """Called after each frame. It opens the device, waits for the sounds, and then keeps the music going."""
        now, last = time.monotonic(), self._woken
        self._woken = now
        if last is None:
            self._open()
        elif self._library:
            self.advance(now - last)
            self._keep_time(self._library)
            self.tune()
        elif self._reading and self._reading.done():
            self._begin(self._reading)

    def _open(self) -> None:
        try:
            pygame.mixer.init(RATE, SAMPLE_BITS, 2, BUFFER, allowedchanges=0)
        except pygame.error:
            return
        self._reading = library()

    def _begin(self, reading: Future[Library]) -> None:
        """The calm piece is long, so it is read from its file as it plays."""
        self._reading = None
        try:
            sounds = reading.result()
            pygame.mixer.music.load(music_file("calm"))
        except (pygame.error, OSError):
            pygame.mixer.quit()
            return
        pygame.mixer.set_num_channels(len(LAYERS) + VOICES)
        channels = [Channel(number) for number in range(len(LAYERS) + VOICES)]
        self._library, self._layers, self._voices = sounds, channels[: len(LAYERS)], channels[len(LAYERS) :]
        self.tune()
        pygame.mixer.music.play(-1)

    def _keep_time(self, sounds: Library) -> None:
        if self.fighting == self._looping:
            return
        self._looping = self.fighting
        for channel, layer in zip(self._layers, sounds.layers, strict=True):
            if self._looping:
                channel.play(layer, -1)
            else:
                channel.stop()

    def tune(self) -> None:
        if self._library:
            calm, *layers = (level * settings.volume * settings.ambience / PERCENT**2 for level in self.music)
            pygame.mixer.music.set_volume(calm)
            for channel, level in zip(self._layers, layers, strict=True):
                channel.set_volume(level)

    def _start(self, name: str, take: int, left: float, right: float) -> None:
        volume = settings.volume * settings.effects / PERCENT**2
        free = [channel for channel in self._voices if not channel.get_busy()]
        if self._library and volume and len(free) > (0 if EFFECTS[name].ducks else KEPT_FREE):
            free[0].set_volume(left * volume, right * volume)
            free[0].play(self._library.takes[name][take])
