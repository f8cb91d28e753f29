"""A table that is open: its people, its server and its room's file. The window and `host --headless` both use it."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread

from game import limits
from game.errors import UserError
from game.host.host import Host
from game.table import keeping
from game.table.door import Door
from game.table.keeping import KeptRoom, KeptTable
from game.table.listening import listener_for
from game.table.table import Table

KEPT_EVERY, RAREST = 0.05, 1
"""Seconds between looks at whether anything has changed that no client is waiting to have kept."""
REST = 100
"""After a write it rests this many times as long as it worked, so a great table is written less often."""


def secret_seed() -> int:
    """Too long to be worked out from the dice."""
    return secrets.randbelow(limits.SEED + 1)


class Hosting(Door):
    def __init__(
        self,
        host: Host,
        save: Path,
        has_window: bool = True,
        bind: str | None = None,
        port: int | None = None,
        report: Callable[[str], object] = print,
        pictures: Mapping[str, bytes] | None = None,
        keep_battle: Callable[[], object] = lambda: None,
    ) -> None:
        """`save` is the file that keeps the battle. If it was hosted before, everyone has their seat again.

        `keep_battle` writes that file. It is called on any thread, though on one at a time, and so is `report`, with
        whatever could not be kept. Raises `UserError` if the port cannot be had.
        """
        self._save, self._report, kept = save, report, _kept_with(save, report)
        listener = listener_for(kept, bind, port)  # first, so that a refusal leaves the host as it was
        self.table = _table(host, kept, has_window, report)
        port_chosen = kept.port_chosen if kept and port is None else port is not None
        super().__init__(self.table, listener, pictures, port_chosen, kept.port if kept else None)
        self._closed, self._writing, self._keep_battle = Event(), Lock(), keep_battle
        self._kept_at: object = None
        self._battle_kept_at, self._failed = (host, host.changes), False
        self.table.keep = self.keep
        Thread(target=self._keep_until_closed, name="table keeper", daemon=True).start()

    def next_battle(self, host: Host, save: Path, started: bool = False) -> None:
        """The room goes on to another battle, and is kept with that one."""
        with self._writing:
            self.table.next_battle(host, started)
            if save != self._save:
                keeping.forget_table(self._save)
            self._save = save

    def close(self, finished: bool, wait: bool = False) -> None:
        """Unless it is `finished`, the table can be taken up again. With `wait`, the phones have been told."""
        self.table.close()
        self.server.stop(wait)
        with self._writing:
            if self._closed.is_set():
                return
            self._closed.set()
            if finished:
                keeping.forget_table(self._save)
            else:
                self._keep_room()
                keeping.let_go(self._save)

    def keep(self) -> None:
        """Write whatever has changed. The room is first, so that no act is in the battle with its id unknown."""
        self.server.gaps.wait()
        with self._writing:
            if self._closed.is_set():
                return
            host = self.table.host
            battle_at = host, host.changes
            if self._kept_at != self._stamp():
                self._keep_room()
            if self._battle_kept_at != battle_at:
                self._battle_kept_at = battle_at
                self._keep_battle()

    def _keep_until_closed(self) -> None:
        with suppress(UserError):
            keeping.close_others_at(self.server.port, self._save)
        while not self._closed.is_set():
            began = time.thread_time()
            self.keep()
            self._closed.wait(max(KEPT_EVERY, min(REST * (time.thread_time() - began), RAREST)))

    def _stamp(self) -> object:
        return self.table.changes, self.table.host.undos

    def _keep_room(self) -> None:
        table, server = self.table, self.server
        with table.lock:
            self._kept_at = self._stamp()
            room, undos, drafts = KeptRoom.of(table.room), table.host.undos, table.drafts.as_data()
        kept = KeptTable(
            save=self._save,
            bind=server.bind,
            port=server.port,
            port_chosen=self.port_chosen,
            closed=self._closed.is_set(),
            undos=undos,
            room=room,
            drafts=drafts,
        )
        try:
            keeping.write_table(kept)
            self._failed = False
        except UserError as error:
            if not self._failed:
                self._report(f"The table's seats could not be saved. {error}")
            self._failed = True


def _kept_with(save: Path, report: Callable[[str], object]) -> KeptTable | None:
    try:
        return keeping.kept_with(save)
    except UserError as error:
        report(f"Everyone must join again. {error}")
        return None


def _table(host: Host, kept: KeptTable | None, has_window: bool, report: Callable[[str], object]) -> Table:
    if kept is None:
        return Table(host, has_window=has_window)
    host.undos = kept.undos
    table = Table(host, kept.room.restored(), has_window)
    try:
        table.drafts.restore(kept.drafts)
    except UserError as error:
        report(str(error))
    return table
