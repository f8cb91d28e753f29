"""A lesson's cards and verdicts, worked out ahead on threads so that neither a phone nor a frame waits for them."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from threading import Event, Thread
from typing import NamedTuple, TypeVar

from game.lessons.ballots import Picks
from game.lessons.cards import Card, card_of
from game.lessons.lesson import Dials, Lesson
from game.lessons.showing.plots import Plot, plots
from game.lessons.workings import Verdict, Workings
from game.table.classroom.scenes import scene_of
from game.table.faults import Faults

T = TypeVar("T")
FAILED = "This step could not be worked out."


class Prepared(NamedTuple):
    card: Card
    solutions: list[Dials]
    """Of a challenge, among those on its ballot."""
    winning: frozenset[Picks]
    """The same, as votes."""
    misses: dict[Picks, str]
    """Why each of the rest of its ballot fails."""

    @property
    def possible(self) -> bool:
        """Not if it is a challenge, and the rules leave no vote that meets it."""
        return not self.card.ballot or bool(self.winning)


class Working(NamedTuple):
    """A step that is not ready."""

    done: float
    problem: str
    """If it never will be."""


def _preparing(workings: Workings) -> Iterator[float | Prepared]:
    """The share that is done, again and again, and then the step."""
    card, solutions = card_of(workings), list[Dials]()
    if not (ballot := card.ballot):
        yield Prepared(card, solutions, frozenset(), {})
        return
    settings = ballot.settings()
    for tried, so_far in enumerate(workings.survey(settings.values()), 1):
        solutions = so_far
        yield tried / len(settings)
    winning, misses = frozenset(filter(None, map(ballot.picks, solutions))), {}
    for picks in settings.keys() - winning:
        misses[picks] = workings.missed(settings[picks], solutions)
        yield 1.0
    yield Prepared(card, solutions, winning, misses)


class Deck:
    def __init__(self, lesson: Lesson) -> None:
        self.workings = [Workings(lesson.scenario, step) for step in lesson.steps]
        self.scene = cache(lambda place, played=(): scene_of(self.workings[place], played))
        self.changes = 0
        """Rises whenever something becomes ready, or the `wanted` step comes nearer to it."""
        self.wanted = 0
        """The place of the step that is worked on first, so that a slow one holds up no other."""
        self._stopped, self._faults, self._judge = Event(), Faults(), ThreadPoolExecutor(1, "verdicts")
        self._prepared, self._done = [Future[Prepared]() for _ in lesson.steps], [0.0] * len(lesson.steps)
        self._verdicts: dict[tuple[int, Picks], Future[list[Verdict] | None]] = {}
        self._plots: dict[tuple[int, Dials], Future[list[Plot]]] = {}
        for each in self._prepared:
            each.add_done_callback(self._note)
        Thread(target=self._prepare_all, name="cards", daemon=True).start()

    def _note(self, future: Future[T]) -> None:
        if not future.cancelled() and isinstance(error := future.exception(), Exception):
            self._faults.note(error)
        self.changes += 1

    def _prepare_all(self) -> None:
        left = dict(enumerate(map(_preparing, self.workings)))
        while left and not self._stopped.is_set():
            place = next((each for each in left if each >= self.wanted), min(left))
            self._advance(place, left[place])
            if self._prepared[place].done():
                del left[place]
        for place in left:
            self._prepared[place].cancel()

    def _advance(self, place: int, work: Iterator[float | Prepared]) -> None:
        try:
            news = next(work)
        except Exception as error:
            self._prepared[place].set_exception(error)
            return
        if isinstance(news, Prepared):
            self._prepared[place].set_result(news)
        elif round(news, 2) != self._done[place]:
            self._done[place] = round(news, 2)
            self.changes += place == self.wanted

    def working(self, place: int) -> Working:
        future = self._prepared[place]
        failed = future.done() and not future.cancelled() and future.exception()
        return Working(self._done[place], FAILED if failed else "")

    def ready(self, place: int) -> Prepared | None:
        return _result(self._prepared[place])

    def wait(self, places: int | None = None) -> None:
        """Until the first so many steps are ready, or all; and every verdict and plot that has been asked for."""
        for card in self._prepared[:places]:
            card.result()
        for verdicts in list(self._verdicts.values()):
            verdicts.result()
        for drawn in list(self._plots.values()):
            drawn.result()

    def verdicts(self, place: int, picks: Picks) -> list[Verdict] | None:
        """`None` until they are ready."""

        def judge() -> list[Verdict] | None:
            prepared = self.ready(place)
            if not prepared or not prepared.card.ballot:
                return None
            return self.workings[place].judged(prepared.card.ballot.setting(picks), prepared.solutions)

        if (place, picks) not in self._verdicts and not self._stopped.is_set():
            self._verdicts[place, picks] = self._judge.submit(judge)
            self._verdicts[place, picks].add_done_callback(self._note)
        return _result(self._verdicts[place, picks]) if (place, picks) in self._verdicts else None

    def plots(self, place: int, moved: Dials) -> list[Plot]:
        """None, until they are ready."""
        if (place, moved) not in self._plots and not self._stopped.is_set():
            self._plots[place, moved] = self._judge.submit(plots, self.workings[place], moved)
            self._plots[place, moved].add_done_callback(self._note)
        return ((place, moved) in self._plots and _result(self._plots[place, moved])) or []

    def stop(self) -> None:
        self._stopped.set()
        self._judge.shutdown(wait=False, cancel_futures=True)


def _result(future: Future[T]) -> T | None:
    return future.result() if future.done() and not future.cancelled() and not future.exception() else None
