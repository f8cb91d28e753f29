"""An open table. It shows the lobby until the battle starts, and then the battle."""

from functools import partial

from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui.battle.hosted.battle import HostedBattle
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.hosted.lobby import Lobby
from game.ui.battle.hosted.run_battle import HostedRunBattle
from game.ui.battle.room.view import UNITS
from game.ui.battle.watching import Options
from game.ui.common.venue import Venue
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import Actions
from game.ui.kit.screen import Screen

IF_STOPPED = "The table closes for good, and this battle goes on with the desk in this window."


def _venue_for(window: GameWindow, wanted: to.Hosted) -> Venue:
    """A run's next battle starts at once if someone has the captain's seat, and never without."""
    venue = window.venue
    if venue and (not wanted.live or venue.live is not wanted.live):
        window.close_venue()
    if not window.venue:
        bind, port = window.where_to_listen(wanted.bind, wanted.port)
        window.venue = Venue(wanted._replace(bind=bind, port=port), window.progress, window.report)
    venue = window.venue
    if venue.table.host is not wanted.host or (venue.run_lacks_captain and venue.table.overview.started):
        venue.next_battle(wanted.host, started=not venue.run_lacks_captain)
    return venue


class TableScreen(Screen):
    magnified_to = UNITS
    never_stands_still = True

    def __init__(self, window: GameWindow, wanted: to.Hosted) -> None:
        self.window, self.venue = window, _venue_for(window, wanted)
        self.desk = HostDesk(window, self.venue, self._close)
        self.page = self._page()

    @property
    def ruleset(self) -> Ruleset:
        return self.page.host.scenario.rules

    @property
    def hides_pointer(self) -> bool:
        return isinstance(self.page, HostedBattle) and not (self.page.ending or self.page.master.showing)

    def _page(self) -> Lobby | HostedBattle:
        live = self.venue.live
        ways: Options = [
            ("Settings", partial(self.window.go, to.Settings())),
            *[("Another battle", partial(self.window.go, to.HostSetup()))] * (not live),
            ("Play without phones", self._ask_stop),
            ("Save and leave" if live else "Close the table", self.desk.ask_leave),
        ]
        if not self.venue.table.overview.started:
            return Lobby(self.desk, ways)
        return HostedRunBattle(self.desk, ways, live) if live else HostedBattle(self.desk, ways)

    def _close(self) -> None:
        self.window.ask_back()
        if self.venue.live and self not in self.window.screens and len(self.window.screens) > 1:
            self.window.ask_back()

    def _ask_stop(self) -> None:
        if self.page.host.over:
            self.window.tell("The battle is over", "There is nothing left to play.")
            return
        options: Options = [("Keep the table", self.window.close), ("Play here", self._stop)]
        self.window.open(Dialog("Play without phones?", IF_STOPPED, options))

    def _stop(self) -> None:
        venue = self.venue
        self.window.close_venue(for_good=True)
        venue.table.host.company = None
        self.window.go_instead(to.CampaignBattle(venue.live) if venue.live else to.SavedBattle(venue.save))

    def update(self, seconds: float) -> None:
        if self.venue.closed:  # a file that was dropped on the window has opened another table in its place
            self.window.back()
        else:
            self.carry_on(seconds)

    def carry_on(self, seconds: float) -> None:
        """The phones play on while the host is in the settings, or is choosing the next battle."""
        if not self.venue.closed:
            self.venue.update()
            self._turn_page()
            self.page.update(seconds)

    def _turn_page(self) -> None:
        table = self.venue.table
        self.desk.update()
        if self.page.host is not table.host or isinstance(self.page, Lobby) == table.overview.started:
            self.page.leave()
            self.page = self._page()
            if self.window.screen is self:
                self.window.controls.forget()

    def resume(self) -> None:
        if not self.venue.closed:
            self._turn_page()

    def draw(self, ui: Frame) -> None:
        self.page.draw(ui)

    def actions(self) -> Actions:
        return self.page.actions()

    def unsaved(self) -> str:
        if not self.venue.closed:
            self.venue.settle()
        return self.venue.failure

    def leave(self) -> None:
        """A run's table stays open until the run itself is left."""
        self.page.leave()
        if self.venue.closed:
            return
        if self.venue.live:
            self.venue.settle()
        else:
            self.window.close_venue()
