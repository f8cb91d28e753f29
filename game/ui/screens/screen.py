"""What the window asks of a screen."""

from abc import ABC, abstractmethod

import pygame

from game.rules.ruleset import Ruleset
from game.ui.controls import Frame
from game.ui.painter import DESIGN


class Screen(ABC):
    design = DESIGN
    """The least that its layout needs, in units. Less makes everything on it larger."""

    @property
    def typing(self) -> bool:
        return False

    @property
    def ruleset(self) -> Ruleset | None:
        """The ruleset in force, if it is not the standard one."""
        return None

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...

    @abstractmethod
    def key(self, event: pygame.Event) -> bool:
        """Says whether the key meant something here. An Escape that did not goes back."""

    def text(self, event: pygame.Event) -> None:  # noqa: B027
        """Called while `typing`."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called before each frame is drawn."""

    def resume(self) -> None:  # noqa: B027
        """Called when the screen above it closes."""

    def unsaved(self) -> str:
        """What would be lost by leaving now. The person is asked first."""
        return ""

    def leave(self) -> None:  # noqa: B027
        """Called when it closes, or the window does."""
