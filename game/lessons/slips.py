"""What a teacher may leave out of a lesson, or call by another name."""

from typing import Any

from game.content.document import Node
from game.content.faults import ContentError, Fault
from game.content.validation import validate
from game.lessons.schema import LessonSchema

FOR_STEPS = ("step", "questions")
_USUAL_SIDES = [{"captain": "script", "squadrons": [{"ship": ship}]} for ship in ("lancer", "talon")]
_OTHER_NAMES = {
    "steps": FOR_STEPS,
    "ask": ("question", "q", "prompt"),
    "options": ("choices", "answers"),
    "right": ("correct", "correct_answer", "right_answer", "solution"),
    "reveal": ("explanation", "explain"),
    "why": ("feedback", "reason"),
    "within": ("tolerance", "margin"),
    "idea": ("topic", "concept"),
}


def _node(file: str, value: Any) -> Node:
    if isinstance(value, dict):
        return Node(file, None, {key: _node(file, each) for key, each in value.items()})
    return Node(file, None, value if isinstance(value, str) else [_node(file, each) for each in value])


def with_usual_duel(scenario: Node) -> Node:
    """A lesson with no `sides` is about a beam cruiser and a missile cruiser."""
    return scenario if scenario.child("sides") else scenario.over(_node(scenario.file, {"sides": _USUAL_SIDES}))


def _reworded(fault: Fault) -> Fault:
    for key, others in _OTHER_NAMES.items():
        if fault.problem.startswith("unknown key") and fault.field[-1] in others and key in fault.problem:
            return fault._replace(problem=f"unknown key; a lesson calls this {key!r}")
    return fault


def lesson_keys(own: Node) -> LessonSchema:
    try:
        return validate(LessonSchema, own)
    except ContentError as error:
        raise ContentError(map(_reworded, error.faults)) from None
