"""Which page shows each stage."""

from collections.abc import Callable

from game.campaign import stages as at
from game.runs.live import LiveRun
from game.ui.campaign.page import Page
from game.ui.game_window import GameWindow

PAGES: dict[type[at.Stage], Callable[[GameWindow, LiveRun], Page]] = {}
