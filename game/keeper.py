"""Keeping what a battle leaves behind: its autosave, its record and its medals."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from game.errors import UserError
from game.host.host import Host
from game.missions.medals import award_medals
from game.records import saves, shelf
from game.records.saves import Bookmark, Save
from game.storage.profile import Progress


class Keeper:
    def __init__(
        self, host: Host, progress: Progress, report: Callable[[str], object], path: Path | None = None
    ) -> None:
        """`report` is told of whatever could not be kept. `path` is the save that the battle was resumed from."""
        self.host, self.progress, self.report = host, progress, report
        self.path = path if path and saves.claim_autosave(path) else saves.autosave_path(host.scenario)
        self.medals: list[str] | None = None
        """Once the battle is over."""
        self.failure = ""
        """Why the last autosave failed, if it did."""
        self.closed = False
        """The battle is over and recorded, and its autosave is gone."""
        self._recorded_turns, self._seen, self._undos = 0, host.changes, host.undos
        self._record: Path | None = None
        self._writing = Lock()

    def update(self, bookmark: Callable[[], Bookmark] = Bookmark) -> None:
        """Call it often. It acts only when the battle has changed."""
        self._follow_undos()
        if self.host.over and self.medals is None:
            self.medals = []
            try:
                self.medals = award_medals(self.host, self.progress)
            except UserError as error:
                self.report(f"Your medals could not be saved. {error}")
        self.keep_up(bookmark)

    def keep_up(self, bookmark: Callable[[], Bookmark]) -> None:
        """Save the battle if it has changed. Of a run of failures only the first is reported."""
        if self.host.changes != self._seen:
            self._seen, told = self.host.changes, self.failure
            self.autosave(bookmark())
            if self.failure and not told:
                self.report(self.failure)

    def _follow_undos(self) -> None:
        """A battle whose end is taken back is saved again, and the record of that ending goes once it is."""
        if self.host.undos == self._undos:
            return
        ended = self._record if self.closed else None
        self._undos, self._recorded_turns, self.medals, self.closed = self.host.undos, 0, None, False
        if ended:
            self.autosave(Bookmark(self.host.turns))
        if ended and not self.failure:
            with suppress(OSError):
                ended.unlink()

    def autosave(self, bookmark: Bookmark) -> None:
        if (self.host.people or self.host.company) and not self.closed:
            try:
                with self._writing:  # or one thread's save could replace another's newer one
                    saves.autosave(Save(self.host.snapshot(), bookmark), self.path)
                self.failure = ""
            except UserError as error:
                self.failure = f"The battle could not be saved. Any earlier save of it is kept. {error}"

    def record(self) -> None:
        """Put the battle on the shelf, as far as it has gone."""
        self._follow_undos()
        host, turns = self.host, len(self.host.history.entries)
        if host.replay or host.history.behind or host.has_secrets or turns == self._recorded_turns:
            return
        try:
            self._record, self._recorded_turns = shelf.keep(host.history), turns
        except UserError as error:
            self.report(f"This battle could not be recorded. {error}")

    def close(self) -> None:
        """For when the battle's end has been seen. The autosave goes once the record is safe."""
        self.record()
        if self.host.over and self._recorded_turns == self.host.turns:
            self.closed, self.failure = True, ""
            with suppress(OSError):
                self.path.unlink()
