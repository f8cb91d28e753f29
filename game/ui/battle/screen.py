"""The battle screen: a duel or fleet layout, the overlays that open over it, and what happens when it ends."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.host.host import Host
from game.host.match import fresh_seed
from game.keeper import Keeper
from game.records import saves
from game.records.saves import Bookmark, Save
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.aftermath import Aftermath
from game.ui.battle.debrief.page import Debrief
from game.ui.battle.desk.hint import Hint
from game.ui.battle.desk.rehearsal import Rehearsal
from game.ui.battle.desk.speech_box import SpeechEditor
from game.ui.battle.export.dialog import ExportDialog
from game.ui.battle.hotkeys import order_actions, playback_actions
from game.ui.battle.panels.curtain import draw_curtain
from game.ui.battle.panels.ending import Ending
from game.ui.battle.panels.log_overlay import LogOverlay
from game.ui.battle.panels.ruling import draw_ruling
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.plotting.steering import picking_actions
from game.ui.battle.session import Session
from game.ui.battle.view import Links
from game.ui.battle.views import view_for
from game.ui.common.help import Help
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.screen import Screen
from game.ui.preferences import settings
from game.ui.stage.delay import draw_delay
from game.ui.stage.sound_cues import sound_off

Options = list[tuple[str, Callback]]
BETWEEN_DEMOS = 9.0


class BattleScreen(Screen):
    def __init__(
        self,
        window: GameWindow,
        host: Host,
        speed: float | None = None,
        playlist: Iterator[Host] | None = None,
        saved: tuple[Path, Bookmark] | None = None,
    ) -> None:
        """With a `playlist`, the next battle starts by itself a little after this one ends."""
        path, bookmark = saved or (None, None)
        self.window, self.host, self.playlist = window, host, playlist
        self.session = Session(host, speed or settings.speed, bookmark=bookmark)
        self.playback, self.keeper = self.session.playback, Keeper(host, window.progress, window.report, path)
        links = Links(
            self._open_menu, self._open_help, self._open_log, self._open_export, self._open_hint, self._open_rehearsal
        )
        self.view, self.editor = view_for(self.session, links), SpeechEditor()
        self._aftermath: Aftermath | None = None
        self._medals_before = tuple(window.progress.medals.get(host.mission, ()))
        self._ended_for = 0.0
        self._unveiled: Plotting | None = None

    @classmethod
    def resumed(cls, window: GameWindow, path: Path) -> "BattleScreen":
        battle, bookmark = saves.read_save(path)
        return cls(window, Host.resumed(battle), saved=(path, bookmark))

    @property
    def ending(self) -> Ending | None:
        return self._aftermath.ending if self._aftermath and self.playback.over else None

    @property
    def debrief(self) -> Debrief | None:
        return self._aftermath.debrief if self._aftermath and self.playback.over else None

    @property
    def curtained(self) -> Plotting | None:
        """The desk of someone who has yet to take the screen over from the other player."""
        plotting = self.session.plotting
        return plotting if self.session.hot_seat and plotting is not self._unveiled else None

    @property
    def typing(self) -> bool:
        return bool(self.session.plotting and self.session.plotting.typing)

    @property
    def ruleset(self) -> Ruleset:
        return self.host.scenario.rules

    def _unveil(self) -> None:
        self._unveiled = self.session.plotting

    def _open_help(self) -> None:
        self.window.open(Help(self.ruleset, self.window.close))

    def _open_log(self) -> None:
        self.window.open(LogOverlay(self.playback, self.window.close))

    def _open_export(self) -> None:
        self.window.open(ExportDialog(self.session, self.window.close))

    def _open_hint(self) -> None:
        if plotting := self.session.plotting:
            self.window.open(Hint(plotting, self.view.camera.turn, self.window.close))

    def _open_rehearsal(self) -> None:
        plotting = self.session.plotting
        if plotting and not plotting.board.squadrons[plotting.draft.target].units:
            plotting.say("There is no enemy here yet to rehearse against.")
        elif plotting and plotting.draft.cards and plotting.passes(plotting.squadron):
            self.window.open(Rehearsal(plotting, self.window.close))

    def update(self, seconds: float) -> None:
        playback, timeline, time = self.playback, self.playback.timeline, self.playback.time
        self.view.update(seconds)
        if not self.session.busy:
            self.keeper.update(self.session.bookmark)
        if playback.timeline is timeline:
            sound_off(self.window.speaker, timeline, time, playback.time)
        if not playback.over:
            self._ended_for = 0
            return
        self._ended_for += seconds
        if not self._aftermath:
            self._end()
        if self.playlist and self._ended_for > BETWEEN_DEMOS:
            self._next_demo()

    def _end(self) -> None:
        people, outcome = self.host.people, self.host.board.outcome
        self._aftermath = Aftermath(self.window, self.host, self._medals_before, self._rematch, self._watch_from)
        self.keeper.close()
        if people and outcome:
            self.window.speaker.play("success" if outcome.winner in people else "failure")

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

    def _restart(self, host: Host) -> None:
        self._autosave()
        self.window.go_instead(to.Battle(host, self.playback.speed, self.playlist))

    def _rematch(self) -> None:
        self._restart(Host(self.host.scenario, fresh_seed(), mission=self.host.mission))

    def _next_demo(self) -> None:
        if self.playlist:
            self._restart(next(self.playlist))

    def _watch_from(self, turn: int) -> None:
        self.playback.paused = False
        self.playback.seek(turn)

    def _earlier_turn(self) -> None:
        """The start of this turn or, within a second of that, of the one before."""
        self.playback.seek(self.playback.timeline.number - (self.playback.time < 1))

    def _take_command(self, side: int) -> None:
        """From the start of the turn that is showing or, at its end, from the next."""
        timeline, self.playlist = self.playback.timeline, None
        seen_out = self.playback.time >= timeline.duration and timeline.after.outcome is None
        self._restart(self.host.taken_over(side, timeline.number if seen_out else timeline.number - 1))

    def _open_sides(self) -> None:
        names = [side.name for side in self.host.scenario.sides]
        if len(set(names)) < len(names):
            names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
        options: Options = [(f"Command {name}", partial(self._take_command, side)) for side, name in enumerate(names)]
        words = "The battle goes on from this turn as a new one. The record stays as it is."
        self.window.open(Dialog("Take command", words, [*options, ("Back", self.window.close)]))

    def _open_menu(self) -> None:
        playing = bool(self.host.people)
        options: Options = [
            ("Resume", self.window.close),
            ("How to play", self._open_help),
            ("Save", self._save) if playing else ("Take command from here", self._open_sides),
            ("Settings", partial(self.window.go, to.Settings())),
            ("Next demo", self._next_demo) if self.playlist else ("Start again", self._rematch),
            ("Leave the battle", self.window.ask_back),
        ]
        words = "If you leave, the battle is saved as it stands, and Continue in the menu takes it up."
        self.window.open(Dialog("Paused", words if playing else "", options))

    def _ending_options(self) -> Options:
        first: tuple[str, Callback] = ("Rematch", self._rematch)
        if self.playlist:
            first = "Next demo", self._next_demo
        elif not self.host.board.outcome:
            first = "Take command", self._open_sides
        ways: Options = (
            [("Back", self.debrief.toggle_statistics)] if self.debrief else [first, ("Back", self.window.back)]
        )
        return [
            *ways,
            ("Watch again", partial(self._watch_from, 1)),
            ("Log", self._open_log),
            ("Export", self._open_export),
        ]

    def draw(self, ui: Frame) -> None:
        ui.sides = self.playback.staged.cast.colours
        if waiting := self.curtained:
            names = [side.name for side in self.host.scenario.sides]
            draw_curtain(ui, names, waiting.side, waiting.board.turn + 1, self._unveil)
            return
        debrief, plotting = self.debrief, self.session.plotting
        (debrief or self.view).draw(ui)
        if self.window.overlay or (debrief and not debrief.statistics):
            return
        if plotting and plotting.typing:
            self.editor.draw(ui, plotting, plotting.typing)
        elif self.ending:
            note = "Recorded: see Recent battles in the menu." if self.keeper.closed else ""
            self.ending.draw(ui, self._ending_options(), note)
        elif wounds := self.session.wounds:
            draw_ruling(ui, self.session, wounds)
        else:
            draw_delay(ui, self.session)

    def actions(self) -> Actions:
        actions: dict[InputAction, Callback] = {BACK: self._open_menu, keys.SAVE: self._save}
        if self.curtained:
            return actions | {CONFIRM: self._unveil}
        if wounds := self.session.wounds:
            return actions | {CONFIRM: partial(self.session.rule, wounds[:1], fatal=False)}
        actions |= {
            keys.HELP: self._open_help,
            keys.LOG: self._open_log,
            keys.EXPORT: self._open_export,
            keys.EARLIER_TURN: self._earlier_turn,
        }
        if self.debrief:
            return {**actions, **self.debrief.actions()}
        if self.ending:
            return actions | {CONFIRM: self._ending_options()[0][1], BACK: self.window.back}
        if plotting := self.session.plotting:
            desk = {CONFIRM: self.view.confirm, keys.HINT: self._open_hint, keys.REHEARSE: self._open_rehearsal}
            picking = picking_actions(plotting, self.view.camera.turn) if plotting.picking else {}
            others = {**actions, **desk, **order_actions(plotting), **self.view.actions()}
            return {**picking, **others, **picking}  # they come first, and are not replaced
        return {**actions, **playback_actions(self.playback, self.view.watched), **self.view.actions()}

    def key(self, press: KeyPress) -> None:
        if (plotting := self.session.plotting) and plotting.typing:
            self.editor.key(press, plotting, plotting.typing)

    def text(self, event: pygame.Event) -> None:
        if (plotting := self.session.plotting) and plotting.typing:
            plotting.typing.take(event)
            plotting.keep_typed()
