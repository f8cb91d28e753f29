"""One battle of a show, between its cards. It keeps to its entry's turns, and writes no file."""

from collections.abc import Callable
from typing import NamedTuple

from game.host.playlist import Entry
from game.rules.battle import Board
from game.ui.battle.room.view import RoomView
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView
from game.ui.battle.watching import WatchingScreen
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.stage.delay import draw_delay


class Ways(NamedTuple):
    """Out of a battle, to the rest of the show."""

    to_title: Callback
    change_battle: Callable[[int], object]


class ShownBattle(WatchingScreen):
    def __init__(self, window: GameWindow, entry: Entry, session: Session, room: bool, ways: Ways) -> None:
        super().__init__(window, session, room)
        self.entry, self.ways = entry, ways

    @property
    def finished(self) -> bool:
        playback, last = self.playback, self.entry.turns.last
        turn = playback.loading or playback.timeline.number
        return playback.over or turn > last or (turn == last and playback.wants_more)

    @property
    def last_turn(self) -> int:
        """Of those that are shown, once it has finished."""
        return min(self.entry.turns.last, len(self.host.history.entries))

    @property
    def last_board(self) -> Board:
        return self.playback.feed.boards(self.last_turn)[-1]

    def made_view(self, room: bool) -> BattleView:
        view = super().made_view(room)
        if isinstance(view, RoomView):
            view.own_captions = self.entry.captions
        return view

    def menu(self) -> Dialog:
        onward = "Next demo", lambda: self.change_battle(1)
        return self.pause_menu("", ("Take command from here", self.open_sides), onward)

    def change_battle(self, step: int) -> None:
        self.ways.change_battle(step)

    def go_back(self) -> None:
        if not self.clicker.back(self.entry.turns.first):
            self.ways.to_title()

    def update(self, seconds: float) -> None:
        if (self.playback.loading or self.playback.timeline.number) < self.entry.turns.first:
            self.playback.seek(self.entry.turns.first)
        super().update(seconds)

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        if not self.room and not self.window.overlay:
            draw_delay(ui, self.session)
