"""What the duel and fleet layouts have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import pygame

from game.ui.controls import Action, Frame
from game.ui.map.camera import Camera
from game.ui.playback.session import Session


@dataclass(frozen=True)
class Links:
    """What a view's buttons open. An exported picture has none."""

    menu: Action
    help: Action
    log: Action
    export: Action
    hint: Action
    rehearse: Action


class BattleView(ABC):
    camera: Camera
    glide = 5.0
    """How quickly the camera follows, per second."""

    def __init__(self, session: Session, links: Links | None) -> None:
        self.session, self.links = session, links

    @property
    def watched(self) -> int | None:
        """The unit whose shots stepping halts at, where it does not halt at everyone's."""
        return None

    def update(self, seconds: float) -> None:
        self.session.update(seconds)
        self.camera.update(seconds * (1 if self.session.at_present else max(1, self.session.speed)), self.glide)

    def confirm(self, everyone: bool = False) -> None:
        if (command := self.session.plotting) and command.confirm(everyone):
            self.session.commit()

    def key(self, event: pygame.Event) -> bool:
        """Says whether the key was one of this layout's own."""
        return False

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...
