"""Lesson files as an earlier release had them, with the answers that it gave."""

from pathlib import Path

import pytest

from game.lessons.loading import load_lesson
from game.lessons.workings import Workings

ANSWERS = {
    "counters": [["Evade"], ["Maneuver"], ["All of it"], [{"first.action": "maneuver", "first.led": 4}]],
    "size-factor": [["More and weaker shots"], ["3.2 times"], [{"first.size": "tiny", "first.weapon_share": 100}]],
}


def answers(workings):
    if workings.step.goals:
        return [dict(solution) for solution in list(workings.search())[-1]]
    return [workings.said(workings.step.options[place].say) for place in workings.right_options()]


@pytest.mark.parametrize("name", ANSWERS)
def test_a_released_lesson_has_the_same_right_answers(name):
    lesson = load_lesson(Path(__file__).parent / "lessons" / f"{name}.yaml")
    assert [answers(Workings(lesson.scenario, step)) for step in lesson.steps] == ANSWERS[name]
