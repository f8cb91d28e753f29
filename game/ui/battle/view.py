"""What the duel and fleet layouts have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from pygame import Vector2

from game.report.caption import Caption
from game.rules import events as ev
from game.ui import keys
from game.ui.battle.session import Session
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.stage.crew_state import NOBODY, Sitters
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.scene import Scene

UNDER_THE_HEADER = 150
QUESTION, TOOLS_HEIGHT = (660, 300), 364
"""The sheets' sizes."""


@dataclass(frozen=True)
class Links:
    """What a view's buttons open. An exported picture has none."""

    menu: Callback
    help: Callback
    log: Callback
    export: Callback | None
    hint: Callback
    rehearse: Callback

    @property
    def export_extras(self) -> tuple[tuple[str, InputAction, Callback], ...]:
        return (("Export", keys.EXPORT, self.export),) if self.export else ()


class BattleView(ABC):
    camera: Camera
    glide = 5.0
    """How quickly the camera follows, per second."""

    def __init__(self, session: Session, links: Links | None) -> None:
        self.session, self.links = session, links
        self.foot = 0.0
        """How much of the window's foot is left for the screen to draw in."""
        self.sheet: Literal["question", "tools"] | None = None
        """What the screen is about to draw in `sheet_room`. The view keeps the battle clear of it."""
        self._subject: tuple[Scene, int] | None = None

    @property
    def watched(self) -> int | None:
        """The unit whose shots stepping halts at, where it does not halt at everyone's."""
        return None

    def sitters(self, unit: int) -> Sitters:
        """The people who play its crew."""
        roster = self.session.playback.timeline.roster
        return (
            self.session.sitters.get(roster.squadron_of[unit], NOBODY) if len(roster.stats(unit).units) == 1 else NOBODY
        )

    def room(self, ui: Frame) -> Box:
        return ui.whole.trimmed(bottom=self.foot)

    def sheet_room(self, ui: Frame) -> Box:
        page = self.room(ui).inset(Space.MARGIN, Space.GUTTER)
        if self.sheet == "tools":
            return page.placed(height=TOOLS_HEIGHT, down="bottom")
        return page.placed(*QUESTION, "left", "bottom")

    def notice_room(self, ui: Frame) -> Box:
        """The game master's changes are told at the top of it."""
        return ui.whole.inset(ui.width * 0.2, 0).trimmed(top=UNDER_THE_HEADER)

    def pace(self) -> float:
        """How fast the turn's own seconds pass just now, at normal speed."""
        return 1

    def update(self, seconds: float) -> None:
        self.session.update(seconds * self.pace())
        self.camera.update(
            seconds * (1 if self.session.playback.at_end else max(1, self.session.playback.speed)), self.glide
        )

    def best_moment(self) -> float:
        """When the turn that is showing makes the best picture."""
        timeline = self.session.playback.timeline
        if timeline.duel and timeline.all(ev.KnockedOut):
            return timeline.blast + 0.33
        if not timeline.duel and timeline.salvos:
            return sorted(salvo.ends for salvo in timeline.salvos)[len(timeline.salvos) * 2 // 3] - 0.05
        return max(
            (shot.lands + 0.06 for salvo in timeline.salvos for shot in salvo.labelled[-1:]), default=timeline.settles
        )

    def subject(self) -> tuple[Vector2, float] | None:
        """The circle on the screen that holds what is being talked about."""
        if self._subject is None:
            return None
        scene, squadron = self._subject
        return scene.disc_of(squadron)

    def note_subject(self, scene: Scene, caption: Caption | None) -> None:
        self._subject = (scene, caption.squadrons[0]) if caption and caption.squadrons else None

    def confirm(self, everyone: bool = False) -> None:
        if (plotting := self.session.plotting) and plotting.confirm(everyone):
            self.session.commit()

    def actions(self) -> Actions:
        """This layout's own."""
        return {}

    def draw(self, ui: Frame) -> None:
        self._draw(ui)
        self.session.playback.notice.draw(ui, self.notice_room(ui))
        self.session.playback.end_frame()

    @abstractmethod
    def _draw(self, ui: Frame) -> None: ...
