"""`host --headless`: one thread presents the battle, while this one listens for Ctrl-C."""

import signal
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from threading import Event

from game.cli.interrupts import begin_work
from game.cli.tables.choosing import Chosen
from game.cli.tables.telling import Teller
from game.keeper import Keeper
from game.records.saves import Bookmark
from game.storage.profile import Progress
from game.table.headless import Presenter
from game.table.hosting import Hosting
from game.table.keeping import forget_table
from game.ui.table_pictures import pictures_for

TERMINATED = 143
GLANCE = 0.1
LONELY = 45
"""Seconds with nobody here, after which it says what to check."""


def host_headless(chosen: Chosen, bind: str | None, port: int | None, speed: float, teller: Teller) -> None:
    host, stop = chosen.host, Event()
    progress, problem = Progress.load() if host.mission else (Progress(), "")
    if problem:
        teller.warn(problem)
    keeper = Keeper(host, progress, teller.warn, chosen.save)
    pictures = pictures_for(host.scenario, host.history.opening)
    keep = partial(keeper.keep_up, lambda: Bookmark(host.history.length))  # medals wait, as the end may be undone
    hosting = Hosting(host, keeper.path, False, bind, port, teller.warn, pictures, keep)
    begin_work()
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    worker = ThreadPoolExecutor(1, "presenter")
    try:
        keeper.autosave(Bookmark())
        if keeper.failure:
            teller.warn(keeper.failure)
        teller.opened(hosting.url, hosting.table.code, hosting.host_url)
        _attend(worker.submit(Presenter(hosting.table, speed).present, stop), hosting, teller)
    finally:
        signal.signal(signal.SIGTERM, usual)
        stop.set()
        hosting.server.stop()
        worker.shutdown()
        _put_away(hosting, keeper, chosen)
        teller.ended(host)


def _attend(presenting: Future[None], hosting: Hosting, teller: Teller) -> None:
    table, server = hosting.table, hosting.server
    lonely_at: float | None = time.monotonic() + LONELY
    while wait([presenting], GLANCE).not_done:
        if any(person.present for person in table.overview.people):
            lonely_at = None
        elif lonely_at and time.monotonic() > lonely_at:
            lonely_at = None
            urls = [server.url_at(each.ip) for each in hosting.addresses]
            teller.nobody_has_joined(server.port, hosting.addresses, urls)
    presenting.result()


def _put_away(hosting: Hosting, keeper: Keeper, chosen: Chosen) -> None:
    """A new table at which nobody sat down leaves nothing behind."""
    room, host = hosting.table.room, chosen.host
    unused = not (chosen.save or room.started or room.guests)
    hosting.close(finished=False)
    keeper.update()
    keeper.autosave(Bookmark(host.history.length))
    keeper.close()
    if unused:
        with suppress(OSError):
            keeper.path.unlink()
    if unused or keeper.closed:
        forget_table(keeper.path)
