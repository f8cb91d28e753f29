"""Presenting a battle with no big screen: the phones are shown each stage for long enough to read it."""

from threading import Event

from game.rules.battle import Board
from game.table.places import MASTER
from game.table.stages import Shown, Stage, stage_of
from game.table.table import Table

SECONDS = {Stage.ORDERS: 1.2, Stage.DICE: 2.5, Stage.FIRE: 2.0, Stage.SAVES: 2.0, Stage.END: 1.2}
"""For a stage in which something happened, while someone who is here has a part in the battle."""
ONLY_WATCHED, UNSEEN = 0.5, 0.05
"""The share of that while everyone only watches, and while nobody is here."""
ENDING, ENDING_WITH_A_MASTER = 2.0, 10.0
"""Seconds for which the table stays open after the result. A game master may yet undo it."""
GLANCE, BRIEFEST_GLANCE = 0.04, 0.005


class Presenter:
    def __init__(self, table: Table, speed: float = 1) -> None:
        self.table, self.speed = table, speed
        self._held_until = table.clock()
        self._ended = False

    def present(self, stop: Event) -> None:
        """Until the battle is over and the result has been seen, or it is told to `stop`."""
        while not stop.is_set() and not self._close_if_finished():
            if not self.step():
                stop.wait(max(GLANCE / self.speed, BRIEFEST_GLANCE))

    def _close_if_finished(self) -> bool:
        """In one step, so that no undo of the result can come between."""
        with self.table.lock:
            if finished := self.finished:
                self.table.close()
            return finished

    @property
    def finished(self) -> bool:
        return self._ended and self.table.host.over and self.table.clock() >= self._held_until

    def step(self) -> bool:
        """Show the next stage, or play the next turn, if it is time to. Says whether it did."""
        table = self.table
        with table.lock:
            if self._ended and not table.host.over:
                self._ended = False
                self._hold(0)
            if self._ended or table.clock() < self._held_until:
                return False
            table.tick()
            if not table.caught_up:
                self._show_next()
                return True
            if table.host.over:
                self._ended = True
                self._hold(ENDING_WITH_A_MASTER if self._has_master() else ENDING)
                return True
        return table.may_advance and table.host.advance()

    def _show_next(self) -> None:
        table = self.table
        turn, stage = table.shown
        table.show(Shown(turn + 1, Stage.ORDERS) if stage == Stage.END else Shown(turn, Stage(stage + 1)))
        scene = table.look(table.room.host).scene
        stage = scene.shown.stage
        if stage == Stage.END or any(stage_of(event) == stage for event in scene.events):
            self._hold(SECONDS[stage] * self._interest(scene.turn.before.board if scene.turn else scene.board))

    def _interest(self, board: Board) -> float:
        here = [person for person in self.table.room.people.values() if person.present]
        places = self.table.sitting.places
        seats = [seat for person in here for seat in person.seats]
        if any(seat == MASTER or board.squadrons[places[seat].squadron].units for seat in seats):
            return 1
        return ONLY_WATCHED if here else UNSEEN

    def _has_master(self) -> bool:
        return any(person.present and person.is_master for person in self.table.room.people.values())

    def _hold(self, seconds: float) -> None:
        self._held_until = self.table.clock() + seconds / self.speed
