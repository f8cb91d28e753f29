"""Keeping a host one turn ahead of its playback, and no more."""

from concurrent.futures import Future, wait

from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import WATCHER, Seat
from game.ui.stage.playback import GRACE, Playback, worker

NOTICED_AFTER = 0.4
"""Seconds of waiting after which a person is told what for."""


class Pacer:
    def __init__(self, host: Host, seat: Seat = WATCHER, speed: float = 1, patient: bool = False) -> None:
        self.host, self.playback = host, Playback(Feed(host, seat), speed, patient)
        self._advancing: Future[bool] | None = None
        self._waited = 0.0

    @property
    def busy(self) -> bool:
        return self._advancing is not None or bool(self.playback.loading)

    @property
    def delay(self) -> str:
        """What the battle is waiting for, once that has taken long enough to notice."""
        if self._waited < NOTICED_AFTER:
            return ""
        return "The captains are thinking" if self._advancing else f"Working out turn {self.playback.loading}"

    def update(self, seconds: float) -> None:
        playback, host = self.playback, self.host
        playback.update(seconds)
        if self._advancing is None and playback.wants_more and not host.over and not host.awaited():
            self._advancing = worker.submit(host.advance)
        if self._advancing and wait([self._advancing], None if playback.patient else GRACE).done:
            advanced, self._advancing = self._advancing, None
            advanced.result()
            playback.update(0)
        self._waited = self._waited + seconds if self.busy else 0
