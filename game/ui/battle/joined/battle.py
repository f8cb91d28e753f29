"""The battle at another computer's table, with this one's own desk."""

from functools import partial

from game.errors import UserError
from game.host.history import History
from game.records import shelf
from game.table.desktop.joined import Joined
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.commanding import CommandingScreen
from game.ui.battle.hosted.banner import seconds_left
from game.ui.battle.joined.session import JoinedSession
from game.ui.battle.master.part import Master
from game.ui.battle.panels.ending import Ending
from game.ui.battle.watching import Options
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, SPACE, Colour

FOOT, ADDRESS = Height.SMALL_BUTTON, 340
IF_LEFT = "The battle goes on meanwhile. If you leave, you keep your seat, and the computer acts for you after a wait."


class JoinedBattleScreen(CommandingScreen):
    shows_export, never_stands_still = False, True

    def __init__(self, window: GameWindow, joined: Joined) -> None:
        assert joined.host is not None
        self.joined, self.remote = joined, joined.host
        super().__init__(window, JoinedSession(joined, joined.host))
        self.master = Master(window, self.session, self.session.submit)
        self._ending: Ending | None = None
        self._recorded = False

    @property
    def ending(self) -> Ending | None:
        return self._ending if self.playback.over else None

    def update(self, seconds: float) -> None:
        joined, ended = self.joined, self.joined.link.ended
        joined.update()
        if joined.host is not self.remote or (ended and not self.remote.over):
            self.window.back()
            return
        if joined.refusals:
            self.window.report(joined.refusals.popleft())
        super().update(seconds)
        whole = self.remote.mirror.whole
        if self._ending and not whole:
            self.leave()
        elif whole and self.playback.over and not self._ending:
            self._end(whole)

    def carry_on(self, seconds: float) -> None:
        """So that the table does not wait for rolls that are left to the game."""
        self.joined.update()
        if self.joined.host is self.remote:
            self.session.update(seconds)

    def _end(self, whole: History) -> None:
        self._ending = Ending(whole, self.remote.people, self.playback.seek)
        try:
            shelf.keep(whole)
            self._recorded = True
        except UserError as error:
            self.window.report(f"This battle could not be recorded. {error}")

    def leave(self) -> None:
        if self._ending:
            self._ending.stop()
        self._ending = None

    def change_battle(self, step: int) -> None:
        self.window.tell("Not from here", "The host chooses the next battle.")

    def open_export(self) -> None:
        self.window.tell("Not from here", "Once the battle is over, it can be exported from Recent battles.")

    def _leave_the_table(self) -> None:
        self.window.back()
        self.window.back()

    def menu(self) -> Dialog:
        options: Options = [
            ("Resume", self.window.close),
            ("How to play", self.open_help),
            ("Settings", partial(self.window.go, to.Settings())),
            ("The seats", self.window.back),
            ("Leave the table", self._leave_the_table),
        ]
        return Dialog("At the table", IF_LEFT, options)

    def _ending_options(self) -> Options:
        ways: Options = [("The seats", self.window.back)] * (not self.joined.link.ended)
        again = "Watch again", partial(self.playback.seek, 1)
        return [*ways, ("Leave the table", self._leave_the_table), again, ("Log", self.open_log)]

    def actions(self) -> Actions:
        if self.master.showing:
            return {BACK: self.open_menu, keys.HELP: self.open_help, keys.LOG: self.open_log, **self.master.actions()}
        plotting = self.session.plotting
        actions: dict[InputAction, Callback] = dict(self.desk_actions(plotting) if plotting else super().actions())
        return actions | {CONFIRM: self._ending_options()[0][1]} if self.ending else actions

    def draw(self, ui: Frame) -> None:
        self.view.foot = FOOT
        self.master.make_room(self.view)
        super().draw(ui)
        self.master.draw(ui, self.view)
        if not self.ending:
            self._draw_foot(ui, ui.whole.placed(height=FOOT, down="bottom"))
        if self.window.overlay:
            return
        if (plotting := self.session.plotting) and plotting.typing:
            self.editor.draw(ui, plotting, plotting.typing)
        elif self.ending:
            self.ending.draw(ui, self._ending_options(), "Recorded: see Recent battles in the menu." * self._recorded)

    def _news(self) -> tuple[str, Colour]:
        joined, overview = self.joined, self.joined.overview
        if not joined.link.connected and not self.remote.over:
            return "Cut off from the host. Trying again.", CASUALTY
        if overview is None or not overview.waiting_words:
            return "", MUTED
        left = seconds_left(overview, joined.clock())
        return overview.waiting_words + ("" if left is None else f" · {counted(left, 'second')}"), GOLD

    def _draw_foot(self, ui: Frame, strip: Box) -> None:
        ui.fill(strip, SPACE)
        news, address = strip.inset(Space.MARGIN, 0).columns(FILL, ADDRESS)
        words, ink = self._news()
        ui.label(words, news, Type.LEAD, ink, "strong")
        ui.label(f"{self.joined.you.name} at {self.joined.link.address}", address, Type.LARGE, MUTED, align="right")
