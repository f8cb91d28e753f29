"""A class's file: what it holds, taking the class up from it, and what is left when the class closes."""

import json
import shutil
from pathlib import Path
from threading import Event

import pytest

from game.content.loading import load_ruleset
from game.errors import UserError
from game.lessons.as_data import lesson_data, lesson_from_data
from game.lessons.loading import load_lesson
from game.lessons.reports.keeping import read_report, report_paths
from game.table.classroom import deck
from game.table.classroom import messages as m
from game.table.classroom.hosting import ClassHosting
from game.table.classroom.unfinished import is_hosted, unfinished_classes
from game.table.messages import PROTOCOL, Hello, Remove
from game.table.refusal import RefusalError
from tests.classroom.pupils import (
    CHALLENGE,
    CHOICE,
    EXPERIMENT,
    NUMBER,
    Pupil,
    go_to,
    quick_lesson,
    settled,
    teach,
)
from tests.table.lines import LOOPBACK, until

SAMPLE = Path(__file__).parent / "samples" / "v1-class.json"


@pytest.fixture
def host(tmp_path):
    def hosted(kept=None, warn=pytest.fail, **options):
        lesson = None if kept else load_lesson(quick_lesson(tmp_path))
        opened.append(ClassHosting(lesson, LOOPBACK, 0, warn, seed=1, kept=kept, **options))
        return opened[-1]

    opened = []
    yield hosted
    for each in opened:
        each.close(wait=True)


def half_taught(hosting):
    """It ends with a vote open on the challenge, and with every kind of answer given."""
    classroom = settled(hosting.classroom)
    maya, omar = Pupil(classroom, "Maya"), Pupil(classroom, "")
    go_to(classroom, EXPERIMENT)
    maya.vote(option=2)
    teach(classroom)
    omar.roll(4)
    go_to(classroom, CHOICE)
    omar.vote(option=0)
    teach(classroom, "next", "again")
    maya.vote(option=1)
    go_to(classroom, NUMBER)
    maya.vote(number="100")
    go_to(classroom, CHALLENGE)
    omar.vote(picks=[0, 4])
    return maya, omar


def come_back(classroom, token):
    return classroom.arrive(Hello(protocol=PROTOCOL, token=token))


@pytest.mark.parametrize(("name", "rules"), [("dice", "gunnery"), ("one-target", None), ("cover-and-flanks", None)])
def test_a_lesson_comes_back_from_its_data(name, rules):
    lesson = load_lesson(name, rules and load_ruleset(rules))
    assert lesson_from_data(json.loads(json.dumps(lesson_data(lesson))), "file") == lesson


def test_a_class_is_taken_up_just_as_it_was(host):
    first = host()
    pupils = half_taught(first)
    first.classroom.act(m.Lock(locked=True))
    before = [each.state for each in pupils], first.classroom.report(), first.classroom.session.dice.mark()
    first.close(wait=True)
    (unfinished,) = unfinished_classes()
    again = host(unfinished.path)
    classroom = settled(again.classroom)
    people = [come_back(classroom, each.person.token) for each in pupils]
    states = [json.loads(classroom.state(each)) for each in people]
    assert (states, classroom.report(), classroom.session.dice.mark()) == before
    assert (again.host_url, people[0].last_id) == (first.host_url, pupils[0].person.last_id)
    assert (list(unfinished_classes()), is_hosted(again.path)) == ([], True)
    with pytest.raises(UserError, match="another copy"):
        host(again.path)


def test_the_teachers_acts_from_the_window_are_kept_unasked(host):
    hosting = host()
    teach(settled(hosting.classroom))
    until(lambda: hosting.path.exists() and read_report(hosting.path).classroom["place"] == 0)


def test_a_report_is_no_thinner_while_its_steps_are_worked_out_again(host, monkeypatch):
    first, ready, card_of = host(), Event(), deck.card_of
    maya, omar = half_taught(first)
    first.close(wait=True)
    whole = read_report(first.path).report
    monkeypatch.setattr(deck, "card_of", lambda workings: ready.wait() and card_of(workings))
    again = host(first.path)
    try:
        again.keep()
        assert (again.classroom.overview.step, read_report(again.path).report) == (None, whole)
        again.classroom.act(Remove(person=omar.person.id))
        again.close(wait=True)
    finally:
        ready.set()
    left = read_report(again.path).report
    assert [(each.step, list(each.responses)) for each in left.questions] == [(n, [maya.person.id]) for n in (2, 3, 4)]


def test_a_finished_class_leaves_no_tokens_and_an_unanswered_one_nothing(host):
    finished, unanswered = host(), host()
    maya, _ = half_taught(finished)
    go_to(finished.classroom, CHALLENGE + 1)
    Pupil(settled(unanswered.classroom), "Tom")
    for each in (finished, unanswered):
        each.keep()
    assert (len(report_paths()), maya.person.token in finished.path.read_text()) == (2, True)
    for each in (finished, unanswered):
        each.close(wait=True)
    assert (report_paths(), maya.person.token in finished.path.read_text()) == ([finished.path], False)
    with pytest.raises(UserError, match="is over"):
        host(finished.path)


def test_a_write_that_fails_is_told_once_and_tried_again(host, monkeypatch):
    monkeypatch.setattr("game.table.classroom.hosting.RETRIED_EVERY", 0.01)
    told = []
    hosting = host(warn=told.append)
    classroom = settled(hosting.classroom)
    hosting.keep()
    hosting.path.chmod(0o400)
    half_taught(hosting)
    hosting.keep()
    classroom.tick()
    assert told == [json.loads(classroom.state(classroom.roster.teacher))["teacher"]["unsaved"]]
    assert "read-only" in told[0]
    hosting.path.chmod(0o600)
    until(lambda: told[1:])
    assert (read_report(hosting.path).report, classroom.unsaved) == (classroom.report(), "")


def test_the_same_phones_go_on_to_another_lesson(host, tmp_path):
    hosting = host()
    maya, _ = half_taught(hosting)
    classroom, first, old_moment = hosting.classroom, hosting.path, "2.1.asking"
    go_to(classroom, CHALLENGE + 1)
    hosting.next_lesson(load_lesson(quick_lesson(tmp_path)))
    go_to(settled(classroom), EXPERIMENT)
    with pytest.raises(RefusalError, match="moved on"):
        maya.send("vote", moment=old_moment, option=0)
    maya.vote(option=1)
    hosting.close(wait=True)
    done, begun = read_report(first), read_report(hosting.path)
    assert (done.classroom, len(done.report.questions), len(begun.report.questions)) == (None, 5, 1)
    assert (begun.report.learners, settled(host(hosting.path).classroom).overview.moment) == (
        done.report.learners,
        classroom.overview.moment,
    )


def test_the_sample_of_the_format_is_taken_up(host, tmp_path):
    classroom = settled(host(Path(shutil.copy(SAMPLE, tmp_path))).classroom)
    now, then = classroom.report(), read_report(SAMPLE).report
    assert (now.learners, now.questions, now.experiments) == (then.learners, then.questions, then.experiments)
    assert classroom.overview.moment == "6.1.asking"


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: kept.update(place=9),
        lambda kept: kept.update(dice=[1, 2]),
        lambda kept: kept["roster"]["people"].pop(),
        lambda kept: kept["sheets"]["2"].update(votes=[{"1": 7}]),
        lambda kept: kept["sheets"]["2"].update(phase="rolling"),
        lambda kept: kept["sheets"]["5"].update(votes=[{"1": [9, 9]}]),
        lambda kept: kept["lesson"]["data"].update(written=[]),
        lambda kept: kept["lesson"]["data"]["scenario"].update(rules="other.yaml"),
    ],
)
def test_a_damaged_class_is_refused_and_its_report_is_left_alone(host, write, damage):
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    damage(data["classroom"])
    path = write(json.dumps(data), "class.json")
    with pytest.raises(UserError, match="cannot be taken up"):
        host(path)
    assert (json.loads(path.read_text()), is_hosted(path)) == (data, False)
