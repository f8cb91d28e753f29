"""A battle in the window: which turn is showing, how far into it, and what comes next."""

import math
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from statistics import fmean

from game.captains import HUMAN
from game.chronicle import Chronicle
from game.report.narration import Narrator
from game.rules.battle import Board
from game.rules.orders import Script
from game.ui.playback.reel import Reel, is_duel, opening_reel, turn_reel
from game.ui.playback.timeline import Timeline
from game.ui.plotting.command import Command

SPEEDS = (0.5, 1.0, 2.0, 4.0)
FLIGHT_STEPS_A_SECOND = 110
"""Of playback. It keeps the physics ahead of what is shown."""

_worker = ThreadPoolExecutor(1, "turns")


def _front_first(board: Board, side: int) -> list[int]:
    """A side's squadrons as they read on the map: rank by rank, from the top down."""
    enemy = fmean(each.station[0] for each in board.remaining(1 - side))
    return [
        each.id
        for each in sorted(board.remaining(side), key=lambda each: (abs(each.station[0] - enemy), -each.station[1]))
    ]


class Session:
    """Turns are resolved on a worker thread, one at a time, so the window stays live however big the battle."""

    def __init__(self, chronicle: Chronicle, speed: float = 1, replay: bool = False, patient: bool = False) -> None:
        """A `replay` ends where its record does. A `patient` session waits for each turn instead of drawing on."""
        self.chronicle, self.scenario, self.speed = chronicle, chronicle.scenario, speed
        self.replay, self.patient, self.duel = replay, patient, is_duel(chronicle.scenario)
        self.narrator = Narrator(self.scenario, chronicle.opening)
        self.humans = (
            [] if replay else [number for number, side in enumerate(self.scenario.sides) if side.captain == HUMAN]
        )
        self.listing = [_front_first(chronicle.opening, side) for side in (0, 1)]
        self.delegated: set[int] = set()
        self.reel = opening_reel(chronicle, self.narrator.roster)
        self.time, self.paused = 0.0, False
        self.command: Command | None = None
        self._committed: dict[int, Script] = {}
        self._stop_at: float | None = None
        self._goal: tuple[int, float] | None = None
        self._loading: Future[Reel | None] | None = None
        if chronicle.entries and not replay:
            self.seek(len(chronicle.entries), 1)

    @property
    def timeline(self) -> Timeline:
        return self.reel.timeline

    @property
    def busy(self) -> bool:
        return self._goal is not None

    @property
    def at_present(self) -> bool:
        """At the end of the last turn that is known."""
        return not self.busy and self.timeline.number == self.chronicle.length and self.time >= self.timeline.duration

    @property
    def plotting(self) -> Command | None:
        return self.command if self.at_present else None

    @property
    def over(self) -> bool:
        return self.at_present and (self.replay or self.timeline.after.outcome is not None)

    def update(self, seconds: float) -> None:
        if not self.busy:
            self._play(seconds * self.speed)
        while self._goal and self._load(*self._goal) and self.patient:
            pass

    def _play(self, seconds: float) -> None:
        if self.paused and self._stop_at is None:
            if self.at_present and not self.over:
                self._ask()
            return
        self.time = min(
            self.time + seconds, self.timeline.duration, math.inf if self._stop_at is None else self._stop_at
        )
        if self.reel.sortie:
            self.reel.sortie.advance(math.ceil(seconds * FLIGHT_STEPS_A_SECOND))
        if self._stop_at is not None and self.time >= self._stop_at:
            self._stop_at = None
        elif self.time >= self.timeline.duration:
            self._go_on()

    def _ask(self) -> bool:
        """Whether a person must plot before the next turn."""
        board = self.chronicle.board
        for side in self.humans if self.command is None else ():
            waiting = [
                each for each in board.waiting(side) if each not in self._committed and each not in self.delegated
            ]
            if waiting and (board.rules.crews or self.scenario.units > 2):
                self.command = Command(board, sorted(waiting, key=self.listing[side].index), self.chronicle)
                break
        return self.command is not None

    def _go_on(self) -> None:
        if not self.at_present or not (self.over or self._ask()):
            self._goal = self.timeline.number + 1, 0

    def _load(self, number: int, share: float) -> bool:
        """Take one step towards showing a turn. Says whether the step finished."""
        if self._loading is None:
            if self.reel.sortie:
                self.reel.sortie.leg("move")
            given: dict[int, Script] = {}
            if number > self.chronicle.length:
                given, self._committed = self._committed, given
            self._loading = _worker.submit(self._prepare, number, share, given, self.reel)
        if not wait([self._loading], None if self.patient else 0.003).done:
            return False
        reel, self._loading = self._loading.result(), None
        if reel and reel.timeline.number == number:
            self.reel, self.time, self._goal = reel, share * reel.timeline.duration, None
        return True

    def _prepare(self, number: int, share: float, given: Mapping[int, Script], last: Reel) -> Reel | None:
        if len(self.chronicle.entries) < number:
            self.chronicle.extend(given)
        return (
            turn_reel(self.chronicle, number, last, flown=share > 0) if len(self.chronicle.entries) >= number else None
        )

    def commit(self) -> None:
        """Take the person's scripts, and play on once every person has plotted."""
        assert self.command is not None
        self._committed |= self.command.scripts()
        self.command, self.paused = None, False
        self._go_on()

    def seek(self, number: int, share: float = 0) -> None:
        """Show a known turn, from this far through it."""
        number, self._stop_at = min(max(number, 1), self.chronicle.length), None
        if number == self.timeline.number and not self.busy:
            self.time = share * self.timeline.duration
        elif number and not (self._goal and self._goal[0] > self.chronicle.length):
            self._goal = number, share

    def toggle_pause(self) -> None:
        self.paused, self._stop_at = not self.paused, None

    def step(self, watched: int | None = None) -> None:
        """Play up to the next beat or shot, and pause there."""
        if self.busy:
            return
        self.paused, self.time = True, self._stop_at or self.time
        self._stop_at = next((stop for stop in self.timeline.stops(watched) if stop > self.time), None)
        if self._stop_at is None:
            self._go_on()

    def step_back(self, watched: int | None = None) -> None:
        if self.busy:
            return
        self.paused, self._stop_at = True, None
        if self.time > 0:
            self.time = max([0, *(stop for stop in self.timeline.stops(watched) if stop < self.time)])
        elif self.timeline.number > 1:
            self.seek(self.timeline.number - 1, 1)

    def skip(self) -> None:
        """To the end of this turn or, from there, into the next."""
        if self.busy:
            return
        self._stop_at = None
        if self.time < self.timeline.duration:
            self.time = self.timeline.duration
        else:
            self._go_on()

    def toggle_delegation(self, squadron: int) -> None:
        """Hand a squadron to the computer, or take it back."""
        self.delegated ^= {squadron}
        if self.command and squadron in self.command.board.waiting(self.command.side):
            self.command.set_waiting(squadron, squadron not in self.delegated)
            if not self.command.drafts:
                self.command = None
