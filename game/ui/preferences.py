"""The settings in force. With no window they are the defaults."""

from game.storage.profile import CHOICES, Settings

settings = Settings()
SPEEDS = CHOICES["speed"]
