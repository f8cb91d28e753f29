"""Showing a battle's turns in time: which turn, how far into it, and how fast. It cannot change the battle."""

import math
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

from game.host.feed import Feed, TakenBackError
from game.motion.tracks import LegName
from game.report.narration import Narrator
from game.rules.questions import Question
from game.ui.stage.look_ahead import LookAhead
from game.ui.stage.master_notice import MasterNotice
from game.ui.stage.pauses import pause_for
from game.ui.stage.staged_turn import StagedTurn, stage_opening, stage_turn
from game.ui.stage.timeline import Timeline

FLIGHT_STEPS_A_SECOND, MOVE_STEPS_A_SECOND = 110, 55
"""Of playback. They keep the physics ahead of what is shown. The second is for a move, which is shown last."""
BEFORE_THE_LULL = 0.15
"""Seconds from a turn's losses."""
CATCHING_UP = 24
"""Steps a frame while playback waits for a crowded move to be flown, which it does rather than freeze the window."""
GRACE = 0.003
"""Seconds that a frame waits for the worker, so that quick work costs no frame."""
worker = ThreadPoolExecutor(1, "turns")
"""Turns are worked out here, one at a time, so that the window stays live however big the battle."""


class Playback:
    def __init__(self, feed: Feed, speed: float = 1, patient: bool = False) -> None:
        """A `patient` playback waits for each turn to be worked out, where the window's draws on."""
        self.feed, self.speed, self.patient = feed, speed, patient
        self.scenario, self.duel = feed.scenario, feed.scenario.is_duel
        self.narrator = Narrator(feed.scenario, feed.opening)
        self.staged = stage_opening(feed, self.narrator.roster)
        self.time, self.paused = 0.0, False
        self.wants_more = False
        """It has run off the end of the last turn, and will go on as soon as there is another."""
        self._stop_at: float | None = None
        self._goal: tuple[int, float] | None = None
        self._loading: Future[StagedTurn | None] | None = None
        self._ahead: LookAhead | None = None
        self._restaging: Future[StagedTurn | None] | None = None
        self._undos = self._undos_when_staged = feed.undos
        self.notice = MasterNotice()
        self.host_at_work = False
        """Whoever has the worker play a turn says so here."""

    @property
    def timeline(self) -> Timeline:
        return self.staged.timeline

    @property
    def loading(self) -> int | None:
        """The turn that it is getting ready to show."""
        return self._goal[0] if self._goal else None

    @property
    def in_a_lull(self) -> bool:
        """The turn is all flown and its fighting is over, so frames are cheap, and the next can be got ready."""
        sortie, over = self.staged.sortie, self.time >= self.timeline.beats["losses"].end + BEFORE_THE_LULL
        return over and not self.loading and not self._stopped and sortie is not None and sortie.has_flown("move")

    @property
    def looking_ahead(self) -> bool:
        return self._ahead is not None and not self._ahead.result.done()

    @property
    def short_of_time(self) -> bool:
        """The worker is at something that cannot pause, so a frame has half the interpreter and should do no extras."""
        return self.host_at_work or (self._ahead is not None and self._ahead.staging)

    @property
    def following(self) -> StagedTurn | None:
        """The next turn, once its fight has been flown. The worker may still be flying the rest."""
        return self._ahead.turn if self._ahead and not self.loading else None

    def look_ahead(self) -> None:
        """Get the next turn ready, if it is known."""
        if self._ahead is None and self.timeline.number < self.feed.turns and not self.feed.stopped:
            self._ahead = LookAhead(worker, partial(self._prepare, self.timeline.number + 1, None, self.staged))

    @property
    def at_end(self) -> bool:
        """It has shown all that has happened."""
        number, staged = self.timeline.number, self.staged.edition
        if self._goal or number != self.feed.turns or self.time < self._end:
            return False
        now = self.feed.edition(number)
        return now is not None and staged is not None and now.play == staged.play

    @property
    def over(self) -> bool:
        return self.at_end and self.feed.over

    @property
    def held(self) -> bool:
        """It stands where a turn has stopped for people's answers."""
        return self._stopped and self.time >= self._end

    @property
    def up_to_date(self) -> bool:
        """The turn that is showing is as the feed now has it."""
        return self.staged.edition == self.feed.edition(self.timeline.number)

    def has_reached(self, question: Question) -> bool:
        """Whether all has been shown that comes before an open question, and so it may be put."""
        pause = self.timeline.pause
        shown = self.held and not self._goal and self.timeline.number == self.feed.turns
        return shown and pause is not None and pause_for(question) <= pause

    @property
    def _stopped(self) -> bool:
        return self.timeline.pause is not None

    @property
    def _end(self) -> float:
        return self.timeline.end

    def update(self, seconds: float) -> None:
        self.notice.update(seconds)
        if self._ahead:
            self._ahead.begin_frame()
        if not self._goal and not self._restaging and self.up_to_date:
            self._play(seconds * self.speed)
        self._follow_undos()
        if self.wants_more and self.timeline.number < self.feed.turns:
            self.seek(self.timeline.number + 1)
        while self._catch_up() and self.patient:
            pass

    def _follow_undos(self) -> None:
        """From a turn that is no more, it goes to the end of what is left."""
        undos, turns, number = self.feed.undos, self.feed.turns, self.loading or self.timeline.number
        if undos != self._undos:
            self._undos, self.wants_more, self._stop_at = undos, False, None
            self.notice.tell_of_undo(turns + 1 if number > turns else None)
        if number > turns:
            self._goal, self.wants_more = (turns, 1), False

    def _catch_up(self) -> bool:
        """Take one step towards showing what is wanted, as it now is. Says whether there was one, and it finished."""
        if self._restaging or not (self._goal or self.up_to_date):
            return self._restage()
        return self._goal is not None and self._load(*self._goal)

    def end_frame(self) -> None:
        """The time until the next update is the worker's."""
        if self._ahead:
            self._ahead.end_frame()

    def _play(self, seconds: float) -> None:
        if self.paused and self._stop_at is None:
            return
        time = min(self.time + seconds, self._end, math.inf if self._stop_at is None else self._stop_at)
        if sortie := self.staged.sortie:
            pace = MOVE_STEPS_A_SECOND if sortie.has_flown("aftermath") else FLIGHT_STEPS_A_SECOND
            sortie.advance(0 if self.short_of_time else math.ceil(seconds * pace))
            if not self.patient and self.time < self.timeline.beats["move"].start <= time:
                sortie.advance(CATCHING_UP)
                time = time if sortie.has_flown("move") else self.time
        self.time = time
        if self._stop_at is not None and self.time >= self._stop_at:
            self._stop_at = None
        elif self.time >= self.timeline.duration:
            self._go_on()

    def _go_on(self) -> None:
        self.wants_more = not self._stopped

    def _is_done(self, work: Future[StagedTurn | None]) -> bool:
        return bool(wait([work], None if self.patient else GRACE).done)

    def _load(self, number: int, share: float) -> bool:
        if self._ahead:
            self._ahead.hurry()
            self._loading = self._ahead.result if number == self.timeline.number + 1 else None
        self._ahead = None
        if self._loading is None:
            if self.staged.sortie and not self._stopped:
                self.staged.sortie.leg("move")
            self._undos_when_staged = self._undos
            self._loading = worker.submit(self._prepare, number, "move" if share else "aim", self.staged)
        if not self._is_done(self._loading):
            return False
        staged, self._loading = self._loading.result(), None
        if staged and staged.timeline.number == number:
            self.notice.turn_begins(self.staged, staged, from_its_start=not share)
            self.staged, self._goal = staged, None
            self.time = min(share * staged.timeline.duration, self._end)
        self._follow_undos()
        return True

    def _prepare(self, number: int, flown: LegName | None, last: StagedTurn) -> StagedTurn | None:
        try:
            if not number:
                return stage_opening(self.feed, last.timeline.roster, last)
            return stage_turn(self.feed, number, last, flown) if self.feed.prepare(number) else None
        except TakenBackError:
            return None

    def _restage(self) -> bool:
        """The turn that is showing has gone further, or been changed. It goes on from the same moment."""
        if self._ahead:
            self._ahead.hurry()
        self._ahead, old = None, self.timeline
        self._restaging = self._restaging or worker.submit(self._prepare, old.number, "move", self.staged)
        if not self._is_done(self._restaging):
            return False
        staged, self._restaging = self._restaging.result(), None
        if staged:
            new, undone = staged.timeline, self._undos != self._undos_when_staged
            played_anew = undone and new.pause is None and new.turn.events != old.turn.events
            self.notice.turn_changes(self.staged, staged)
            self.time = 0 if played_anew else new.same_moment(old, self.time)
            self.staged, self._stop_at, self._undos_when_staged = staged, None, self._undos
            self.wants_more &= self.time >= new.duration
        self._follow_undos()
        return True

    def seek(self, number: int, share: float = 0) -> None:
        """Show a known turn, from this far through it."""
        number = min(max(number, 1), self.feed.turns)
        self._stop_at, self.wants_more = None, False
        if number == self.timeline.number and not self._goal:
            self.time = min(share * self.timeline.duration, self._end)
        elif number:
            self._goal = number, share

    def toggle_pause(self) -> None:
        self.paused, self._stop_at, self.wants_more = not self.paused, None, False

    def step(self, watched: int | None = None) -> None:
        """Play up to the next beat or shot, and pause there."""
        if self.loading:
            return
        self.paused, self.time = True, min(self._stop_at or self.time, self._end)
        self._stop_at = next((stop for stop in self.timeline.stops(watched) if stop > self.time), None)
        if self._stop_at is None:
            self._go_on()

    def step_back(self, watched: int | None = None) -> None:
        if self.loading:
            return
        self.paused, self._stop_at, self.wants_more = True, None, False
        if self.time > 0:
            self.time = max([0, *(stop for stop in self.timeline.stops(watched) if stop < self.time)])
        elif self.timeline.number > 1:
            self.seek(self.timeline.number - 1, 1)

    def skip(self) -> None:
        """To the end of this turn or, from there, into the next."""
        if self.loading:
            return
        self._stop_at = None
        if self.time < self._end:
            self.time = self._end
        else:
            self._go_on()
