"""What the navigator asks of a screen, and of an overlay that opens over one."""

from abc import ABC, abstractmethod

import pygame

from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.keyboard import KeyPress


class Layer(ABC):
    @property
    def typing(self) -> bool:
        """Whether it takes text, and keys as they are pressed in place of its actions."""
        return False

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...

    def actions(self) -> Actions:
        """What the keyboard can do here, now."""
        return {}

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called before each frame is drawn, unless something lies over it."""

    def key(self, press: KeyPress) -> None:  # noqa: B027
        """Called while `typing`."""

    def text(self, event: pygame.Event) -> None:  # noqa: B027
        """Called while `typing`."""

    def leave(self) -> None:  # noqa: B027
        """Called when it closes, or the window does. Stop any work that is under way."""


class Overlay(Layer):
    """The screen beneath stands still until it closes. Escape closes it."""


class Screen(Layer):
    """Escape goes back, unless the screen offers `BACK` itself."""

    magnified_to: tuple[int, int] | None = None
    """A size in layout units to fill the window with, whatever the text size."""
    never_stands_still = False
    """Whether it is updated even beneath an overlay or a message, because others wait on it."""
    reached_by: object = None
    """The destination that led to it."""

    @property
    def hides_pointer(self) -> bool:
        """Whether the pointer should vanish while it is still."""
        return False

    @property
    def unattended(self) -> bool:
        """Whether there may be nobody to close a message."""
        return False

    def carry_on(self, seconds: float) -> None:
        """Called in each frame while another screen lies over it."""

    def resume(self) -> None:
        """Called when the screen above it closes."""

    def unsaved(self) -> str:
        """What would be lost by leaving now. The person is asked first."""
        return ""
