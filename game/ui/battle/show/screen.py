"""A show: for each battle of a playlist a title card, the battle, and a result card."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.errors import UserError
from game.host.playlist import Entry
from game.keeper import Keeper
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.key_hint import draw_key_hint
from game.ui.battle.session import Session
from game.ui.battle.show import cards
from game.ui.battle.show.battle import ShownBattle, Ways
from game.ui.battle.show.cueing import cue
from game.ui.battle.watching import presenter_hints
from game.ui.common.help import Help
from game.ui.common.neighbours import demo_beside
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import ramp
from game.ui.kit.input import BACK, CONFIRM, LEFT, RIGHT, Actions, InputAction
from game.ui.kit.memory import release_memory
from game.ui.kit.metrics import Space
from game.ui.kit.screen import Screen
from game.ui.kit.sprites import forget_sprites
from game.ui.preferences import settings
from game.ui.stage.spotlight import Spotlight

FADE = 0.4
"""Seconds, from black and to it. A first frame, which makes many sprites, is drawn in the dark."""


class ShowScreen(Screen):
    """There is a `card`, or a `battle`, or both while the card is that battle's result."""

    def __init__(self, window: GameWindow, show: to.Show) -> None:
        self.window, self.playlist, self.place = window, show.playlist, show.place
        self.speed, self.room, self.spotlight = show.speed or settings.speed, show.room, Spotlight()
        self.card: cards.Card | None = None
        self.battle: ShownBattle | None = None
        self.age, self.held, self._dismissed = 0.0, False, False
        """Of the card or the battle: for how long it has been showing, and what the presenter has asked of a card."""
        self._cued: tuple[int, BackgroundJob[Session]] | None = None
        self._errors: dict[int, str] = {}
        """What was said of each battle that met an error of the game's own, so that it is logged only once."""
        self._open(self.place)

    @property
    def entry(self) -> Entry:
        return self.playlist.entries[self.place]

    @property
    def ruleset(self) -> Ruleset:
        return self.entry.scenario.rules

    @property
    def hides_pointer(self) -> bool:
        return self.room or self.card is not None

    @property
    def unattended(self) -> bool:
        return self.playlist.loops

    def _show(self, card: cards.Card | None) -> None:
        self.card, self.age, self.held, self._dismissed = card, 0, False, False
        self.window.close()
        self.window.controls.forget()

    def _cue(self, place: int) -> BackgroundJob[Session]:
        if self._cued is None or self._cued[0] != place:
            self._drop_cue()
            self._cued = place, cue(self.playlist.entries[place])
        return self._cued[1]

    def _drop_cue(self) -> None:
        if self._cued:
            self._cued[1].stop()
        self._cued = None

    def _drop_battle(self) -> None:
        if self.battle:
            self.speed, self.room = self.battle.playback.speed, self.battle.room
            self._record(self.battle)
        self.battle = None

    def _record(self, battle: ShownBattle) -> None:
        if not self.playlist.loops:
            Keeper(battle.host, self.window.progress, self.window.report).record()

    def _open(self, place: int) -> None:
        """At its title card."""
        self._drop_battle()
        self.place = place % len(self.playlist.entries)
        self._show(cards.title_card(self.playlist, self.place))
        self._cue(self.place)

    def _begin(self, session: Session) -> None:
        session.playback.speed, self._cued = self.speed, None
        ways = Ways(partial(self._open, self.place), self._change_battle)
        self.battle = ShownBattle(self.window, self.entry, session, self.room, ways)
        self.battle.spotlight = self.spotlight
        self._show(None)
        release_memory()  # the last battle is full of cycles, and in the dark the pause is not seen

    def _end(self, battle: ShownBattle) -> None:
        following = (self.place + 1) % len(self.playlist.entries)
        if self.playlist.loops:
            forget_sprites()  # few would serve the next battle, and the gaps between them would waste memory
            self._cue(following)
            onward = f"Next: {self.playlist.entries[following].title}"
        else:
            onward = f"{keys.FORWARD.cap}: the next demo  ·  {CONFIRM.cap}: the statistics  ·  {BACK.cap}: leave"
        self._show(cards.result_card(self.entry, battle.last_board, onward))
        self.held = battle.clicker.holding or not self.playlist.loops

    def _change_battle(self, step: int) -> None:
        if self.playlist.loops or len(self.playlist.entries) > 1:
            self._open(self.place + step)
        else:
            self._drop_battle()
            self.window.go_instead(demo_beside(self.entry.scenario, step, self.speed, self.room))

    def _forward(self) -> None:
        if self.battle or (self.card and self.card.skipped):
            self._change_battle(1)
        else:
            self._dismissed = True

    def _back(self) -> None:
        if self.battle:
            self.battle.playback.paused = False
            self.battle.playback.seek(self.battle.last_turn)
            self._show(None)
        else:
            self._change_battle(-1)

    def _hold(self) -> None:
        self.held = not self.held or bool(self.battle and not self.playlist.loops)

    def _switch_view(self) -> None:
        watched = self.battle or self
        watched.room = not watched.room

    def _open_menu(self) -> None:
        """Some clickers have a button that types Escape, which must not end a show."""
        self.window.open(Dialog("Paused", "", [("Resume", self.window.close), ("Leave the show", self.window.back)]))

    @contextmanager
    def _going_on(self) -> Iterator[None]:
        """Whatever goes wrong with one battle, a show that loops says so on a card and goes on to the next."""
        try:
            yield
        except Exception as error:
            if not self.playlist.loops or (self.card and self.card.skipped):
                raise
            if not isinstance(error, UserError) and self.place not in self._errors:
                self._errors[self.place] = self.window.failed(error)
            why = str(error) if isinstance(error, UserError) else self._errors[self.place]
            self._drop_battle()
            self._drop_cue()
            self._show(cards.skipped_card(self.playlist, self.place, why))

    def update(self, seconds: float) -> None:
        with self._going_on():
            self.age += seconds
            if self.card:
                self._update_card(self.card)
            elif battle := self.battle:
                if not battle.finished:
                    battle.update(seconds)
                self.room = battle.room
                if battle.finished:
                    self._end(battle)

    def _update_card(self, card: cards.Card) -> None:
        is_title = not self.battle and not card.skipped
        session = self._cue(self.place).latest if is_title else None
        if session and (self._dismissed or (self.age >= card.seconds and not self.held)):
            self._begin(session)
        elif self.held or (is_title and not session):
            self.age = min(self.age, card.seconds - FADE)
        elif self.age >= card.seconds:
            self._open(self.place + 1)

    def draw(self, ui: Frame) -> None:
        with self._going_on():
            if self.card:
                self._draw_card(ui, self.card)
            elif self.battle:
                self.battle.draw(ui)
        leaving = ramp(self.age, self.card.seconds - FADE, FADE) if self.card else 0
        if (dark := max(1 - ramp(self.age, 0, FADE), leaving)) > 0:
            ui.shade(dark)

    def _draw_card(self, ui: Frame, card: cards.Card) -> None:
        cards.draw_card(ui, card, self.age)
        ui.zone("card", ui.whole, click=lambda _: self._forward())
        self.spotlight.draw(ui, None)
        if not self.window.overlay:
            draw_key_hint(ui, presenter_hints(self.held), self.window.pointer_still_for, ui.height - Space.TIGHT)

    def actions(self) -> Actions:
        if self.battle and not self.card:
            return self.battle.actions()
        actions: dict[InputAction, Callback] = {
            **dict.fromkeys((keys.FORWARD, CONFIRM, keys.STEP, RIGHT, keys.SKIP_TURN), self._forward),
            **dict.fromkeys((keys.BACKWARD, keys.STEP_BACK, LEFT), self._back),
            keys.PAUSE: self._hold,
            keys.NEXT_BATTLE: partial(self._change_battle, 1),
            keys.NEXT_BATTLE.with_shift: partial(self._change_battle, -1),
            keys.SPOTLIGHT: self.spotlight.toggle,
            keys.SWITCH_VIEW: self._switch_view,
            keys.HELP: lambda: self.window.open(Help(self.ruleset, self.window.close)),
        }
        if self.playlist.loops:
            actions[BACK] = self._open_menu
        elif self.battle:
            actions[CONFIRM] = partial(self.battle.restart, self.battle.host)
        return actions

    def leave(self) -> None:
        self._drop_cue()
        self._drop_battle()
