"""The window: a stack of screens, and the loop that feeds the top one."""

from abc import ABC, abstractmethod

import pygame

from game.errors import UserError
from game.text import printable
from game.ui.controls import ARROWS, ENTER, Controls, Frame
from game.ui.panels.dialog import draw_dialog
from game.ui.panels.overlay import Overlay
from game.ui.panels.tooltip import draw_focus_and_tip

SMALLEST = (1280, 720)
FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Screen(ABC):
    @property
    def typing(self) -> bool:
        return False

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...

    @abstractmethod
    def key(self, event: pygame.Event) -> bool:
        """Says whether the key meant something here."""

    def text(self, event: pygame.Event) -> None:  # noqa: B027
        """Called while `typing`."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called before each frame is drawn."""

    def resume(self) -> None:  # noqa: B027
        """Called when the screen above it closes."""

    def leave(self) -> None:  # noqa: B027
        """Called when it closes, or the window does."""


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        self.native = pygame.Window("Rangeband", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self.screens: list[Screen] = []
        self.controls, self.clock = Controls(), 0.0
        self.overlay: Overlay | None = None
        self.message = ""
        self._scale, self._typing = 1.0, False
        self._held: set[int] = set()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, overlay: Overlay | None) -> None:
        """The screen beneath stands still until it closes."""
        if self.overlay:
            self.overlay.closing()
        self.overlay, self.controls.focus = overlay, None

    def close(self) -> None:
        self.open(None)

    def push(self, screen: Screen) -> None:
        self.close()
        self.screens.append(screen)
        self.controls.forget()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().leave()
        self.push(screen)

    def back(self) -> None:
        self.close()
        self.screens.pop().leave()
        self.controls.forget()
        if self.screens:
            self.screen.resume()

    def quit(self) -> None:
        self.close()
        while self.screens:
            self.screens.pop().leave()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.native.set_fullscreen(desktop=True) if self.fullscreen else self.native.set_windowed()

    def report(self, message: str) -> None:
        """Show a problem that the person can mend, over whatever screen is up."""
        self.message, self.controls.focus = printable(message), None

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.screens:
                self.frame(min(_LONGEST_FRAME, clock.tick(FRAMES_A_SECOND) / 1000))
        finally:
            self.quit()

    def frame(self, seconds: float) -> None:
        self.clock += seconds
        for event in pygame.event.get():
            if self.screens:
                self._handle(event)
        if self.screens and not self.message and not self.overlay:
            try:
                self.screen.update(seconds)
            except UserError as error:
                self.back()
                self.report(str(error))
        if self.screens:
            self._draw()
            self.native.flip()

    def _draw(self) -> None:
        ui = Frame(self.native.get_surface(), self.controls, self.clock)
        self._scale = ui.scale * self.native.size[0] / ui.surface.width  # the pointer counts points, not pixels
        self.screen.draw(ui)
        if self.overlay:
            self.overlay.draw(ui)
        if self.message:
            draw_dialog(ui, "That did not work", self.message, [("Close", lambda: self.report(""))])
        draw_focus_and_tip(ui)
        if self.screen.typing != self._typing:
            self._typing = self.screen.typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _handle(self, event: pygame.Event) -> None:
        try:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type in _POINTER:
                self.controls.point(event, self._scale)
            elif event.type == pygame.KEYDOWN:
                self._key(event)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.TEXTINPUT and self.controls.focus is None and not self.overlay:
                self.screen.text(event)
        except UserError as error:
            self.report(str(error))

    def _key(self, event: pygame.Event) -> None:
        repeated, controls = event.key in self._held, self.controls
        self._held.add(event.key)
        if event.key in _MODIFIERS or (
            repeated and event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_F11, pygame.K_SPACE)
        ):
            return
        if event.key == pygame.K_F11:
            self.toggle_fullscreen()
        elif self.message:
            self.report("" if event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_SPACE) else self.message)
        elif controls.operate(event):
            return
        elif event.key in ARROWS and controls.find(controls.focus):
            controls.steer(event.key)
        elif self.overlay and event.key == pygame.K_ESCAPE:
            self.close()
        elif (self.overlay or self.screen).key(event):
            controls.focus = None
        elif event.key in ARROWS:
            controls.steer(event.key)
