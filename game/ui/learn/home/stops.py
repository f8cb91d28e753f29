"""What the Learn screen's chart holds: lanes of stops, each a lesson or a battle."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from game.lessons.courses import stock_courses
from game.lessons.library import Holdings, Listing, Shelf, stock_listing
from game.lessons.loading import key_of, number_of
from game.rules.scenario import Scenario
from game.storage.profile import Progress
from game.text import counted
from game.ui import destinations as to
from game.ui.art.emblems import FAULT, NEW

ABREAST, LANES_A_PAGE = 6, 3
Kind = Literal["lesson", "battle", "course", "new"]


class Standing(NamedTuple):
    done: int
    steps: int
    finished: bool

    def __str__(self) -> str:
        if self.finished:
            return f"done, {counted(self.steps - self.done, 'new step')}" if self.done < self.steps else "done"
        return f"{self.done} of {self.steps}" if self.done else ""


class Stop(NamedTuple):
    listing: Listing
    mark: str
    kind: Kind = "lesson"
    course: str = ""
    """The path of the person's own course that it is in."""

    @property
    def id(self) -> str:
        """A lesson may be in several courses."""
        return f"{self.course} {self.listing.key}".strip()

    @property
    def number(self) -> int:
        """Of a stock lesson, as commands name it. Otherwise 0."""
        return number_of(self.listing.key)

    @property
    def file(self) -> str:
        """The one that brought it here."""
        return self.course or self.listing.key

    @property
    def subject(self) -> str | Scenario:
        if self.listing.faults or self.kind == "course":
            return FAULT
        return self.listing.scenario or Path(self.listing.key).stem

    def standing(self, progress: Progress) -> Standing:
        key, steps = self.listing.key, len(self.listing.steps)
        done = max(0, min(steps, progress.steps.get(key, 0)))
        return Standing(done, steps, bool(steps) and (done == steps or key in progress.finished))


class Lane(NamedTuple):
    title: str
    stops: tuple[Stop, ...]
    in_order: bool = True
    """Whether a route joins its stops."""
    whole: tuple[Stop, ...] = ()
    """The lessons of its course, which may take several lanes."""


_GUIDED = "A guided duel on the real battle screen, one idea at a time."
_CADET = "A real duel: your beams against its missiles. Use what you have learnt."
_WRITE = "A lesson is a short text file. Start from one that works, and see it change here each time that you save."
FIRST_BATTLE = Stop(Listing(to.FIRST_BATTLE, "Your first battle", _GUIDED, ("challenge",)), "Start here", "battle")
CADET = Stop(Listing("cadet", "Face the cadet", _CADET), "Put it to use", "battle")
NEW_LESSON = Stop(Listing(NEW, "Write a lesson", _WRITE), "For teachers", "new")


def stock_lanes() -> list[Lane]:
    lanes = []
    for course in stock_courses().values():
        names = map(key_of, course.lessons)
        stops = tuple(Stop(stock_listing(name), f"{course.title} · Lesson {number_of(name)}") for name in names)
        lanes.append(Lane(course.title, stops, whole=stops))
    lanes[0] = lanes[0]._replace(stops=(FIRST_BATTLE, *lanes[0].stops))
    lanes[-1] = lanes[-1]._replace(stops=(*lanes[-1].stops, CADET))
    return lanes


def _folded(lane: Lane) -> Iterator[Lane]:
    return (lane._replace(stops=lane.stops[start : start + ABREAST]) for start in range(0, len(lane.stops), ABREAST))


def _course_lane(shelf: Shelf) -> Lane:
    course, count = shelf.course, len(shelf.lessons)
    lessons = tuple(
        Stop(each, f"{place} of {count} · {course.title}", course=course.key)
        for place, each in enumerate(shelf.lessons, 1)
    )
    own = (Stop(course, "The course's own file", "course"),) if course.faults or course.warnings else ()
    return Lane(course.title, (*own, *lessons), whole=lessons)


def own_lanes(held: Holdings) -> list[Lane]:
    def stops(visiting: bool) -> tuple[Stop, ...]:
        loose = (each for each in held.loose if (each.key in held.visiting) == visiting)
        return tuple(Stop(each, "A lesson of your own") for each in loose)

    lanes = [
        Lane("Opened from elsewhere", stops(visiting=True), in_order=False),
        *map(_course_lane, held.courses),
        Lane("Your lessons", (NEW_LESSON, *stops(visiting=False)), in_order=False),
    ]
    return [part for lane in lanes for part in _folded(lane)]


def paged(lanes: Sequence[Lane]) -> list[list[Lane]]:
    return [list(lanes[start : start + LANES_A_PAGE]) for start in range(0, len(lanes), LANES_A_PAGE)]


def stops_of(lanes: Sequence[Lane]) -> list[Stop]:
    return [stop for lane in lanes for stop in lane.stops]
