"""Frames drawn off screen, for the benchmarks to time."""

from collections.abc import Callable
from dataclasses import fields
from random import Random

from game.host.history import History
from game.host.host import Host
from game.motion.baseline import bare_step
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import usual_model
from game.ui.battle.fleet_view import FleetView
from game.ui.battle.session import Session
from game.ui.battle.view import Links
from game.ui.battle.views import view_for
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank
from game.ui.kit.window import FRAMES_A_SECOND

SIZE, SHIPS, SPRITE, MARGIN = (1920, 1080), 1000, 48, 1.08


def plain_frame() -> Callable[[], None]:
    """Blitting a backdrop and a thousand ships, and one bare step of physics."""
    screen, backdrop, rng, step = blank(SIZE), blank(SIZE), Random(0), bare_step(SHIPS)
    ship = hull_sprite(usual_model(1, "medium"), round(SPRITE / MARGIN), 0)
    sprites = [(ship, (rng.randrange(SIZE[0] - SPRITE), rng.randrange(SIZE[1] - SPRITE))) for _ in range(SHIPS)]

    def frame() -> None:
        screen.blit(backdrop)
        screen.fblits(sprites)
        step()

    return frame


class BattleFrames:
    """A battle played from its start at normal speed, with every ship in view."""

    def __init__(self, history: History) -> None:
        session = Session(Host(history.scenario, history.seed, history.inputs, replay=True), patient=True)
        self.playback, self._view = session.playback, view_for(session, Links(*[print] * len(fields(Links))))
        if isinstance(self._view, FleetView):
            self._view.directing = False
        self._screen, self._controls, self._clock = blank(SIZE), Controls(), 0.0

    def draw_next(self) -> None:
        self._view.update(1 / FRAMES_A_SECOND)
        self._view.draw(Frame(self._screen, self._controls, self._clock))
        self._clock += 1 / FRAMES_A_SECOND
