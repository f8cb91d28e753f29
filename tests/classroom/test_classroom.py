"""A class, driven by plain calls."""

import json

import pytest

from game import limits
from game.lessons.reports.findings import findings_of
from game.table.classroom import messages as m
from game.table.messages import PROTOCOL, Hello, Remove
from game.table.refusal import RefusalError
from tests.classroom.pupils import (
    CHALLENGE,
    CHOICE,
    EVERY_KIND,
    EXPERIMENT,
    NUMBER,
    VOLLEYS,
    Pupil,
    go_to,
    new_classroom,
    teach,
)


@pytest.fixture
def classroom():
    classroom = new_classroom()
    yield classroom
    classroom.close()


def refusal(act, *arguments, **fields):
    with pytest.raises(RefusalError) as refused:
        act(*arguments, **fields)
    return refused.value.why


def tally(view):
    return {each.words: each.votes for each in view.counts}


def test_votes_are_private_then_counted_and_only_then_marked(classroom):
    maya, omar = Pupil(classroom, "Maya"), Pupil(classroom, "Omar")
    go_to(classroom, CHOICE)
    maya.vote(option=1)
    maya.vote(option=0)
    omar.vote(option=1)
    assert (omar.state["step"]["answered"], omar.state["step"]["counts"]) == (2, [])
    assert tally(teach(classroom)) == {"Maneuver": 1, "Evade": 1, "Speech": 0}
    assert (maya.state["yours"]["mark"], maya.state["step"]["revealed"]) == (None, None)
    assert refusal(maya.vote, option=1) == "not_now"
    teach(classroom)
    assert maya.state["yours"]["mark"] == {"right": False, "why": "It is the Attack that spoils a Maneuver."}
    assert omar.state["yours"]["mark"]["right"]
    assert "Maya" not in json.dumps(omar.state)


def test_a_vote_that_is_resent_or_late_changes_nothing(classroom):
    maya = Pupil(classroom, "Maya")
    go_to(classroom, CHOICE)
    first = m.Vote(id=10, moment=classroom.overview.moment, option=0)
    classroom.receive(maya.person, first)
    maya.vote(option=1)
    assert refusal(classroom.receive, maya.person, first) == "repeated"
    teach(classroom, "next", "again")
    assert refusal(maya.send, "vote", moment=first.moment, option=2) == "stale"
    view = classroom.overview.step
    assert (view.vote, view.answered, [each.votes for each in view.earlier]) == (2, 0, [0, 1, 0])


@pytest.mark.parametrize(
    ("place", "fields"),
    [
        (CHOICE, {"option": 3}),
        (CHOICE, {"number": "1"}),
        (CHOICE, {"option": 1, "number": "1"}),
        (CHOICE, {}),
        (NUMBER, {"option": 0}),
        (NUMBER, {"number": "lots"}),
        (CHALLENGE, {"picks": [0]}),
        (CHALLENGE, {"picks": [3, 0]}),
    ],
)
def test_what_does_not_answer_the_step_is_refused(classroom, place, fields):
    maya = Pupil(classroom)
    go_to(classroom, place)
    assert refusal(maya.vote, **fields) == "illegal"
    assert not classroom.overview.step.answered


def test_only_a_student_votes_and_only_the_teacher_teaches(classroom):
    maya, stranger = Pupil(classroom, "Maya"), Pupil(classroom, None)
    go_to(classroom, CHOICE)
    moment = classroom.overview.moment
    assert refusal(stranger.vote, option=0) == "wrong_seat"
    assert refusal(classroom.act, m.Vote(moment=moment, option=0)) == "wrong_seat"
    assert refusal(maya.send, "lock", locked=True) == "wrong_seat"
    assert refusal(maya.send, "remove", person=stranger.person.id) == "wrong_seat"
    classroom.act(m.Teach(do="next", moment=moment))
    assert refusal(classroom.act, m.Teach(do="next", moment=moment)) == "stale"
    assert classroom.overview.step.phase == "counted"


def test_each_student_has_so_many_rolls_and_they_all_go_on_one_pile(classroom):
    maya, omar = Pupil(classroom), Pupil(classroom)
    go_to(classroom, EXPERIMENT)
    assert refusal(maya.roll) == "not_now"
    teach(classroom)
    maya.roll()
    maya.roll(limits.ROLLS)
    omar.roll(3)
    assert refusal(maya.roll) == "illegal"
    rolls, view = maya.state["yours"]["rolls"] + omar.state["yours"]["rolls"], classroom.overview.step
    assert (len(rolls), view.rolled_out) == (13, 1)
    assert list(view.pile.heights) == [sum(min(each, 5) == bar for each in rolls) for bar in range(6)]
    last = omar.state["yours"]["last_roll"]
    assert sum(each["face"] >= 8 for each in last["faces"]) == last["value"] == rolls[-1]


def test_a_challenge_plays_the_winner_and_keeps_its_answer_until_it_is_met(classroom):
    pupils = [Pupil(classroom) for _ in range(3)]
    go_to(classroom, CHALLENGE)
    for pupil, picks in zip(pupils, ([2, 4], [2, 4], [0, 4]), strict=True):
        pupil.vote(picks=picks)
    played = teach(classroom, "next", "next").played
    assert (dict(played.setting), played.met) == ({"distance": 3000, "first.led": 4}, False)
    assert (pupils[2].state["yours"]["mark"], pupils[2].state["step"]["revealed"]["words"]) == (None, "")
    teach(classroom, "again")
    pupils[0].vote(picks=[0, 4])
    assert teach(classroom, "next", "next").played.met
    assert "again" not in classroom.overview.may
    marks = [[each.right for each in question.responses.values()] for question in classroom.report().questions]
    assert marks == [[False, False, True], [True]]


def test_the_teacher_can_show_a_solution_and_a_challenge_with_no_votes_shows_one(classroom):
    maya = Pupil(classroom)
    go_to(classroom, CHALLENGE)
    maya.vote(picks=[2, 0])
    shown = teach(classroom, "next", "next", "solve").played
    assert (shown.met, shown.by_vote, maya.state["yours"]["mark"]["right"]) == (True, False, False)
    empty = new_classroom()
    go_to(empty, CHALLENGE)
    assert teach(empty, "next", "next").played == shown


def test_going_back_reopens_no_vote(classroom):
    maya = Pupil(classroom)
    go_to(classroom, NUMBER)
    maya.vote(number="50")
    assert teach(classroom, "back").phase == "revealed"
    assert refusal(maya.vote, option=1) == "not_now"
    view = teach(classroom)
    assert (view.phase, view.answered) == ("asking", 1)


def test_a_latecomer_joins_the_present_step_and_a_sleeper_keeps_their_vote(classroom):
    maya, idle = Pupil(classroom, "Maya"), Pupil(classroom, "Idle")
    go_to(classroom, CHOICE)
    maya.vote(option=2)
    for pupil in (maya, idle):
        classroom.depart(pupil.person)
    Pupil(classroom, "Late").vote(option=2)
    assert (classroom.overview.step.answered, classroom.overview.expected) == (2, 2)
    assert classroom.arrive(Hello(protocol=PROTOCOL, token=maya.person.token)) is maya.person
    assert maya.state["yours"]["vote"]["option"] == 2


def test_names_are_optional_and_never_alike(classroom):
    for name in ("", "  Zoë  K ", "student 1"):
        Pupil(classroom, name)
    assert [each.called for each in classroom.overview.pupils] == ["Student 1", "Zoë K", "Student 3"]
    assert refusal(Pupil, classroom, "ZOE\N{COMBINING DIAERESIS} k") == "taken"


def test_a_locked_class_lets_its_own_back_and_a_removed_student_leaves_no_trace(classroom):
    maya, pest = Pupil(classroom, "Maya"), Pupil(classroom, "Pest")
    go_to(classroom, VOLLEYS)
    pest.roll()
    classroom.act(Remove(person=pest.person.id))
    classroom.act(m.Lock(locked=True))
    assert refusal(classroom.arrive, Hello(protocol=PROTOCOL, token=pest.person.token)) == "shut_out"
    assert classroom.arrive(Hello(protocol=PROTOCOL, token=maya.person.token)) is maya.person
    report = classroom.report()
    assert ([each.name for each in report.learners], report.experiments) == (["Maya"], ())


def test_under_any_answers_a_phone_is_sent_the_same_until_the_reveal(write):
    text = EVERY_KIND.read_text(encoding="utf-8")
    for old, new in (
        ("right: first.successes at least 1", "right: least"),
        ("Evade, right: yes", "Evade, why: No"),
        ("why: A Speech counters nothing.", "right: yes"),
        ("answer: first.successes at least 2", "answer: first.any_success"),
        ("reveal: ", "note: "),
    ):
        assert old in text
        text = text.replace(old, new)
    sent = []
    for classroom in (new_classroom(), new_classroom(write(text))):
        maya, states = Pupil(classroom, "Maya"), {}
        for place, vote in ((EXPERIMENT, {"option": 2}), (CHOICE, {"option": 1}), (NUMBER, {"number": "50"})):
            go_to(classroom, place)
            maya.vote(**vote)
            for _ in range(3):
                states[classroom.overview.moment] = json.dumps(maya.state).replace(classroom.code, "")
                teach(classroom)
        sent.append(states)
    assert all((sent[0][moment] == sent[1][moment]) != moment.endswith("revealed") for moment in sent[0])


def test_a_challenge_that_cannot_be_met_counts_on_a_phone_no_more_than_in_the_report(tmp_path):
    path = tmp_path / "lesson.yaml"
    goals = "goals: [{say: Dice, figure: first.pool, at_least: 99}]"
    steps = f"{{ask: How many, answer: 5}}, {{challenge: Try, {goals}, controls: [first.led], reveal: So}}"
    path.write_text(f"steps: [{steps}]")
    classroom = new_classroom(path)
    pupil = Pupil(classroom)
    for place, vote in enumerate([{"number": "5"}, {"picks": [0]}]):
        go_to(classroom, place)
        pupil.vote(**vote)
    go_to(classroom, 2)
    assert [each["right"] for each in pupil.state["results"]] == [True]
    assert findings_of(classroom.report()).scores[0].right == (1, 1)
