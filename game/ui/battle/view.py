"""What the duel and fleet layouts have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.ui.battle.session import Session
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import Actions
from game.ui.stage.map.camera import Camera


@dataclass(frozen=True)
class Links:
    """What a view's buttons open. An exported picture has none."""

    menu: Callback
    help: Callback
    log: Callback
    export: Callback
    hint: Callback
    rehearse: Callback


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
        self.camera.update(
            seconds * (1 if self.session.playback.at_end else max(1, self.session.playback.speed)), self.glide
        )

    def confirm(self, everyone: bool = False) -> None:
        if (plotting := self.session.plotting) and plotting.confirm(everyone):
            self.session.commit()

    def actions(self) -> Actions:
        """This layout's own."""
        return {}

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...
