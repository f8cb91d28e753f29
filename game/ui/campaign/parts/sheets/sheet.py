"""What the sheets share: a large panel under the sector's sky, and the ways out of it."""

from functools import partial

from pygame import Surface

from game.campaign.run import Run
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui.art.scenery.brush import add_veil
from game.ui.art.scenery.sky import sky
from game.ui.common.scenery import draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.overlay_panel import overlay_panel, overlay_title
from game.ui.kit.painter import CUT
from game.ui.kit.screen import Overlay


def _dim_sky(light: str, size: tuple[int, int]) -> Surface:
    picture = sky(size, light, 1, (size[0] * 0.12, size[1] * 0.5), 0.7)
    add_veil(picture, (size[0] * 0.1, 0), (size[0] * 0.45, 0), 0.8)
    return picture


class Sheet(Overlay):
    size: tuple[float, float] = 1320, 760
    """Of its panel, in a window that is large enough."""

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live = window, live

    @property
    def run(self) -> Run:
        return self.live.run

    def replay(self, battle: int, turn: int = 0) -> None:
        self.window.go(to.RunReplay(self.live, battle, turn))

    def open_panel(self, ui: Frame, title: str, note: str) -> Box:
        """Returns the room under its title."""
        ui.modal(0.72)
        panel, light = overlay_panel(ui, *self.size), self.run.region.light
        draw_scenery(ui, panel.inset(CUT / 2 + 1), ("sheet", light), partial(_dim_sky, light))
        top, body = panel.inset(Space.WIDE, Space.MARGIN).rows(Height.BUTTON, FILL, gap=Space.GAP)
        overlay_title(ui, top, title, note, self.window.close)
        return body.trimmed(bottom=Space.TIGHT)
