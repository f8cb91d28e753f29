"""Errands that wait for a lock or for the disk. They are run in order on a thread of their own, never in a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.errors import UserError

GRACE = 0.003
"""Seconds that a key press waits for its act, so that the next frame shows it."""
Errand = Callable[[], object]


class Clerk:
    def __init__(self, report: Callable[[str], object]) -> None:
        self._report, self._thread, self._errands = report, ThreadPoolExecutor(1, "venue"), deque[Future[object]]()

    @property
    def busy(self) -> bool:
        return bool(self._errands)

    def later(self, errand: Errand) -> Future[object]:
        self._errands.append(self._thread.submit(errand))
        return self._errands[-1]

    def soon(self, errand: Errand) -> None:
        """A refusal is reported."""
        wait([self.later(errand)], GRACE)

    def at_once(self, errand: Errand) -> None:
        """A refusal is raised if it comes at once, and is reported if not."""
        if wait([self.later(errand)], GRACE).done:
            self._errands.pop().result()

    def awaited(self, errand: Errand) -> None:
        """For other threads than the window's, which wait for it."""
        self._thread.submit(errand).result()

    def update(self) -> None:
        """Call it in every frame."""
        while self._errands and self._errands[0].done():
            try:
                self._errands.popleft().result()
            except UserError as error:
                self._report(str(error))

    def settle(self) -> None:
        wait(self._errands)

    def close(self) -> None:
        self._thread.shutdown()
