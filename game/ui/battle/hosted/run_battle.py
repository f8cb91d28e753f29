"""A hosted battle of a campaign's run. It ends in the run's own debrief, and the table stays open for the next."""

from game.runs.live import LiveRun
from game.ui.art.scenery.lights import LIGHTING
from game.ui.battle.campaign import band
from game.ui.battle.campaign.company import Company as RunCompany
from game.ui.battle.hosted.battle import FOOT, HostedBattle
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.watching import Options
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import Box


class HostedRunBattle(HostedBattle):
    def __init__(self, desk: HostDesk, ways: Options, live: LiveRun) -> None:
        super().__init__(desk, ways)
        self.live, self.officers = live, RunCompany(live.run, self.host.history)
        self.session.faces, self._voice, self._heard_at = self.officers.faces, band.Voice(), self.host.undos

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.host.lock.acquire(blocking=False):
            try:
                self._listen()
            finally:
                self.host.lock.release()

    def _listen(self) -> None:
        """What was said of a turn that has been undone is forgotten."""
        if self._heard_at != self.host.undos:
            self.officers, self._heard_at = RunCompany(self.officers.run, self.host.history), self.host.undos
        if self.playback.up_to_date:
            self._voice = band.spoken(self.officers, self.playback)

    def _end(self) -> None:
        """The game master may still undo it, until the host goes on."""

    def _go_on(self) -> None:
        if self.host.seal():
            self.venue.settle()
            self.live.finish_battle()
            self.window.back()

    def actions(self) -> Actions:
        onward = self.playback.over and not self.master.showing
        return {**super().actions(), CONFIRM: self._go_on} if onward else super().actions()

    def draw(self, ui: Frame) -> None:
        fight = self.officers.fight
        if fight.kind == "landing":
            ui.soil = LIGHTING[self.officers.run.book.landings[fight.key].light].soil
        self.view.foot = FOOT + band.height_in(ui.whole, self.officers) * (not self.master.showing)
        super().draw(ui)

    def _draw_foot(self, ui: Frame, strip: Box) -> None:
        if not self.master.showing:
            offer = band.Offer("Go on to the debrief", CONFIRM, self._go_on) if self.playback.over else None
            band.draw_band(ui, self.officers, self.session, self._voice._replace(offer=offer), strip.height)
        super()._draw_foot(ui, strip)
