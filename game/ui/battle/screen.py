"""A battle that is played or replayed: the desk, saving, and what happens when it ends."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.host.host import Host
from game.host.match import fresh_seed
from game.keeper import Keeper
from game.records import saves
from game.records.saves import Bookmark, Save
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.likeness import show_sides
from game.ui.battle.aftermath import Aftermath
from game.ui.battle.commanding import CommandingScreen
from game.ui.battle.debrief.page import Debrief
from game.ui.battle.master.part import Master
from game.ui.battle.master.tools import DiceChoice
from game.ui.battle.panels.curtain import draw_curtain
from game.ui.battle.panels.ending import Ending
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.session import Session
from game.ui.battle.stops import REAL_DICE
from game.ui.battle.watching import HOST_IT, Options
from game.ui.common.host_button import hosted
from game.ui.common.neighbours import neighbour
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.preferences import settings
from game.ui.stage.delay import draw_delay

IF_LEFT = "If you leave, the battle is saved as it stands, and Continue in the menu takes it up."


class BattleScreen(CommandingScreen):
    def __init__(
        self,
        window: GameWindow,
        host: Host,
        speed: float | None = None,
        saved: tuple[Path, Bookmark] | None = None,
        turn: int = 0,
    ) -> None:
        path, bookmark = saved or (None, None)
        super().__init__(window, Session(host, speed or settings.speed, bookmark=bookmark))
        self.keeper = Keeper(host, window.progress, window.report, path)
        self.session.can_ask = True
        dice = DiceChoice(REAL_DICE, lambda: settings.real_dice, self._choose_dice)
        self.master = Master(window, self.session, self.session.submit, dice)
        self._aftermath: Aftermath | None = None
        self._medals_before = tuple(window.progress.medals.get(host.mission, ()))
        self._unveiled: Plotting | None = None
        if turn:
            self._watch_from(turn)

    @classmethod
    def resumed(cls, window: GameWindow, path: Path) -> "BattleScreen":
        battle, bookmark = saves.read_save(path)
        return cls(window, Host.resumed(battle), saved=(path, bookmark))

    def _choose_dice(self, name: str) -> None:
        settings.real_dice = name
        self.window.keep(settings)

    @property
    def _ended(self) -> bool:
        return self.playback.over and not self.master.tools

    @property
    def ending(self) -> Ending | None:
        return self._aftermath.ending if self._aftermath and self._ended else None

    @property
    def debrief(self) -> Debrief | None:
        return self._aftermath.debrief if self._aftermath and self._ended else None

    @property
    def curtained(self) -> Plotting | None:
        """The desk of someone who has yet to take the screen over from the other player."""
        plotting = self.session.plotting
        return plotting if self.session.hot_seat and plotting is not self._unveiled else None

    @property
    def hides_pointer(self) -> bool:
        return self.in_room and not self.playback.over and not self.master.showing

    def _open_tools(self) -> None:
        self._unveiled = None
        self.master.open_tools()

    def _unveil(self) -> None:
        self._unveiled = self.session.plotting

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.session.busy:
            self.keeper.update(self.session.bookmark)
        if self._aftermath and self.keeper.medals is None:  # the game master has taken the ending back
            self._aftermath.stop()
            self._aftermath = None
        if self._ended and not self._aftermath:
            self._end()

    def _end(self) -> None:
        self._aftermath = Aftermath(self.window, self.host, self._medals_before, self._rematch, self._watch_from)
        self.keeper.close()

    def unsaved(self) -> str:
        self._autosave()
        return self.keeper.failure

    def _autosave(self) -> None:
        if self.session.begun:
            self.keeper.autosave(self.session.bookmark())

    def leave(self) -> None:
        self.keeper.record()
        if self._aftermath:
            self._aftermath.stop()

    def _save(self) -> None:
        if self.host.people and not self.playback.over:
            path = saves.keep_save(Save(self.host.snapshot(), self.session.bookmark()))
            self.window.tell("Saved", f"It is under Saved games in the menu, and in {path}")

    def restart(self, host: Host) -> None:
        self._autosave()
        super().restart(host)

    def _rematch(self) -> None:
        self.restart(Host(self.host.scenario, fresh_seed(), mission=self.host.mission))

    def _watch_from(self, turn: int) -> None:
        self.playback.paused = False
        self.playback.seek(turn)

    def change_battle(self, step: int) -> None:
        """A person who is in the middle of theirs is asked first."""
        record = self.reached_by.record if isinstance(self.reached_by, to.Battle) else None

        def go() -> None:
            room = self.room
            self.window.go_instead(neighbour(self.host, step, self.playback.speed, record))
            if isinstance(self.window.screen, BattleScreen):
                self.window.screen.room = room

        if self.host.people and self.session.begun and not self.playback.over:
            options: Options = [("Leave it", go), ("Stay", self.window.close)]
            self.window.open(Dialog("Leave this battle?", self.unsaved() or IF_LEFT, options))
        else:
            go()

    def menu(self) -> Dialog:
        menu = self._usual_menu()
        tools: Options = [("Game master's tools", self._open_tools)] * self.session.mastered
        return replace(menu, options=[menu.options[0], *tools, *menu.options[1:]])

    def _usual_menu(self) -> Dialog:
        again = "Start again", self._rematch
        hosting = [(HOST_IT, self._host_for_phones)] * (not self.host.over and not self.host.replay)
        if self.host.people:
            return self.pause_menu(IF_LEFT, ("Save", self._save), *hosting, again)
        return self.pause_menu("", ("Take command from here", self.open_sides), *hosting, again)

    def _host_for_phones(self) -> None:
        """A battle with no turn played gets a seed that nobody has seen."""
        host = self.host if self.host.turns else hosted(self.host.scenario, self.host.mission).host
        self.window.go_instead(to.Hosted(host, save=self.keeper.path))

    def _ending_options(self) -> Options:
        first = ("Rematch", self._rematch) if self.host.board.outcome else ("Take command", self.open_sides)
        ways: Options = (
            [("Back", self.debrief.toggle_statistics)] if self.debrief else [first, ("Back", self.window.back)]
        )
        return [
            *ways,
            ("Watch again", partial(self._watch_from, 1)),
            *[("Game master", self._open_tools)] * self.session.mastered,
            ("Log", self.open_log),
            ("Export", self.open_export),
        ]

    def draw(self, ui: Frame) -> None:
        show_sides(ui, self.playback.staged.cast.scenario.sides)
        if waiting := self.curtained:
            names = [side.name for side in self.host.scenario.sides]
            draw_curtain(ui, names, waiting.side, waiting.board.turn + 1, self._unveil)
            return
        debrief, plotting = self.debrief, self.session.plotting
        self.master.make_room(self.view)
        if debrief:
            debrief.draw(ui)
        elif self.ending:
            self.view.draw(ui)
        else:
            super().draw(ui)
        self.master.draw(ui, self.view)
        if self.window.overlay:
            return
        if plotting and plotting.typing:
            self.editor.draw(ui, plotting, plotting.typing)
        elif self.ending:
            note = "Recorded: see Recent battles in the menu." if self.keeper.closed else ""
            self.ending.draw(ui, self._ending_options(), note)
        elif not self.in_room and not debrief:
            draw_delay(ui, self.session)
        if debrief or self.ending:
            self.spotlight.draw(ui, None)

    def actions(self) -> Actions:
        least: dict[InputAction, Callback] = {BACK: self.open_menu, keys.SAVE: self._save}
        if self.session.mastered:
            least[keys.MASTER] = self._open_tools
        if self.curtained:
            return least | {CONFIRM: self._unveil}
        if self.master.showing:
            looking = {keys.HELP: self.open_help, keys.LOG: self.open_log, keys.SWITCH_VIEW: self._switch_view}
            return {**least, **looking, **self.master.actions()}
        actions = least | self.usual_actions()
        if self.debrief:
            return {**actions, **self.debrief.actions()}
        if self.ending:
            return actions | {CONFIRM: self._ending_options()[0][1], BACK: self.window.back}
        if plotting := self.session.plotting:
            return {**least, **self.desk_actions(plotting)}
        return {**least, **super().actions()}
