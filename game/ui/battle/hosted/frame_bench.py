"""A hosted battle in a window that is never shown, for `frame-hosting` to time."""

import os

import pygame

from game.host.host import Host
from game.ui import destinations as to
from game.ui.battle.frame_bench import A_FRAME, SIZE
from game.ui.battle.hosted.battle import HostedBattle
from game.ui.battle.hosted.screen import TableScreen
from game.ui.common.venue import Venue
from game.ui.game_window import GameWindow
from game.ui.kit.even_frames import keep_frames_even

LOOPBACK = "127.0.0.1"


def unseen_window() -> GameWindow:
    """For a process that opens no other."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}
    pygame.display.init()
    keep_frames_even()
    return GameWindow(SIZE, _table_screen)


def _table_screen(window: GameWindow, destination: to.Destination) -> TableScreen:
    assert isinstance(destination, to.Hosted)
    return TableScreen(window, destination)


class HostedFrames:
    def __init__(self, window: GameWindow, host: Host) -> None:
        window.go(to.Hosted(host, LOOPBACK, 0, speed=1))
        assert isinstance(window.screen, TableScreen)
        self.window, self._screen = window, window.screen
        self.venue: Venue = self._screen.venue

    def draw_next(self) -> None:
        self.window.frame(A_FRAME)

    def has_shown(self, turns: int) -> bool:
        page = self._screen.page
        if not isinstance(page, HostedBattle):
            return False
        return page.playback.timeline.number > turns or (page.playback.at_end and self.venue.table.host.turns == turns)
