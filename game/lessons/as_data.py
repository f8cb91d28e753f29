"""A lesson as plain data that stands alone, with its rules and designs written in place, and back again."""

from dataclasses import replace
from typing import Any

from game.content.as_data import data_node, scenario_data
from game.content.document import Node
from game.lessons.building import build_lesson
from game.lessons.lesson import Lesson


def lesson_data(lesson: Lesson) -> dict[str, Any]:
    return {"scenario": scenario_data(lesson.scenario), "written": lesson.written.plain()}


def lesson_from_data(data: dict[str, Any], file: str) -> Lesson:
    """`file` is where it first came from, and is not opened. Raises `UserError`."""
    return build_lesson(_node(data.get("written"), file).over(data_node(data.get("scenario"), file)), "Lesson")


def _node(value: Any, file: str) -> Node:
    """Word for word: a scenario's own reader would cut a panel's title to the length of a name."""
    node = Node(file, None, str(value))
    if isinstance(value, dict):
        return replace(node, value={key: _node(item, file) for key, item in value.items()})
    return replace(node, value=[_node(item, file) for item in value]) if isinstance(value, list) else node
