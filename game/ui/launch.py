"""Opening the window."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from game.errors import UserError
from game.ui.art.hulls import hull_sprite
from game.ui.preferences import settings
from game.ui.screens.menu import MenuScreen
from game.ui.window import SMALLEST, Window

if TYPE_CHECKING:
    from game.chronicle import Chronicle
    from game.rules.ruleset import Ruleset

PREFERRED = (1600, 900)
_NO_DISPLAY = (
    "There is no display to open a window on. Without one, `run SCENARIO` reports a battle as text, "
    "and `render SCENARIO --out battle.png` draws it."
)


def open_window(fullscreen: bool = False, size: tuple[int, int] | None = None) -> Window:
    """A window with the main menu in it."""
    try:
        pygame.display.init()
    except pygame.error:
        raise UserError(_NO_DISPLAY) from None
    # With no display SDL falls back on a driver that shows nothing. That is only right if it was asked for.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(_NO_DISPLAY)
    desktop = pygame.display.get_desktop_sizes()[0]
    roomy = desktop[0] >= PREFERRED[0] + 40 and desktop[1] >= PREFERRED[1] + 100
    window = Window(size or (PREFERRED if roomy else SMALLEST))
    window.native.set_icon(hull_sprite(1, "tiny", 56, 315))
    pygame.key.set_repeat(380, 45)
    pygame.key.stop_text_input()
    if fullscreen or settings.fullscreen:
        window.toggle_fullscreen()
    window.push(MenuScreen(window))
    return window


def open_menu() -> None:
    window = open_window()
    assert isinstance(window.screen, MenuScreen)
    window.screen.welcome()
    window.run()


def open_lessons(lesson: str | None, rules: "Ruleset | None", fullscreen: bool) -> None:
    from game.ui.screens.learn import LearnScreen
    from game.ui.screens.lesson import LessonScreen

    window = open_window(fullscreen)
    window.push(LearnScreen(window, rules))
    if lesson:
        window.push(LessonScreen(window, lesson, rules))
    window.run()


def open_battle(
    chronicle: "Chronicle",
    speed: float | None,
    fullscreen: bool,
    replay: bool = False,
    playlist: "Iterator[Chronicle] | None" = None,
) -> None:
    from game.ui.screens.battle import BattleScreen

    window = open_window(fullscreen)
    window.push(BattleScreen(window, chronicle, speed, replay, playlist))
    window.run()
