"""`host --headless`: one thread presents the battle, while this one listens for Ctrl-C."""

import signal
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from threading import Event

from game.cli.tables.attending import Lookout, unwind_when_stopped
from game.cli.tables.choosing import Chosen
from game.cli.tables.telling import Teller
from game.keeper import Keeper
from game.records.saves import Bookmark
from game.storage.profile import Progress
from game.table.headless import Presenter
from game.table.hosting import Hosting
from game.table.keeping import forget_table
from game.ui.table_pictures import pictures_for

GLANCE = 0.1


def host_headless(chosen: Chosen, bind: str | None, port: int | None, speed: float, teller: Teller) -> None:
    host, stop = chosen.host, Event()
    progress, problem = Progress.load() if host.mission else (Progress(), "")
    if problem:
        teller.warn(problem)
    keeper = Keeper(host, progress, teller.warn, chosen.save)
    pictures = pictures_for(host.scenario, host.history.opening)
    keep = partial(keeper.keep_up, lambda: Bookmark(host.history.length))  # medals wait, as the end may be undone
    hosting = Hosting(host, keeper.path, False, bind, port, teller.warn, pictures, keep)
    usual = unwind_when_stopped()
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
    lookout = Lookout(hosting, teller)
    while wait([presenting], GLANCE).not_done:
        lookout.look(any(person.present for person in hosting.table.overview.people))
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
