"""The battle screen: a duel or fleet layout, the overlays that open over it, and what happens when it ends."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game.captains import DEFAULT_CAPTAIN, HUMAN
from game.chronicle import Chronicle
from game.content.loading import load_mission
from game.match import fresh_seed
from game.missions import MEDALS, medals_for
from game.records import saves
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.ui.controls import ENTER, Action, Frame
from game.ui.panels.curtain import draw_curtain
from game.ui.panels.dialog import Dialog
from game.ui.panels.ending import Ending
from game.ui.panels.export_dialog import ExportDialog
from game.ui.panels.help import Help
from game.ui.panels.hint import Hint
from game.ui.panels.log import LogOverlay
from game.ui.panels.plot_desk import plot_key
from game.ui.panels.rehearsal import Rehearsal
from game.ui.panels.ruling import draw_ruling
from game.ui.panels.speech_box import SpeechEditor
from game.ui.playback.saving import Keeper, restore, snapshot
from game.ui.playback.session import SPEEDS, Session
from game.ui.plotting.command import Command
from game.ui.preferences import settings
from game.ui.screens.battle_view import Links
from game.ui.screens.layouts import view_for
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.sound.cues import sound_off
from game.ui.window import Window

Options = list[tuple[str, Action]]
BETWEEN_DEMOS = 9.0


class BattleScreen(Screen):
    def __init__(
        self,
        window: Window,
        chronicle: Chronicle,
        speed: float | None = None,
        replay: bool = False,
        playlist: Iterator[Chronicle] | None = None,
        mission: str = "",
    ) -> None:
        """With a `playlist`, the next battle starts by itself a little after this one ends."""
        self.window, self.playlist, self.mission = window, playlist, mission
        self.session = Session(chronicle, speed or settings.speed, replay)
        links = Links(
            self._open_menu, self._open_help, self._open_log, self._open_export, self._open_hint, self._open_rehearsal
        )
        self.view, self.editor = view_for(self.session, links), SpeechEditor()
        self.keeper = Keeper(self.session, mission, window.report)
        self._ending: Ending | None = None
        self._ended_for = 0.0
        self._unveiled: Command | None = None

    @classmethod
    def resumed(cls, window: Window, path: Path) -> "BattleScreen":
        save = saves.read_save(path)
        screen = cls(window, Chronicle(save.scenario, save.seed, save.turns), mission=save.mission)
        restore(screen.session, save)
        if saves.is_autosave(path):
            screen.keeper.path = path
        return screen

    @property
    def ending(self) -> Ending | None:
        return self._ending if self.session.over else None

    @property
    def curtained(self) -> Command | None:
        """The command of someone who has yet to take the screen over from the other player."""
        command = self.session.plotting
        return command if self.session.hot_seat and command is not self._unveiled else None

    @property
    def typing(self) -> bool:
        return bool(self.session.plotting and self.session.plotting.typing)

    @property
    def ruleset(self) -> Ruleset:
        return self.session.scenario.rules

    def _unveil(self) -> None:
        self._unveiled = self.session.plotting

    def _open_help(self) -> None:
        self.window.open(Help(self.session.scenario.rules, self.window.close))

    def _open_log(self) -> None:
        self.window.open(LogOverlay(self.session, self.window.close))

    def _open_export(self) -> None:
        self.window.open(ExportDialog(self.session, self.window.close))

    def _open_hint(self) -> None:
        if command := self.session.plotting:
            self.window.open(Hint(command, self.window.close))

    def _open_rehearsal(self) -> None:
        if (command := self.session.plotting) and command.draft.cards and command.passes(command.squadron):
            self.window.open(Rehearsal(command, self.window.close))

    def update(self, seconds: float) -> None:
        session, (timeline, time) = self.session, (self.session.timeline, self.session.time)
        self.view.update(seconds)
        self.keeper.update()
        if session.timeline is timeline:
            sound_off(self.window.speaker, timeline, time, session.time)
        if not session.over:
            self._ended_for = 0
            return
        self._ended_for += seconds
        if self._ending is None:
            self._end()
        if self.playlist and self._ended_for > BETWEEN_DEMOS:
            self._next_demo()

    def _end(self) -> None:
        session, outcome = self.session, self.session.chronicle.board.outcome
        self._ending = Ending(session.chronicle, session.humans, self._watch_from)
        self.keeper.record()
        if session.humans and outcome:
            self.window.speaker.play("success" if outcome.winner in session.humans else "failure")
        if self.mission and (
            medals := medals_for(load_mission(self.mission), session.scenario, session.chronicle.board)
        ):
            self._ending.medals = medals
            held = self.window.progress.medals.get(self.mission, [])
            self.window.progress.medals[self.mission] = [each for each in MEDALS if each in medals or each in held]
            self.window.keep(self.window.progress)

    def unsaved(self) -> str:
        self.keeper.autosave()
        return self.keeper.failure

    def leave(self) -> None:
        self.keeper.record()
        if self._ending:
            self._ending.stop()

    def _save(self) -> None:
        if self.session.humans and not self.session.over:
            path = saves.keep_save(snapshot(self.session, self.mission))
            self.window.tell("Saved", f"It is under Saved games in the menu, and in {path}")

    def _restart(self, chronicle: Chronicle, mission: str = "") -> None:
        self.keeper.autosave()
        self.window.replace(
            BattleScreen(self.window, chronicle, self.session.speed, playlist=self.playlist, mission=mission)
        )

    def _rematch(self) -> None:
        self._restart(Chronicle(self.session.scenario, fresh_seed()), self.mission)

    def _next_demo(self) -> None:
        if self.playlist:
            self._restart(next(self.playlist))

    def _watch_from(self, turn: int) -> None:
        self.session.paused = False
        self.session.seek(turn)

    def _take_command(self, side: int) -> None:
        """From the start of the turn that is showing or, at its end, from the next."""
        session, self.playlist = self.session, None
        played = session.timeline.number - (
            session.time < session.timeline.duration or session.timeline.after.outcome is not None
        )
        others = [DEFAULT_CAPTAIN if each.captain == HUMAN else each.captain for each in session.scenario.sides]
        scenario: Scenario = session.scenario.captained_by(*((HUMAN, others[1]) if side == 0 else (others[0], HUMAN)))
        self._restart(session.chronicle.branched(max(0, played), scenario))

    def _open_sides(self) -> None:
        sides = self.session.scenario.sides
        options: Options = [
            (f"Command {side.name}" + f" ({n + 1})" * (sides[0].name == sides[1].name), partial(self._take_command, n))
            for n, side in enumerate(sides)
        ]
        words = "The battle goes on from this turn as a new one. The record stays as it is."
        self.window.open(Dialog("Take command", words, [*options, ("Back", self.window.close)]))

    def _open_menu(self) -> None:
        session = self.session
        options: Options = [("Resume", self.window.close), ("How to play", self._open_help)]
        options += [("Save", self._save)] if session.humans else [("Take command from here", self._open_sides)]
        options.append(("Settings", lambda: self.window.push(SettingsScreen(self.window))))
        options.append(("Next demo", self._next_demo) if self.playlist else ("Start again", self._rematch))
        words = "If you leave, the battle is saved as it stands, and Continue in the menu takes it up." * bool(
            session.humans
        )
        self.window.open(Dialog("Paused", words, [*options, ("Leave the battle", self.window.ask_back)]))

    def _ending_options(self) -> Options:
        first: tuple[str, Action] = ("Rematch", self._rematch)
        if self.playlist:
            first = "Next demo", self._next_demo
        elif not self.session.chronicle.board.outcome:
            first = "Take command", self._open_sides
        return [
            first,
            ("Back", self.window.back),
            ("Watch again", partial(self._watch_from, 1)),
            ("Log", self._open_log),
            ("Export", self._open_export),
        ]

    def draw(self, ui: Frame) -> None:
        if waiting := self.curtained:
            names = [side.name for side in self.session.scenario.sides]
            draw_curtain(ui, names, waiting.side, waiting.board.turn + 1, self._unveil)
            return
        self.view.draw(ui)
        command = self.session.plotting
        if self.window.overlay:
            return
        if command and command.typing:
            self.editor.draw(ui, command, command.typing)
        elif self.ending:
            self.ending.draw(ui, self._ending_options(), self.keeper.note)
        elif wound := self.session.question:
            draw_ruling(ui, self.session, wound)

    def key(self, event: pygame.Event) -> bool:
        command = self.session.plotting
        if self.curtained or self.session.question:
            if event.key in ENTER:
                self._unveil() if command else self.session.answer(False)
            return event.key in ENTER or (event.key in (pygame.K_ESCAPE, pygame.K_F5) and self._plain_key(event))
        if command and command.typing:
            self.editor.handle(event, command, command.typing)
            return True
        if event.key in ENTER and (command or self.ending):
            self.view.confirm() if command else self._ending_options()[0][1]()
            return True
        return (
            (not self.ending and self.view.key(event))
            or bool(command and plot_key(command, event))
            or self._plain_key(event)
        )

    def text(self, event: pygame.Event) -> None:
        if (command := self.session.plotting) and command.typing:
            self.editor.handle(event, command, command.typing)

    def _plain_key(self, event: pygame.Event) -> bool:
        session, watched, number = self.session, self.view.watched, self.session.timeline.number
        keys: dict[int, Callable[[], object]] = {
            pygame.K_ESCAPE: self.window.back if self.ending else self._open_menu,
            pygame.K_F1: self._open_help,
            pygame.K_F2: self._open_hint,
            pygame.K_F3: self._open_rehearsal,
            pygame.K_F5: self._save,
            pygame.K_l: self._open_log,
            pygame.K_x: self._open_export,
            pygame.K_LEFTBRACKET: partial(session.seek, number - (session.time < 1)),
        }
        if not session.plotting and not self.ending:
            keys |= {
                pygame.K_SPACE: session.toggle_pause,
                pygame.K_RIGHT: partial(session.step, watched),
                pygame.K_LEFT: partial(session.step_back, watched),
                pygame.K_n: session.skip,
                pygame.K_RIGHTBRACKET: partial(session.seek, number + 1)
                if number < session.chronicle.length
                else session.skip,
            }
            keys |= {
                pygame.K_1 + place: partial(setattr, session, "speed", speed) for place, speed in enumerate(SPEEDS)
            }
        if event.key in keys:
            keys[event.key]()
        return event.key in keys
