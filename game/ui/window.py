"""The window: a stack of screens, and the loop that feeds the top one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from game.errors import UserError
from game.profile import Progress, Settings
from game.text import printable
from game.ui.controls import ARROWS, ENTER, Action, Controls, Frame
from game.ui.painter import DESIGN
from game.ui.panels.dialog import Dialog, draw_dialog
from game.ui.panels.overlay import Overlay
from game.ui.panels.tooltip import draw_focus_and_tip
from game.ui.preferences import meant, settings
from game.ui.screens.screen import Screen
from game.ui.sound.speaker import Speaker

SMALLEST = (1280, 720)
FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_ACTING = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.DROPFILE, pygame.QUIT)
_AIMED = (*_ACTING, pygame.MOUSEBUTTONDOWN)
_UNREPEATED = (*ENTER, pygame.K_ESCAPE, pygame.K_F11, pygame.K_SPACE)
_LEAVING = "Leave without saving?", "Stay", "Leave anyway"
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        self.native = pygame.Window("Rangeband", size, resizable=True, allow_high_dpi=True, hidden=True)
        self.native.minimum_size = SMALLEST
        self.native.get_surface()  # SDL may replace its window on making the first surface, which should not be seen
        self.native.show()
        self.fullscreen = False
        self.screens: list[Screen] = []
        self.controls, self.clock = Controls(), 0.0
        self.overlay: Overlay | None = None
        self.message = ""
        self.scale, self._typing = 1.0, False
        self._held: set[int] = set()
        (stored, first), (self.progress, second) = Settings.load(), Progress.load()
        vars(settings).update(vars(stored))
        self.report(f"{first}\n{second}".strip())
        self.speaker = Speaker()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, overlay: Overlay | None) -> None:
        """The screen beneath stands still until it closes."""
        if self.overlay:
            self.overlay.closing()
        self.overlay, self.controls.focus, self.controls.zones = overlay, None, []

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

    def _unless_unsaved(self, screens: Sequence[Screen], go: Action, wording: tuple[str, str, str] = _LEAVING) -> None:
        def anyway() -> None:
            self.close()
            go()

        title, no, yes = wording
        if losses := " ".join(filter(None, (screen.unsaved() for screen in screens))):
            self.open(Dialog(title, losses, [(no, self.close), (yes, anyway)]))
        else:
            go()

    def ask_back(self) -> None:
        self._unless_unsaved(self.screens[-1:], self.back)

    def ask_quit(self) -> None:
        self._unless_unsaved(self.screens, self.quit)

    def ask_discard(self, go: Action) -> None:
        """Before the top screen's work is set aside for other work."""
        self._unless_unsaved(self.screens[-1:], go, ("Discard your changes?", "Keep them", "Discard them"))

    def keep(self, stored: Settings | Progress) -> None:
        try:
            stored.save()
        except UserError as error:
            self.report(f"Your {stored.NAME} could not be saved. {error}")

    def tell(self, title: str, words: str) -> None:
        self.open(Dialog(title, printable(words), [("Close", self.close)]))

    def open_reference(self) -> None:
        """At whatever the tooltip that is showing is about."""
        from game.ui.panels.reference import Reference

        zone = self.controls.find(self.controls.focus or self.controls.hovered)
        if not isinstance(self.overlay, Reference) and not self.message and not self.typing:
            self.open(Reference(self, self.screen.ruleset, zone.tip() if zone and zone.tip else None))

    @property
    def typing(self) -> bool:
        return (self.overlay or self.screen).typing

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.native.set_fullscreen(desktop=True) if self.fullscreen else self.native.set_windowed()

    def report(self, message: str) -> None:
        """Show a problem that the person can mend, over whatever screen is up."""
        self.message, self.controls.focus, self.controls.zones = printable(message), None, []

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.screens:
                try:
                    self.frame(min(_LONGEST_FRAME, clock.tick(FRAMES_A_SECOND) / 1000))
                except Exception as error:
                    self._recover(error)
        finally:
            self.quit()

    def _recover(self, error: Exception) -> None:
        """Close the screen that failed, leaving its autosave as it was. If that is the menu, there is no going on."""
        from game.mishap import logged

        if len(self.screens) < 2:
            raise error
        message = str(error) if isinstance(error, UserError) else logged(error)
        with suppress(Exception):
            self.back()
        self.report(message)

    def frame(self, seconds: float) -> None:
        self.clock += seconds
        stale = False
        for event in pygame.event.get():
            aimed = event.type in _AIMED or (event.type == pygame.MOUSEMOTION and self.controls.holding)
            if stale and aimed and self.screens:  # the last frame's zones would act on what is no longer there
                self._step(None)
                stale = False
            if self.screens:
                self._handle(event)
                stale |= event.type in _ACTING
        if self.screens:
            self._step(seconds)
            self.native.flip()
            self.speaker.wake()

    def _step(self, seconds: float | None) -> None:
        try:
            if seconds is not None and not self.message and not self.overlay:
                self.screen.update(seconds)
            self._draw()
        except UserError as error:
            self._recover(error)
            self._draw()

    def _draw(self) -> None:
        ui = Frame(self.native.get_surface(), self.controls, self.clock)
        ui.lay_out(self.screen.design)
        self.screen.draw(ui)
        if self.overlay or self.message:
            ui.lay_out(DESIGN)
        if self.overlay:
            self.overlay.draw(ui)
        if self.message:
            draw_dialog(ui, "That did not work", self.message, [("Close", lambda: self.report(""))])
        draw_focus_and_tip(ui)
        self.scale = ui.scale * self.native.size[0] / ui.surface.width  # the pointer counts points, not pixels
        if self.typing != self._typing:
            self._typing = self.typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _handle(self, event: pygame.Event) -> None:
        try:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.report("")
                self.ask_quit()
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
                if (zone := self.controls.find(self.controls.hovered)) and zone.tip:
                    self.open_reference()
            elif event.type in _POINTER:
                if self.controls.point(event, self.scale):
                    self.speaker.play("click")
            elif event.type == pygame.KEYDOWN:
                self._key(event)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and self.typing and not self.message:
                if self.controls.focus is None:
                    (self.overlay or self.screen).text(event)
            elif event.type == pygame.DROPFILE:
                from game.ui.screens.dropped import open_file

                open_file(self, Path(event.file))
        except UserError as error:
            self.report(str(error))

    def _key(self, event: pygame.Event) -> None:
        repeated, controls = event.key in self._held, self.controls
        self._held.add(event.key)
        if event.key in _MODIFIERS or (
            repeated and event.key in _UNREPEATED and not (self.typing and event.key == pygame.K_SPACE)
        ):
            return
        if self.message:
            self.report("" if event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_SPACE) else self.message)
        elif event.key == pygame.K_F11:
            self.toggle_fullscreen()
        elif controls.operate(event):
            self.speaker.play("click")
        elif event.key in ARROWS and controls.find(controls.focus) and not event.mod & pygame.KMOD_SHIFT:
            controls.steer(event.key)
        elif self.overlay and event.key == pygame.K_ESCAPE:
            self.close()
        elif self.typing or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._command(event)
        else:
            self._command(pygame.Event(event.type, key=meant(event.key), mod=event.mod))

    def _command(self, event: pygame.Event) -> None:
        if event.key == pygame.K_F4 and not self.typing:
            self.open_reference()
        elif (self.overlay or self.screen).key(event):
            self.controls.focus = None
        elif event.key == pygame.K_ESCAPE and len(self.screens) > 1:
            self.ask_back()
        elif event.key in ARROWS:
            self.controls.steer(event.key)
