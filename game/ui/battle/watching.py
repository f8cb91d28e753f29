"""What every screen with a battle on it has: its two views, the presenter's keys, and the pages that open over it."""

from abc import abstractmethod
from functools import partial

from game.host.host import Host
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.likeness import show_sides
from game.ui.battle.clicker import Clicker
from game.ui.battle.desk.hint import Hint
from game.ui.battle.desk.rehearsal import Rehearsal
from game.ui.battle.export.dialog import ExportDialog
from game.ui.battle.hotkeys import playback_actions
from game.ui.battle.key_hint import Hints, draw_key_hint
from game.ui.battle.panels.log_overlay import LogOverlay
from game.ui.battle.room import headline
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.battle.views import view_for
from game.ui.common.help import Help
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, RIGHT, Actions, InputAction
from game.ui.kit.metrics import Space
from game.ui.kit.screen import Screen
from game.ui.stage.sound_cues import sound_off
from game.ui.stage.spotlight import Spotlight

Options = list[tuple[str, Callback]]
HOST_IT = "Host it for phones"


def presenter_hints(paused: bool) -> Hints:
    return (
        ((keys.PAUSE,), "play" if paused else "pause"),
        ((RIGHT,), "step"),
        ((keys.BACKWARD, keys.FORWARD), "back, forward"),
        ((keys.NEXT_BATTLE,), "next battle"),
        ((keys.SPOTLIGHT,), "spotlight"),
        ((keys.SWITCH_VIEW,), "controls"),
        ((keys.HELP,), "help"),
        ((BACK,), "menu"),
    )


class WatchingScreen(Screen):
    shows_export = True

    def __init__(self, window: GameWindow, session: Session, room: bool = False) -> None:
        self.window, self.session, self.room = window, session, room
        """`room` is the view that is wanted, whenever nobody is plotting."""
        self.host, self.playback = session.host, session.playback
        self.clicker, self.spotlight = Clicker(self.playback), Spotlight()
        self._views: dict[bool, BattleView] = {}

    @abstractmethod
    def menu(self) -> Dialog: ...

    @abstractmethod
    def change_battle(self, step: int) -> None:
        """To the next or, with -1, the one before."""

    def go_forward(self) -> None:
        self.clicker.forward()

    def go_back(self) -> None:
        self.clicker.back()

    def restart(self, host: Host) -> None:
        self.window.go_instead(to.Battle(host, self.playback.speed))

    def made_view(self, room: bool) -> BattleView:
        export = self.open_export if self.shows_export else None
        links = Links(self.open_menu, self.open_help, self.open_log, export, self.open_hint, self.open_rehearsal)
        return view_for(self.session, links, room)

    @property
    def in_room(self) -> bool:
        return self.room and not self.session.plotting

    @property
    def view(self) -> BattleView:
        if (room := self.in_room) not in self._views:
            self._views[room] = self.made_view(room)
        return self._views[room]

    @property
    def ruleset(self) -> Ruleset:
        return self.host.scenario.rules

    def _switch_view(self) -> None:
        self.room = not self.room
        self.window.controls.forget()
        self.window.stir_pointer()  # so that the way back is shown

    def open_menu(self) -> None:
        self.window.open(self.menu())

    def open_help(self) -> None:
        self.window.open(Help(self.ruleset, self.window.close))

    def open_log(self) -> None:
        self.window.open(LogOverlay(self.playback, self.window.close))

    def open_export(self) -> None:
        self.window.open(ExportDialog(self.session, self.window.close, self.in_room))

    def open_hint(self) -> None:
        if plotting := self.session.plotting:
            self.window.open(Hint(plotting, self.view.camera.turn, self.window.close))

    def open_rehearsal(self) -> None:
        plotting = self.session.plotting
        if plotting and not plotting.board.squadrons[plotting.draft.target].units:
            plotting.say("There is no enemy here yet to rehearse against.")
        elif plotting and plotting.draft.cards and plotting.passes(plotting.squadron):
            self.window.open(Rehearsal(plotting, self.window.close))

    def open_sides(self) -> None:
        names = [side.name for side in self.host.scenario.sides]
        if len(set(names)) < len(names):
            names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
        options: Options = [(f"Command {name}", partial(self._take_command, side)) for side, name in enumerate(names)]
        words = "The battle goes on from this turn as a new one. The record stays as it is."
        self.window.open(Dialog("Take command", words, [*options, ("Back", self.window.close)]))

    def _take_command(self, side: int) -> None:
        """From the start of the turn that is showing or, at its end, from the next."""
        timeline = self.playback.timeline
        seen_out = self.playback.time >= timeline.duration and timeline.after.outcome is None
        self.restart(self.host.taken_over(side, timeline.number if seen_out else timeline.number - 1))

    def pause_menu(self, words: str, keeping: tuple[str, Callback], *onward: tuple[str, Callback]) -> Dialog:
        options: Options = [
            ("Resume", self.window.close),
            ("How to play", self.open_help),
            keeping,
            ("Settings", partial(self.window.go, to.Settings())),
            *onward,
            ("Leave the battle", self.window.ask_back),
        ]
        return Dialog("Paused", words, options)

    def _earlier_turn(self) -> None:
        """The start of this turn or, within a second of that, of the one before."""
        self.playback.seek(self.playback.timeline.number - (self.playback.time < 1))

    def update(self, seconds: float) -> None:
        playback, timeline, time = self.playback, self.playback.timeline, self.playback.time
        self.view.update(self.clicker.allowed(seconds, self.view.pace()))
        if playback.timeline is timeline:
            sound_off(self.window.speaker, timeline, time, playback.time, self.host.people)

    def draw(self, ui: Frame) -> None:
        show_sides(ui, self.playback.staged.cast.scenario.sides)
        self.view.draw(ui)
        if self.spotlight.on:
            self.spotlight.draw(ui, self.view.subject())
        if self.in_room and not self.window.overlay and not self.view.sheet:
            above_caption = ui.height - headline.HEIGHT - Space.MARGIN
            draw_key_hint(ui, presenter_hints(self.playback.paused), self.window.pointer_still_for, above_caption)

    def usual_actions(self) -> dict[InputAction, Callback]:
        """Those that work whether or not somebody is plotting."""
        return {
            BACK: self.open_menu,
            keys.HELP: self.open_help,
            keys.LOG: self.open_log,
            keys.EXPORT: self.open_export,
            keys.EARLIER_TURN: self._earlier_turn,
            keys.FORWARD: self.go_forward,
            keys.BACKWARD: self.go_back,
            keys.NEXT_BATTLE: partial(self.change_battle, 1),
            keys.NEXT_BATTLE.with_shift: partial(self.change_battle, -1),
            keys.SPOTLIGHT: self.spotlight.toggle,
        }

    def actions(self) -> Actions:
        return {
            **self.usual_actions(),
            keys.SWITCH_VIEW: self._switch_view,
            **playback_actions(self.playback, self.view.watched),
            **self.view.actions(),
        }
