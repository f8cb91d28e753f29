"""The battle that a run is in. It is kept in the run's save, and cannot be begun again."""

from functools import partial

from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.commanding import CommandingScreen
from game.ui.battle.session import Session
from game.ui.battle.watching import Options
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions, InputAction
from game.ui.preferences import settings
from game.ui.stage.delay import draw_delay

LINGERS = 3.0
"""Seconds from the end of the last turn to the debrief."""
IF_LEFT = "The run is saved after every order and every turn. If you leave, this battle waits as it stands."


class CampaignBattleScreen(CommandingScreen):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, Session(live.host(), settings.speed, bookmark=live.bookmark))
        self.live, self.session.rulings = live, ()
        self._kept, self._over_for, self._finished = self.host.changes, 0.0, False

    def update(self, seconds: float) -> None:
        if self.host.changes != self._kept and not self.session.busy:
            self._keep()
        super().update(seconds)
        self._over_for = self._over_for + seconds if self.playback.over and not self.playback.paused else 0
        if self._over_for >= LINGERS:
            self.finish()

    def _keep(self) -> None:
        self._kept = self.host.changes
        self.live.keep_battle(self.session.bookmark())

    def finish(self) -> None:
        self.live.finish_battle()
        self._finished = True
        self.window.back()

    def leave(self) -> None:
        if not self._finished:
            self._keep()

    def change_battle(self, step: int) -> None:
        """There is no other battle to go to, but the end of this one leads on."""
        if self.playback.over and step > 0:
            self.finish()

    def menu(self) -> Dialog:
        options: Options = [
            ("Resume", self.window.close),
            ("How to play", self.open_help),
            ("Settings", partial(self.window.go, to.Settings())),
            ("Leave the battle", self.window.ask_back),
        ]
        return Dialog("Paused", IF_LEFT, options)

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        if self.window.overlay:
            return
        if (plotting := self.session.plotting) and plotting.typing:
            self.editor.draw(ui, plotting, plotting.typing)
        else:
            draw_delay(ui, self.session)

    def actions(self) -> Actions:
        plotting = self.session.plotting
        actions: dict[InputAction, Callback] = dict(self.desk_actions(plotting) if plotting else super().actions())
        for unwanted in (keys.NEXT_BATTLE, keys.NEXT_BATTLE.with_shift, keys.SWITCH_VIEW):
            actions.pop(unwanted, None)
        if self.playback.over:
            actions[CONFIRM] = self.finish
        return actions
