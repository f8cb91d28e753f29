"""A lesson's cards and verdicts, worked out ahead on threads so that neither a phone nor a frame waits for them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from threading import Event
from typing import NamedTuple, TypeVar

from game.lessons.ballots import Picks
from game.lessons.cards import Card, card_of
from game.lessons.lesson import Dials, Lesson
from game.lessons.workings import Verdict, Workings
from game.table.classroom.scenes import scene_of
from game.table.faults import Faults

T = TypeVar("T")


class Prepared(NamedTuple):
    card: Card
    solutions: list[Dials]
    """Of a challenge."""
    winning: frozenset[Picks]
    """Those of them that are on its ballot."""


class Deck:
    def __init__(self, lesson: Lesson) -> None:
        self.workings = [Workings(lesson.scenario, step) for step in lesson.steps]
        self.scene = cache(lambda place: scene_of(self.workings[place]))
        self.changes = 0
        """Rises whenever something becomes ready."""
        self._stopped, self._faults = Event(), Faults()
        self._preparer, self._judge = ThreadPoolExecutor(1, "cards"), ThreadPoolExecutor(1, "verdicts")
        self._prepared = [self._submit(self._preparer, self._preparing(each)) for each in self.workings]
        self._verdicts: dict[tuple[int, Picks], Future[list[Verdict] | None]] = {}

    def _submit(self, worker: ThreadPoolExecutor, work: Callable[[], T]) -> Future[T]:
        future = worker.submit(work)
        future.add_done_callback(self._note)
        return future

    def _note(self, future: Future[T]) -> None:
        if not future.cancelled() and isinstance(error := future.exception(), Exception):
            self._faults.note(error)
        self.changes += 1

    def _preparing(self, workings: Workings) -> Callable[[], Prepared | None]:
        def prepare() -> Prepared | None:
            card, solutions = card_of(workings), list[Dials]()
            if not card.ballot:
                return Prepared(card, solutions, frozenset())
            for found in workings.search():
                if self._stopped.is_set():
                    return None
                solutions = found or []
            on_ballot = (card.ballot.picks(each) for each in solutions)
            return Prepared(card, solutions, frozenset(each for each in on_ballot if each is not None))

        return prepare

    def ready(self, place: int) -> Prepared | None:
        return _result(self._prepared[place])

    def wait(self, places: int | None = None) -> None:
        """Until the first so many steps are ready, or all; and every verdict that has been asked for."""
        for card in self._prepared[:places]:
            card.result()
        for verdicts in list(self._verdicts.values()):
            verdicts.result()

    def verdicts(self, place: int, picks: Picks) -> list[Verdict] | None:
        """`None` until they are ready."""

        def judge() -> list[Verdict] | None:
            prepared = self.ready(place)
            if not prepared or not prepared.card.ballot:
                return None
            return self.workings[place].judged(prepared.card.ballot.setting(picks), prepared.solutions)

        if (place, picks) not in self._verdicts and not self._stopped.is_set():
            self._verdicts[place, picks] = self._submit(self._judge, judge)
        return _result(self._verdicts[place, picks]) if (place, picks) in self._verdicts else None

    def stop(self) -> None:
        self._stopped.set()
        for worker in (self._preparer, self._judge):
            worker.shutdown(wait=False, cancel_futures=True)


def _result(future: Future[T | None]) -> T | None:
    return future.result() if future.done() and not future.cancelled() and not future.exception() else None
