"""One page giving way to the next."""

from pygame import Surface

from game.ui.kit.controls import Frame
from game.ui.kit.painter import OPAQUE

SECONDS = 0.22


class Fade:
    def __init__(self) -> None:
        self._due, self._since = False, 0.0
        self._old: Surface | None = None

    def start(self) -> None:
        self._due = True

    def finish(self) -> None:
        self._due, self._old = False, None

    def before(self, ui: Frame) -> bool:
        """The window still holds the last frame. Says whether that will hide the whole of this one."""
        begins, self._due = self._due and bool(ui.surface.get_clip()), False
        if begins:
            self._old, self._since = ui.surface.copy(), ui.clock
        return begins

    def after(self, ui: Frame) -> None:
        left = 1 - (ui.clock - self._since) / SECONDS
        if self._old and left > 0 and self._old.size == ui.surface.size:
            alpha = round(OPAQUE * left)
            self._old.set_alpha(alpha if alpha < OPAQUE else None)  # blending at full opacity is many times slower
            ui.surface.blit(self._old)
        else:
            self._old = None
