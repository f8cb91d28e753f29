"""The table that this window has open: its server, and the saving of whichever battle is on it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.campaign.service import OWN
from game.campaign.stages import Ended
from game.host.host import Host
from game.host.intents import Intent
from game.keeper import Keeper
from game.records.saves import Bookmark
from game.storage.profile import Progress
from game.table import messages as m
from game.table.hosting import Hosting
from game.table.places import place_id
from game.ui import destinations as to
from game.ui.common.clerk import Clerk
from game.ui.table_pictures import pictures_for


class Venue:
    """Whatever must wait for the table's lock, or for the disk, is done on a thread of its own and never in a frame."""

    def __init__(self, wanted: to.Hosted, progress: Progress, report: Callable[[str], object]) -> None:
        """Raises `UserError` if it cannot listen."""
        self.progress, self.report, self.live, self._ended = progress, report, wanted.live, wanted.ended
        self.speed = wanted.speed
        self.keeper = Keeper(wanted.host, progress, report, wanted.save)
        """It is idle in a campaign, whose run keeps its battles."""
        self._clerk = Clerk(report)
        pictures = pictures_for(wanted.host.scenario, wanted.host.history.opening)
        self.hosting = Hosting(wanted.host, self.save, True, wanted.bind, wanted.port, report, pictures, self._keep_now)
        self.table, self.addresses = self.hosting.table, self.hosting.addresses
        self.closed = False
        self._told: tuple[Host, int] | None = None
        self._seen: int | None = None
        """The host's count of changes when it was last saved. A lobby is saved too, so that it survives a kill."""
        if wanted.opened:
            wanted.opened(self.url, self.table.room.code, self.hosting.host_url)

    @property
    def save(self) -> Path:
        return self.live.path if self.live else self.keeper.path

    @property
    def url(self) -> str:
        return self.hosting.url

    @property
    def failure(self) -> str:
        return self.live.failure if self.live else self.keeper.failure

    @property
    def can_resume(self) -> bool:
        """Whether Continue would open it again, if it were closed now."""
        over = isinstance(self.live.run.stage, Ended) if self.live else self.table.host.over
        return not over and any(each.seats or each.id for each in self.table.overview.people)

    @property
    def run_lacks_captain(self) -> bool:
        return self.live is not None and not self.table.overview.holder(place_id(OWN))

    def send(self, act: m.Act) -> None:
        """As the host. A refusal is reported."""
        self._clerk.soon(partial(self.table.act, act))

    def submit(self, intent: Intent) -> None:
        """As the game master. A refusal is raised if it comes at once, and is reported if not."""
        self._clerk.at_once(partial(self.table.submit, intent))

    def update(self) -> None:
        """Call it in every frame."""
        self._clerk.update()
        host = self.table.host
        if host.changes != self._seen and not self._clerk.busy:
            self._clerk.later(self._save_now if self._seen is None else self._save_changes)
            self._seen = host.changes

    def _save_changes(self) -> None:
        (self.live or self.keeper).update(self._bookmark)

    def _keep_now(self) -> None:
        """For the table's own threads, which wait for it."""
        self._clerk.awaited(self._save_changes)

    def _bookmark(self) -> Bookmark:
        return Bookmark(self.table.host.turns)

    def _save_now(self) -> None:
        if self.live:
            self.live.keep_battle(self._bookmark())
        else:
            self.keeper.autosave(self._bookmark())

    def settle(self) -> None:
        """Wait until all that has happened is saved. A save that failed is tried again."""
        self._clerk.settle()
        if self.failure:
            self._seen = None
        self.update()
        self._clerk.settle()

    def end_seen(self) -> None:
        """The battle is recorded, and its medals are given."""
        self._clerk.later(partial(self.keeper.update, self._bookmark))
        self._clerk.later(self.keeper.close)
        self._clerk.later(self._tell)

    def _tell(self) -> None:
        host = self.table.host
        if self._ended and self._told != (host, host.changes) and (host.over or host.turns or not self._told):
            self._told = host, host.changes
            self._ended(host)

    def next_battle(self, host: Host, started: bool = False) -> None:
        self._put_away(wanted=self.table.host.turns > 0)
        self.keeper, self._seen = Keeper(host, self.progress, self.report), None
        self.hosting.server.pictures = pictures_for(host.scenario, host.history.opening)
        self.hosting.next_battle(host, self.save, started)

    def _put_away(self, wanted: bool) -> None:
        """A battle's autosave is left only if it is `wanted`."""
        self.settle()
        if self.live:
            return
        if self.table.host.over:
            self.keeper.update()
            self.keeper.close()
        elif not wanted:
            with suppress(OSError):
                self.keeper.path.unlink()

    def close(self, for_good: bool = False) -> None:
        """With `for_good`, the battle is saved to go on at this screen, and the room is forgotten."""
        if self.closed:
            return
        self.closed, resumable = True, self.can_resume and not for_good
        self.hosting.close(finished=not resumable)
        self._put_away(wanted=resumable or for_good or self.table.host.turns > 0)
        self._clerk.close()
        self._tell()
