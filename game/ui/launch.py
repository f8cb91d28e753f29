"""Opening the window."""

import os

import pygame

from game.errors import UserError
from game.ui import destinations as to
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import usual_model
from game.ui.game_window import GameWindow
from game.ui.kit.even_frames import keep_frames_even
from game.ui.preferences import settings
from game.ui.routes import screen_for

PREFERRED, MODEST = (1600, 900), (1280, 720)
_DESKTOP_FOR_PREFERRED = 1640, 1000
"""With room for a title bar and a task bar."""
_ICON_LENGTH, _ICON_HEADING = 56, 315
_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS = 380, 45
_NO_DISPLAY = (
    "There is no display to open a window on. Without one, `run SCENARIO` reports a battle as text, "
    "and `render SCENARIO --out battle.png` draws it."
)


def open_window(fullscreen: bool = False, size: tuple[int, int] | None = None) -> GameWindow:
    """A window with no screen in it yet."""
    try:
        pygame.display.init()
    except pygame.error:
        raise UserError(_NO_DISPLAY) from None
    # With no display SDL falls back on a driver that shows nothing. That is only right if it was asked for.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(_NO_DISPLAY)
    desktop = pygame.display.get_desktop_sizes()[0]
    roomy = desktop[0] >= _DESKTOP_FOR_PREFERRED[0] and desktop[1] >= _DESKTOP_FOR_PREFERRED[1]
    window = GameWindow(size or (PREFERRED if roomy else (min(MODEST[0], desktop[0]), MODEST[1])), screen_for)
    window.native.set_icon(hull_sprite(usual_model(1, "tiny"), _ICON_LENGTH, _ICON_HEADING))
    pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
    pygame.key.stop_text_input()
    if fullscreen or settings.fullscreen:
        window.toggle_fullscreen()
    return window


def run_window(*destinations: to.Destination, fullscreen: bool = False) -> None:
    """Open the main menu, and then each destination over the last, and run until the window closes."""
    window = open_window(fullscreen)
    for destination in (to.Menu(welcome=not destinations), *destinations):
        window.go(destination)
    keep_frames_even()
    window.run()
