"""Playing sounds at the set volumes. With no sound device it stays silent."""

import numpy as np
import pygame

from game.ui.preferences import settings
from game.ui.sound.synthesis import RATE, RECIPES, synthesised

CHANNELS = 24


class Speaker:
    def __init__(self) -> None:
        self.sounds: dict[str, pygame.mixer.Sound] = {}
        self._waiting: list[str] | None = None

    def wake(self) -> None:
        """Called after each frame. It opens the device, and then makes one sound a frame until all are made."""
        if self._waiting is None:
            try:
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            except pygame.error:
                self._waiting = []
                return
            pygame.mixer.set_num_channels(CHANNELS)
            self._waiting = list(RECIPES)
        elif self._waiting:
            name = self._waiting.pop(0)
            self.sounds[name] = pygame.mixer.Sound(buffer=(synthesised(name) * 32767).astype(np.int16).tobytes())
            self.tune()
            if name == "ambience":
                self.sounds[name].play(-1, fade_ms=1500)

    def tune(self) -> None:
        for name, sound in self.sounds.items():
            sound.set_volume(settings.volume * (settings.ambience if name == "ambience" else settings.effects) / 10_000)

    def play(self, name: str) -> None:
        if name in self.sounds and self.sounds[name].get_num_channels() < 4:
            self.sounds[name].play()
