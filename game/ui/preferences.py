"""The settings in force. With no window they are the defaults."""

from game.storage.profile import CHOICES, Settings

settings = Settings()
SPEEDS = CHOICES["speed"]

PERCENT = 100
"""Volumes and the text size are stored out of this."""
