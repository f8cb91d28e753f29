"""Keeping a host one turn ahead of its playback, and no more."""

from concurrent.futures import Future, wait

from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import WATCHER, Seat
from game.ui.stage.playback import GRACE, Playback, worker

PLAYS_AHEAD_FROM = 0.45
"""Seconds into a turn: after the work of its first frames, and before its firing."""
NOTICED_AFTER = 0.4
"""Seconds of waiting after which a person is told what for."""


class Pacer:
    def __init__(self, host: Host, seat: Seat = WATCHER, speed: float = 1, patient: bool = False) -> None:
        self.host, self.playback = host, Playback(Feed(host, seat), speed, patient)
        self._advancing: Future[bool] | None = None
        self._waited, self._playing_out = 0.0, False
        self.looks_ahead = False
        """Whether each turn is played and got ready before the last has been shown to its end."""

    @property
    def may_advance(self) -> bool:
        """Whether the next turn may be played, once it is wanted and nobody is awaited."""
        return True

    @property
    def busy(self) -> bool:
        return self._advancing is not None or bool(self.playback.loading)

    @property
    def idle(self) -> bool:
        """Nothing is being worked out, even ahead of time."""
        return not self.busy and not self.playback.looking_ahead

    @property
    def delay(self) -> str:
        """What the battle is waiting for, once that has taken long enough to notice."""
        if self._waited < NOTICED_AFTER:
            return ""
        return "The captains are thinking" if self._advancing else f"Working out turn {self.playback.loading}"

    def play_out(self) -> None:
        """Play on, unseen, until a person is awaited or the battle is over, and then show the last turn."""

        def play() -> bool:
            self.host.play_on()
            return True

        self._advancing, self._playing_out = worker.submit(play), True

    def _nobody_awaited(self) -> bool:
        """While another thread has the host, the answer is no: a frame does not wait for it."""
        if not self.host.lock.acquire(blocking=False):
            return False
        try:
            return not self.host.awaited()
        finally:
            self.host.lock.release()

    def _advance(self, undos: int) -> bool:
        return undos == self.host.undos and self.host.advance()

    def update(self, seconds: float) -> None:
        playback, host = self.playback, self.host
        if not self._playing_out:
            playback.update(seconds)
        early = self.looks_ahead and not playback.patient and not playback.loading
        if early and playback.in_a_lull and self._advancing is None:
            playback.look_ahead()
        due = playback.wants_more or (
            early and playback.time > PLAYS_AHEAD_FROM and playback.timeline.number == host.turns
        )
        if self._advancing is None and due and not host.over and self.may_advance and self._nobody_awaited():
            self._advancing = worker.submit(self._advance, host.undos)
        patience = None if playback.patient else GRACE * playback.wants_more
        if self._advancing and wait([self._advancing], patience).done:
            advanced, self._advancing = self._advancing, None
            advanced.result()
            if self._playing_out:
                self._playing_out, playback.paused = False, False
                playback.seek(host.turns)
            playback.update(0)
        playback.host_at_work = self._advancing is not None
        held_up = playback.wants_more or playback.loading or self._playing_out
        self._waited = self._waited + seconds if self.busy and held_up else 0
