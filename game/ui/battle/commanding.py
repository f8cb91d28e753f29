"""What every screen on which a person gives orders has: the desk's keys, and the box in which a Speech is typed."""

import pygame

from game.ui import keys
from game.ui.battle.desk.speech_box import SpeechEditor
from game.ui.battle.hotkeys import order_actions
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.plotting.steering import picking_actions
from game.ui.battle.session import Session
from game.ui.battle.watching import WatchingScreen
from game.ui.game_window import GameWindow
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.keyboard import KeyPress


class CommandingScreen(WatchingScreen):
    def __init__(self, window: GameWindow, session: Session) -> None:
        super().__init__(window, session)
        self.editor = SpeechEditor()

    @property
    def typing(self) -> bool:
        return bool(self.session.plotting and self.session.plotting.typing)

    def go_forward(self) -> None:
        """It never commits a person's orders."""
        if plotting := self.session.plotting:
            plotting.say(f"The next turn needs your orders. {CONFIRM.cap} commits them.")
        elif self.playback.over:
            self.change_battle(1)
        else:
            super().go_forward()

    def desk_actions(self, plotting: Plotting) -> Actions:
        desk = {CONFIRM: self.view.confirm, keys.HINT: self.open_hint, keys.REHEARSE: self.open_rehearsal}
        picking = picking_actions(plotting, self.view.camera.turn) if plotting.picking else {}
        others = {**self.usual_actions(), **desk, **order_actions(plotting), **self.view.actions()}
        return {**picking, **others, **picking}  # they come first, and are not replaced

    def key(self, press: KeyPress) -> None:
        if (plotting := self.session.plotting) and plotting.typing:
            self.editor.key(press, plotting, plotting.typing)

    def text(self, event: pygame.Event) -> None:
        if (plotting := self.session.plotting) and plotting.typing:
            plotting.typing.take(event)
            plotting.keep_typed()
