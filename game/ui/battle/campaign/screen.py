"""The battle that a run is in. It is kept in the run's save, and cannot be begun again."""

from collections.abc import Callable
from functools import partial

from game.campaign.decided import plainly_decided
from game.campaign.memories import memories
from game.campaign.run import Run
from game.campaign.service import OWN
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.scenery.lights import LIGHTING
from game.ui.battle.campaign import band
from game.ui.battle.campaign.band import Offer, Voice
from game.ui.battle.campaign.company import Company
from game.ui.battle.campaign.lessons import ESCORTS, Teacher
from game.ui.battle.commanding import CommandingScreen
from game.ui.battle.session import Session
from game.ui.battle.watching import HOST_IT, Options
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions, InputAction
from game.ui.kit.theme import GOLD, RIGHT
from game.ui.preferences import settings
from game.ui.stage.delay import draw_delay

LINGERS = 3.5
"""Seconds from the end of the last turn to the debrief."""
HAND_OVER = keys.DELEGATE.with_shift
IF_LEFT = "The run is saved after every order and every turn. If you leave, this battle waits as it stands."
IF_HANDED_OVER = (
    "The computer will fight the rest of this battle at once, and will not withdraw. "
    "Whatever it loses is lost: escorts, officers, or the flagship and the run."
)


class CampaignBattleScreen(CommandingScreen):
    shows_export = False

    def __init__(self, window: GameWindow, live: LiveRun, paint_ahead: Callable[[Frame, Run], None]) -> None:
        """`paint_ahead` is shown the run as this battle will leave it, once the battle is over."""
        super().__init__(window, Session(live.host(), settings.speed, bookmark=live.bookmark))
        self.live, self.company = live, Company(live.run, self.host.history)
        self.teacher, self._over_for = Teacher(self.company, live), 0.0
        self._paint_ahead: Callable[[Frame, Run], None] | None = paint_ahead
        session, remembered = self.session, memories(live.run, self.company.fight)
        session.faces, session.briefed = self.company.faces, True
        session.memories = {OWN: [(each.modifier.name, each.line) for each in remembered]}
        session.listing[0].sort(key=lambda squadron: squadron != OWN)

    def update(self, seconds: float) -> None:
        if not self.session.busy:
            self.live.update(self.session.bookmark)
        super().update(seconds)
        self.teacher.update(self.session.plotting)
        self._over_for = self._over_for + seconds if self.playback.over and not self.playback.paused else 0
        if self._over_for >= LINGERS:
            self.finish()

    def finish(self) -> None:
        self.live.finish_battle()
        self.window.back()

    def unsaved(self) -> str:
        self.leave()
        return self.live.failure

    def leave(self) -> None:
        self.live.keep_battle(self.session.bookmark())

    def change_battle(self, step: int) -> None:
        """There is no other battle to go to, but the end of this one leads on."""
        self.finish()

    def open_export(self) -> None:
        """A record of it could be played on from, to learn the dice."""
        self.window.tell(
            "Not yet", "Once this battle is over, it can be exported from its replay in the run's battles."
        )

    def _hand_over(self) -> None:
        self.window.close()
        self.session.hand_over(0)

    def _ask_hand_over(self) -> None:
        options: Options = [("Keep command", self.window.close), ("Hand over", self._hand_over)]
        self.window.open(Dialog("Hand over to the computer?", IF_HANDED_OVER, options))

    def menu(self) -> Dialog:
        options: Options = [
            ("Resume", self.window.close),
            ("How to play", self.open_help),
            *[("Let the computer finish", self._ask_hand_over), (HOST_IT, self._host_for_phones)]
            * (not self.host.over),
            ("Settings", partial(self.window.go, to.Settings())),
            ("Save and leave", self._leave_the_run),
        ]
        return Dialog("Paused", IF_LEFT, options)

    def _host_for_phones(self) -> None:
        from game.table.hosting import secret_seed

        self.window.go_instead(to.Hosted(self.live.host_for_a_table(secret_seed()), live=self.live))

    def _leave_the_run(self) -> None:
        """If the save failed, the run's own screen says so and asks."""
        self.window.back()
        if len(self.window.screens) > 1:
            self.window.ask_back()

    @property
    def voice(self) -> Voice:
        plotting, spoken = self.session.plotting, band.spoken(self.company, self.playback)
        if self.playback.over:
            return spoken._replace(offer=Offer("Go on", CONFIRM, self.finish))
        if plotting and plainly_decided(plotting.board):
            offer = Offer("Hand over", HAND_OVER, self._hand_over)
            return Voice("All but won", "The computer can finish this one.", GOLD, icon="flag", offer=offer)
        if plotting and (lesson := self.teacher.showing):
            offer = Offer("Got it", keys.PAUSE, self.teacher.dismiss)
            if lesson.key == ESCORTS:
                offer = Offer("Delegate", keys.DELEGATE, partial(self.session.toggle_delegation, plotting.squadron))
            return Voice("", lesson.sentence, RIGHT, icon="unknown", offer=offer)
        return spoken

    def draw(self, ui: Frame) -> None:
        fight = self.company.fight
        if fight.kind == "landing":
            ui.soil = LIGHTING[self.company.run.book.landings[fight.key].light].soil
        self.view.foot = band.height_in(ui.whole, self.company)
        super().draw(ui)
        band.draw_band(ui, self.company, self.session, self.voice)
        if self._over_for and self._paint_ahead:
            self._paint_ahead(ui, self.live.after_battle().run)
            self._paint_ahead = None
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
        if not self.host.over:
            actions[HAND_OVER] = self._ask_hand_over
        if offer := self.voice.offer:
            actions[offer.hotkey] = offer.press
        return actions
