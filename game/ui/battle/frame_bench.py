"""Frames drawn off screen, for the benchmarks to time."""

import gc
from collections.abc import Callable
from dataclasses import fields
from random import Random

from game.host.host import Host
from game.motion.baseline import bare_step
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import usual_model
from game.ui.battle.session import Session
from game.ui.battle.view import Links
from game.ui.battle.views import view_for
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.even_frames import keep_frames_even
from game.ui.kit.painter import blank
from game.ui.kit.window import FRAMES_A_SECOND
from game.ui.stage.playback import worker

SIZE, SPRITE, MARGIN = (1920, 1080), 48, 1.08
A_FRAME = 1 / FRAMES_A_SECOND


def plain_frame(ships: int) -> Callable[[], None]:
    """Blitting a backdrop and so many ships, and one bare step of physics."""
    screen, backdrop, rng, step = blank(SIZE), blank(SIZE), Random(0), bare_step(ships)
    ship = hull_sprite(usual_model(1, "medium"), round(SPRITE / MARGIN), 0)
    sprites = [(ship, (rng.randrange(SIZE[0] - SPRITE), rng.randrange(SIZE[1] - SPRITE))) for _ in range(ships)]

    def frame() -> None:
        screen.blit(backdrop)
        screen.fblits(sprites)
        step()

    return frame


class BattleFrames:
    """A battle played from its start at normal speed, as the window plays it: with the director on."""

    def __init__(self, host: Host, room: bool = False, patient: bool = False) -> None:
        keep_frames_even()
        self.session = Session(host, patient=patient)
        self.playback = self.session.playback
        self._view = view_for(self.session, Links(*[print] * len(fields(Links))), room)
        self._screen, self._controls, self._clock = blank(SIZE), Controls(), 0.0

    def draw_next(self) -> None:
        self._view.update(A_FRAME)
        self._view.draw(Frame(self._screen, self._controls, self._clock))
        self._clock += A_FRAME

    def finish(self) -> None:
        """Wait for what is still being worked out, so that it does not slow whatever is timed next."""
        worker.submit(gc.collect).result()
