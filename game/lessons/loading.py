"""Loading a lesson by stock name, number or path."""

from pathlib import Path

from game.content.document import read_document
from game.content.loading import find, read_as, title_of
from game.content.stock import names
from game.lessons.building import build_lesson
from game.lessons.lesson import Lesson
from game.rules.ruleset import Ruleset


def find_lesson(reference: str | Path) -> Path:
    """A stock lesson also goes by its number."""
    numbered = {str(number): name for number, name in enumerate(names("lessons"), 1)}
    return find("lessons", numbered.get(str(reference).strip(), reference))


def load_lesson(reference: str | Path, rules: Ruleset | None = None) -> Lesson:
    path = find_lesson(reference)
    return build_lesson(read_as(path, "lesson"), title_of(path), rules)


def lesson_outline(name: str) -> tuple[str, str, int]:
    """A stock lesson's title, description and number of steps, without the work of loading it."""
    data = read_document(find("lessons", name)).plain()
    return data["title"], data["description"], len(data["steps"])
