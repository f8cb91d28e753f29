"""What a teacher may leave out of a lesson, or call by another name."""

from typing import Any

from game.content.document import Node
from game.content.faults import ContentError, Fault
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.validation import validate
from game.lessons.schema import LessonSchema
from game.rules.scenario import Scenario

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


def scenario_of(keys: Node, unnamed: str, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    """A lesson with no `sides` is about a beam cruiser and a missile cruiser."""
    if keys.child("sides"):
        return build_scenario(keys, unnamed, overrides)
    try:
        return build_scenario(keys.over(_node(keys.file, {"sides": _USUAL_SIDES})), unnamed, overrides)
    except ContentError as error:
        problem = "must be given, as these rules cannot field the usual lancer and talon"
        unfit = keys.fault(("rules",), problem)._replace(field=("sides",))
        raise ContentError(
            dict.fromkeys(unfit if "sides" in each.field[:1] else each for each in error.faults)
        ) from None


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
