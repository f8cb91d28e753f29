"""A battle in the window: which turn is showing, how far into it, and what comes next."""

import math
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from statistics import fmean

from game.captains import HUMAN
from game.chronicle import Chronicle, npc_wounds
from game.profile import CHOICES
from game.report.narration import Narrator
from game.rules.battle import Board
from game.rules.events import KnockedOut
from game.rules.orders import Script
from game.ui.playback.reel import Reel, opening_reel, turn_reel
from game.ui.playback.timeline import Timeline
from game.ui.plotting.command import Command
from game.ui.preferences import settings

SPEEDS = CHOICES["speed"]
FLIGHT_STEPS_A_SECOND = 110
"""Of playback. It keeps the physics ahead of what is shown."""

ASKED_AFTER = 0.5
"""Seconds from a knockout to the game master's question."""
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
        self.replay, self.patient, self.duel = replay, patient, chronicle.scenario.is_duel
        self.narrator = Narrator(self.scenario, chronicle.opening)
        self.humans = (
            [] if replay else [number for number, side in enumerate(self.scenario.sides) if side.captain == HUMAN]
        )
        self.listing = [_front_first(chronicle.opening, side) for side in (0, 1)]
        self.delegated: set[int] = set()
        self.reel = opening_reel(chronicle, self.narrator.roster)
        self.time, self.paused = 0.0, False
        self.command: Command | None = None
        self.provisional = False
        """The last turn awaits a game master's rulings, of which `rulings` are those given so far."""
        self.rulings: list[bool] = []
        self.opened: Callable[[Command], object] = lambda _: None
        """Told of each command as it is asked for."""
        self._committed: tuple[int, dict[int, Script]] = 0, {}
        self._stop_at: float | None = None
        self._goal: tuple[int, float] | None = None
        self._loading: Future[Reel | None] | None = None
        if not replay:
            self.seek(chronicle.length, 1)

    @property
    def timeline(self) -> Timeline:
        return self.reel.timeline

    @property
    def busy(self) -> bool:
        return self._goal is not None

    @property
    def hot_seat(self) -> bool:
        """Two people share the screen, and each has secrets from the other."""
        return len(self.humans) == 2

    @property
    def at_present(self) -> bool:
        """At the end of the last turn that is known."""
        return self._at_end and not self.provisional

    @property
    def _at_end(self) -> bool:
        return not self.busy and self.timeline.number == self.chronicle.length and self.time >= self._end

    @property
    def _end(self) -> float:
        """How far the turn may be shown."""
        held = self.provisional and self.timeline.number == self.chronicle.length
        return self.timeline.blast + ASKED_AFTER if held else self.timeline.duration

    @property
    def question(self) -> KnockedOut | None:
        """The wound that the game master is being asked about."""
        return npc_wounds(self.timeline.turn)[len(self.rulings)] if self.provisional and self._at_end else None

    def committed(self, played: int) -> dict[int, Script]:
        """The scripts that people have committed for the turn after this many."""
        return self._committed[1] if self._committed[0] == played else {}

    def hold(self, scripts: Mapping[int, Script]) -> None:
        self._committed = self.chronicle.length, self.committed(self.chronicle.length) | dict(scripts)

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
        self.time = min(self.time + seconds, self._end, math.inf if self._stop_at is None else self._stop_at)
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
                each
                for each in board.waiting(side)
                if each not in self.committed(board.turn) and each not in self.delegated
            ]
            if waiting and (board.rules.crews or self.scenario.units > 2):
                self.command = Command(board, sorted(waiting, key=self.listing[side].index), self.chronicle)
                self.opened(self.command)
                break
        return self.command is not None

    def _go_on(self) -> None:
        if self.question:
            return
        if not self.at_present or not (self.over or self._ask()):
            self._goal = self.timeline.number + 1, 0

    def _load(self, number: int, share: float) -> bool:
        """Take one step towards showing a turn. Says whether the step finished."""
        if self._loading is None:
            if self.reel.sortie:
                self.reel.sortie.leg("move")
            self._loading = _worker.submit(self._prepare, number, share, self.reel)
        if not wait([self._loading], None if self.patient else 0.003).done:
            return False
        reel, self._loading = self._loading.result(), None
        if reel and reel.timeline.number == number:
            self.reel, self._goal = reel, None
            self.time = min(share * reel.timeline.duration, self._end)
        return True

    def _prepare(self, number: int, share: float, last: Reel) -> Reel | None:
        if len(self.chronicle.entries) < number:
            fresh, ruled = number > self.chronicle.length, settings.game_master and bool(self.humans)
            turn = self.chronicle.extend(self.committed(number - 1), ruled)
            self.provisional |= fresh and ruled and bool(npc_wounds(turn))
        return (
            turn_reel(self.chronicle, number, last, flown=share > 0) if len(self.chronicle.entries) >= number else None
        )

    def commit(self) -> None:
        """Take the person's scripts, and play on once every person has plotted."""
        assert self.command is not None
        self.hold(self.command.scripts())
        self.command, self.paused = None, False
        self._go_on()

    def answer(self, *fatal: bool) -> None:
        """Rule on the wound in question, and on any after it."""
        self.rulings += fatal
        if len(self.rulings) >= len(npc_wounds(self.timeline.turn)):
            self.chronicle.rule(self.rulings)
            self.reel = turn_reel(self.chronicle, self.chronicle.length, self.reel, flown=True)
            self.time, self.provisional, self.rulings = self.timeline.blast + ASKED_AFTER, False, []

    def seek(self, number: int, share: float = 0) -> None:
        """Show a known turn, from this far through it."""
        number, self._stop_at = min(max(number, 1), self.chronicle.length), None
        if number == self.timeline.number and not self.busy:
            self.time = min(share * self.timeline.duration, self._end)
        elif number and not (self._goal and self._goal[0] > self.chronicle.length):
            self._goal = number, share

    def toggle_pause(self) -> None:
        self.paused, self._stop_at = not self.paused, None

    def step(self, watched: int | None = None) -> None:
        """Play up to the next beat or shot, and pause there."""
        if self.busy:
            return
        self.paused, self.time = True, min(self._stop_at or self.time, self._end)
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
        if self.time < self._end:
            self.time = self._end
        else:
            self._go_on()

    def toggle_delegation(self, squadron: int) -> None:
        """Hand a squadron to the computer, or take it back."""
        self.delegated ^= {squadron}
        if self.command and squadron in self.command.board.waiting(self.command.side):
            self.command.set_waiting(squadron, squadron not in self.delegated)
            if not self.command.drafts:
                self.command = None
