"""The room view."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.battle.session import Session
from game.ui.battle.view import BattleView
from game.ui.kit.controls import Frame
from game.ui.stage.map import layers
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.director import frame_fleet
from game.ui.stage.map.scene import Scene


class RoomView(BattleView):
    def __init__(self, session: Session) -> None:
        super().__init__(session, None)
        self.camera = Camera()
        self.own_captions: Mapping[int, tuple[str, str]] = {}
        """By turn, a headline and a sentence that are shown in place of the game's."""

    def draw(self, ui: Frame) -> None:
        playback = self.session.playback
        self.camera.follow(frame_fleet(self.camera, playback.staged, playback.time, {}, ui.whole, False))
        scene = Scene(ui, self.camera, playback.staged, playback.time, FRect(ui.whole))
        layers.draw_beneath(scene)
        layers.draw_units(scene)
        layers.draw_fighting(scene)
