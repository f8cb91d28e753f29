"""Past runs, each read on a thread when it is first looked at."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from game.campaign.content.campaign import Campaign
from game.campaign.loading import stock_campaign
from game.runs.hall import Report
from game.runs.live import LiveRun

MOST_KEPT = 32


class Archive:
    def __init__(self, report: Report) -> None:
        self._reader = ThreadPoolExecutor(1, "hall")
        self._work: Callable[[Path], Future[LiveRun]] = lru_cache(MOST_KEPT)(
            lambda path: self._reader.submit(LiveRun.resume, path, report)
        )
        self._stock: Future[Campaign] | None = None

    def ready(self, path: Path) -> LiveRun | None:
        """`None` until it has been read, and if it cannot be."""
        work = self._work(path)
        return work.result() if work.done() and not work.exception() else None

    def problem(self, path: Path) -> bool:
        work = self._work(path)
        return work.done() and work.exception() is not None

    def opened(self, path: Path) -> LiveRun:
        """It waits, and raises whatever reading the run did."""
        return self._work(path).result()

    def stock(self) -> Campaign | None:
        self._stock = self._stock or self._reader.submit(stock_campaign)
        return self._stock.result() if self._stock.done() else None

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
