"""The native window, and the loop that feeds input to the top screen and draws it."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import pygame

from game.errors import UserError
from game.ui.kit.controls import Callback, Frame, Zone
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.input import ARROWS, BACK, CONFIRM, FULL_SCREEN, NEXT_CONTROL, PRESS, Actions, InputAction, meant
from game.ui.kit.keyboard import KeyPress, keyboard
from game.ui.kit.navigator import Navigator
from game.ui.kit.scaling import SMALLEST_WINDOW
from game.ui.kit.tooltip import draw_focus_and_tip

D = TypeVar("D")
FRAMES_A_SECOND = 60
_LONGEST_FRAME, _MILLISECONDS = 0.1, 1000
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_ACTING = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.DROPFILE, pygame.QUIT)
_AIMED = (*_ACTING, pygame.MOUSEBUTTONDOWN)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_FUNCTION_KEYS = range(pygame.K_F1, pygame.K_F12 + 1)
"""Each opens a page and closes it again, so one that is held must not repeat."""


class Window(Navigator[D]):
    """The methods from `shortcuts` to `failed` are for a program to fill in."""

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        super().__init__()
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True, hidden=True)
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.get_surface()  # SDL may replace its window on making the first surface, which should not be seen
        self.native.show()
        self.fullscreen, self.text_size = False, 1.0
        self.clock, self.scale, self._typing = 0.0, 1.0, False
        self._held: set[int] = set()
        keyboard.forget_layout()

    def shortcuts(self) -> Actions:
        """What the keyboard can do on every screen."""
        return {}

    def tip_footer(self) -> str:
        return ""

    def pressed(self) -> None:
        """A control was pressed."""

    def right_clicked(self, zone: Zone) -> None:
        pass

    def dropped(self, path: Path) -> None:
        pass

    def frame_shown(self) -> None:
        pass

    def failed(self, error: Exception) -> str:
        """What to say about an error that closed a screen."""
        return str(error)

    @property
    def typing(self) -> bool:
        return (self.overlay or self.screen).typing

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.screens:
                try:
                    self.frame(min(_LONGEST_FRAME, clock.tick(FRAMES_A_SECOND) / _MILLISECONDS))
                except Exception as error:
                    self._recover(error)
        finally:
            self.quit()

    def _recover(self, error: Exception) -> None:
        """Close the screen that failed, leaving its autosave as it was. If that is the first, there is no going on."""
        if len(self.screens) < 2:
            raise error
        message = self.failed(error)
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
            self.frame_shown()

    def _update_screens(self, seconds: float) -> None:
        for screen in self.screens[:-1]:
            screen.carry_on(seconds)
        if self.screen.never_stands_still and (self.overlay or self.message):
            self.screen.update(seconds)
        if not self.message:
            (self.overlay or self.screen).update(seconds)

    def _step(self, seconds: float | None) -> None:
        try:
            if seconds is not None:
                self._update_screens(seconds)
            self._draw()
        except UserError as error:
            self._recover(error)
            self._draw()

    def _draw(self) -> None:
        ui = Frame(self.native.get_surface(), self.controls, self.clock, self.text_size)
        ui.magnify_to(self.screen.magnified_to)
        self.screen.draw(ui)
        if self.overlay or self.message:
            ui.magnify_to(None)
        if self.overlay:
            self.overlay.draw(ui)
        if self.message:
            draw_dialog(ui, "That did not work", self.message, [("Close", partial(self.report, ""))])
        draw_focus_and_tip(ui, self.tip_footer)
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
                if zone := self.controls.find(self.controls.hovered):
                    self.right_clicked(zone)
            elif event.type in _POINTER:
                if self.controls.point(event, self.scale):
                    self.pressed()
            elif event.type == pygame.KEYDOWN:
                self._key_down(event)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.KEYMAPCHANGED:
                keyboard.forget_layout()
                self.controls.kept.clear()
            elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and self.typing and not self.message:
                if self.controls.focus is None:
                    (self.overlay or self.screen).text(event)
            elif event.type == pygame.DROPFILE:
                self.dropped(Path(event.file))
        except UserError as error:
            self.report(str(error))

    def _key_down(self, event: pygame.Event) -> None:
        press, repeated = keyboard.read(event), event.key in self._held
        self._held.add(event.key)
        acts_once = meant(press, (CONFIRM if self.typing else PRESS, BACK, FULL_SCREEN))
        if event.key in _MODIFIERS or (repeated and (acts_once or event.key in _FUNCTION_KEYS)):
            return
        if self.message:
            _perform(press, dict.fromkeys((PRESS, BACK), partial(self.report, "")))
        elif not _perform(press, self._window_actions(press)):
            self._key_for_layer(press)

    def _window_actions(self, press: KeyPress) -> Actions:
        """These come before any screen's."""
        controls, focused = self.controls, self.controls.find(self.controls.focus)
        actions: dict[InputAction, Callback] = {
            FULL_SCREEN: self.toggle_fullscreen,
            NEXT_CONTROL: partial(controls.move_focus, 1),
            NEXT_CONTROL.with_shift: partial(controls.move_focus, -1),
        }
        if focused and focused.press:
            actions[PRESS] = partial(self._press, focused)
        if focused and not press.shift:
            actions |= self._steering()
        if self.overlay:
            actions[BACK] = self.close
        return actions

    def _press(self, zone: Zone) -> None:
        assert zone.press is not None
        zone.press()
        self.pressed()

    def _steering(self) -> Actions:
        return {arrow: partial(self.controls.steer, way) for arrow, way in ARROWS.items()}

    def _key_for_layer(self, press: KeyPress) -> None:
        layer = self.overlay or self.screen
        if layer.typing:
            self.controls.focus = None
            layer.key(press)
        elif _perform(press, {**self.shortcuts(), **layer.actions()}):
            self.controls.focus = None
        else:
            _perform(press, {**self._steering(), **({BACK: self.ask_back} if len(self.screens) > 1 else {})})


def _perform(press: KeyPress, actions: Actions) -> bool:
    """Says whether the key meant one of the actions."""
    if action := meant(press, actions):
        actions[action]()
    return action is not None
