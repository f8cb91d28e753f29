"""A course: lessons in an order."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from game import limits
from game.content.designs import Description, Name, Version
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault
from game.content.fields import VERSION, items
from game.content.loading import kind_of, read_as, title_of
from game.content.playlist_schema import Reference
from game.content.stock import SUFFIXES, NotFoundError, locate, names, stock_file
from game.content.validation import Schema, salvage


class CourseSchema(Schema):
    title: Name = ""
    description: Description = ""
    lessons: Annotated[list[Reference], items(1, limits.COURSE, "lessons")]
    version: Version = VERSION


class Course(NamedTuple):
    title: str
    description: str
    lessons: tuple[Path, ...]
    """Each of them once."""
    faults: tuple[Fault, ...] = ()
    """A lesson that cannot be found is left out, and the rest stand."""
    warnings: tuple[Fault, ...] = ()


def locate_lesson(reference: str, folder: Path = Path()) -> Path:
    """By a stock name or number, by a path from `folder` with or without its ending, or by an own file's name."""
    stock, typed = names("lessons"), reference.strip()
    numbered = {spelt: name for n, name in enumerate(stock, 1) for spelt in (f"{n}", f"{n:02}", f"lesson {n}")}
    if found := stock_file("lessons", numbered.get(typed.lower(), typed)):
        return found
    for suffix in SUFFIXES:
        with suppress(OSError):
            if not (folder / typed).is_file() and (beside := folder / f"{typed}{suffix}").is_file():
                return beside
    try:
        return locate("lessons", reference, folder)
    except NotFoundError:
        if course := stock_file("courses", typed):
            return course
        if typed.isdecimal():
            raise NotFoundError(f"there is no lesson {typed[:20]}; the stock ones are 1 to {len(stock)}") from None
        raise


def is_course(path: Path) -> bool:
    with suppress(ContentError):
        return kind_of(read_document(path)) == "course"
    return False


def build_course(root: Node, unnamed: str) -> Course:
    faults, warnings = list[Fault](), list[Fault]()
    spec = salvage(CourseSchema, root, faults)
    places: dict[Path, int] = {}
    for place, reference in enumerate(spec.lessons):
        try:
            path = locate_lesson(reference, Path(root.file).parent).resolve()
        except (NotFoundError, ValueError) as error:
            faults.append(root.fault(("lessons", place), str(error)))
            continue
        if is_course(path):
            faults.append(root.fault(("lessons", place), "this is a course; list its lessons here instead"))
        elif (first := places.setdefault(path, place)) != place:
            problem = f"is the same lesson as number {first + 1} of this course, and is given only once; remove it"
            warnings.append(root.fault(("lessons", place), problem))
    return Course(spec.title or unnamed, spec.description, tuple(places), tuple(faults), tuple(warnings))


def read_course(path: Path) -> Course:
    return build_course(read_as(path, "course"), title_of(path))


@cache
def stock_courses() -> dict[str, Course]:
    return {name: read_course(locate("courses", name)) for name in names("courses")}


def stock_course_at(path: Path) -> Course | None:
    return next((each for name, each in stock_courses().items() if locate("courses", name).resolve() == path), None)
