"""The window. The only importer of pygame, and it knows no rule: it draws events and asks `game.rules`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Rangeband")
