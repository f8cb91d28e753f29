"""What opens over a battle and holds it still."""

from abc import ABC, abstractmethod

import pygame

from game.ui.controls import Frame


class Overlay(ABC):
    """Escape closes it."""

    typing = False
    """Whether it takes text, or keys as they are pressed and not as they are bound."""

    def text(self, event: pygame.Event) -> None:  # noqa: B027
        """Called while `typing`."""

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...

    @abstractmethod
    def key(self, event: pygame.Event) -> bool:
        """Says whether the key meant something here."""

    def closing(self) -> None:  # noqa: B027
        """Stop any work that is under way."""
