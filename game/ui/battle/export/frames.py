"""Drawing a battle off screen, through the same views and the same timeline as the window."""

from collections.abc import Iterator

from pygame import Surface

from game.errors import UserError
from game.host.history import History
from game.host.host import Host
from game.text import counted
from game.ui.battle.panels.ending import Ending
from game.ui.battle.session import Session
from game.ui.battle.views import view_for
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank

ENDING_SECONDS = 3.0


class Film:
    def __init__(self, history: History, size: tuple[int, int], speed: float = 1) -> None:
        """`history` holds every turn that is to be shown."""
        self.session = Session(Host(history.scenario, history.seed, history.inputs, replay=True), speed, patient=True)
        self.history = self.session.host.history
        self.controls = Controls()
        self.view = view_for(self.session, None)
        self.surface = blank(size)
        self.clock = 0.0

    def draw(self) -> Frame:
        ui = Frame(self.surface, self.controls, self.clock)
        self.view.draw(ui)
        return ui

    def _open(self, turn: int) -> None:
        if not 1 <= turn <= self.history.length:
            raise UserError(f"--turn cannot be {turn}: this battle has {counted(self.history.length, 'turn')}")
        self.session.playback.seek(turn)
        self.session.update(0)

    def still(self, turn: int) -> Surface:
        """The turn at its height."""
        self._open(turn)
        self.draw()
        self.session.playback.time = self.clock = self.view.best_moment()
        self.draw()
        self.view.camera.arrive()
        self.draw()
        return self.surface

    def frames(self, rate: int, only: int | None = None) -> Iterator[tuple[Surface, float]]:
        """Each frame, on one surface that is drawn over again, with the share of the film that is done."""
        playback = self.session.playback
        first, last = only or 1, only or self.history.length
        self._open(first)
        while not playback.over and playback.timeline.number <= last:
            self.draw()
            turns_shown = playback.timeline.number - first + playback.time / playback.timeline.duration
            yield self.surface, turns_shown / (last - first + 1)
            self.clock += 1 / rate
            self.view.update(1 / rate)
        if only is None:
            ending = Ending(self.history, [], playback.seek)
            ending.review.work.finish()
            ending.draw(self.draw(), [])
            yield from [(self.surface, 1.0)] * round(ENDING_SECONDS * rate)


def liveliest_turn(history: History) -> int:
    """The turn with the most knockouts in a duel, and otherwise with the most shots."""
    history.catch_up()

    def liveliness(turn: int) -> tuple[int, int]:
        totals = history.entries[turn - 1].totals
        knockouts = sum(side.knockouts for side in totals) if history.scenario.units == 2 else 0
        return knockouts, sum(side.shots + side.shakes for side in totals)

    return max(range(1, history.length + 1), key=liveliness)
