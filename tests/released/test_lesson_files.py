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


def told(write, words, rest):
    lesson = load_lesson(write(f"{rest}\nsteps: [{{tell: '{words}'}}]"))
    return Workings(lesson.scenario, lesson.steps[0]).said(lesson.steps[0].text)


def test_brackets_and_a_house_rules_words_mean_what_they_did(write):
    rest = "rules: {base: standard, weapons: {reach: {was: beam}}}"
    assert told(write, "{first.reach} [Attack|Evade]", rest) == "100 [Attack|Evade]"
    rest = "rules: {base: standard, weapons: {AT: {was: beam}}}"
    assert told(write, "{first.at} {first.shot with first.at=50}", rest) == "100 10"


def test_a_ships_defence_is_its_own_whoever_is_fired_on(write):
    sides = "sides: [{squadrons: [{ship: lancer, at: [0, 0]}%s]}, {squadrons: [{ship: talon, at: [3000, 0]}]}]"
    screen = ", {ship: {size: tiny, weapons: {beam: 1}}, at: [2000, 0]}"
    assert told(write, "{first.stops}", sides % screen) == told(write, "{first.stops}", sides % "") != "0"
