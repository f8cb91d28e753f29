"""A step that is slow to work out, or that cannot be, holds up no class."""

import time
from threading import Event

import pytest

from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.rules.dice import Dice
from game.table.classroom import deck
from game.table.classroom import messages as m
from game.table.classroom.classroom import Classroom
from game.table.classroom.session import Session
from game.table.refusal import RefusalError
from tests.classroom.pupils import Pupil, go_to, new_classroom, teach

LESSON = """
steps:
  - challenge: Roll the fewest dice that are enough.
    set: {first.attack: 2, range: medium}
    controls: [{dial: first.attack, values: [2, 4, 6, 8]}]
    goals: [{say: Dice, figure: first.attack, at_least: 4, best: least}]
  - {ask: Which, options: [This, That], right: B}
"""


def do(classroom, act):
    classroom.act(m.Teach(do=act, moment=classroom.overview.moment))


def check_the_second_step_is_reached(classroom, pupil):
    with pytest.raises(RefusalError):
        do(classroom, "next")
    do(classroom, "skip")
    classroom.session.deck._prepared[1].result(10)
    classroom.tick()
    pupil.vote(option=1)
    assert (pupil.state["working"], classroom.overview.may) == (None, ("next", "back"))


def test_an_endless_step_shows_its_progress_and_can_be_skipped(write, monkeypatch):
    begun = Event()

    def endless(*_):
        yield []
        while True:
            begun.set()
            time.sleep(0.001)
            yield []

    monkeypatch.setattr(Workings, "survey", endless)
    classroom = Classroom(Session(load_lesson(write(LESSON)), Dice(1)))
    try:
        pupil = Pupil(classroom)
        assert begun.wait(10)
        do(classroom, "next")
        assert pupil.state["working"]["done"] >= 0.25
        check_the_second_step_is_reached(classroom, pupil)
    finally:
        classroom.close()


def test_a_step_that_fails_says_so_and_can_be_skipped(write, monkeypatch):
    card_of = deck.card_of
    monkeypatch.setattr(deck, "card_of", lambda workings: 1 / 0 if workings.step.goals else card_of(workings))
    classroom = Classroom(Session(load_lesson(write(LESSON)), Dice(1)))
    pupil = Pupil(classroom)
    assert classroom.session.deck._prepared[0].exception(10)
    do(classroom, "next")
    assert pupil.state["working"]["problem"] == "This step could not be worked out."
    check_the_second_step_is_reached(classroom, pupil)


def test_a_wrong_vote_in_a_challenge_is_told_its_goal_once_that_gives_nothing_away(write):
    classroom = new_classroom(write(LESSON))
    few, many = Pupil(classroom), Pupil(classroom)
    teach(classroom)
    few.vote(picks=[0])
    many.vote(picks=[3])
    assert [each.why for each in teach(classroom, "next", "next").counts] == ["", ""]
    assert many.state["yours"]["mark"] is None
    go_to(classroom, 2)
    whys = [each.state["results"][0]["why"] for each in (few, many)]
    assert whys == ["Dice: 2, where the goal was at least 4.", "Dice: 8, where the goal was 4."]
    assert [each.why for each in classroom.report().questions[0].responses.values()] == whys
    teach(classroom, "back", "back")
    assert "again" not in classroom.overview.may
    teach(classroom, "solve")
    assert many.state["yours"]["mark"] == {"right": False, "why": whys[1]}


def test_the_best_is_the_best_that_can_be_voted_for(write):
    step = "{challenge: Close in, controls: [distance], goals: [{say: Gap, figure: distance, best: least}]}"
    assert new_classroom(write(f"steps: [{step}]")).session.deck.ready(0).winning == {(0,)}
