"""A student's phone, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.lessons.loading import find_lesson
from game.table.classroom import messages as m
from game.table.messages import Remove
from game.ui.table_pictures import lesson_pictures
from tests.classroom.longest import MARKUP, longest, longest_lesson
from tests.classroom.phones import ServedClass, join, page_at
from tests.classroom.pupils import Pupil, go_to, new_classroom, teach
from tests.table.browser import SMALL, Party

NAME = "<u>{0}%s&amp;</u>"
HOLD_VOTES = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  window.line = this;
  if (!(window.holding && text.includes('"vote"'))) send.call(this, text);
};
"""
"""While `holding`, a vote is lost on its way, as on a bad network."""


@pytest.fixture
def party():
    with Party(size=SMALL) as opened:
        yield opened


class Student:
    """A phone, and what the host has from it."""

    def __init__(self, party, classroom):
        self.classroom, self.phone = classroom, ServedClass(party, classroom).phone()
        self.page = self.phone.page

    @property
    def votes(self):
        return list(self.classroom.session.sheet.votes[-1].values())

    def shows(self, page, *words):
        assert page_at(self.phone, self.classroom) == page
        for each in words:
            expect(self.page.locator("main")).to_contain_text(each)
        assert self.page.locator("body :is(u, [src=x], [onerror])").count() == 0
        assert not self.phone.faults()

    def sends(self, button):
        self.phone.tap(button)
        self.phone.sees("Your answer is in")


def test_a_latecomer_goes_through_a_lesson_of_the_longest_words_and_all_of_them_stay_text(party, tmp_path):
    classroom = new_classroom(longest_lesson(tmp_path))
    teach(classroom)
    student = Student(party, classroom)
    _joins_once_the_class_is_unlocked(student)
    _changes_a_vote_too_late(student)
    _types_a_negative_number(student)
    _votes_twice_on_a_challenge(student)
    _rolls(student)
    go_to(classroom, classroom.overview.steps)
    student.shows("end", "1of 3 right", longest(240, "WB"))
    classroom.act(Remove(person=classroom.overview.pupils[0].id))
    student.phone.sees("The teacher has removed you from the class")


def _joins_once_the_class_is_unlocked(student):
    student.classroom.act(m.Lock(locked=True))
    student.phone.tap("Join without a name")
    student.shows("join", "The teacher has locked this class", MARKUP)
    student.classroom.act(m.Lock(locked=False))
    join(student.phone, NAME)
    student.shows("choose", NAME, longest(600), longest(200, "D"))


def _changes_a_vote_too_late(student):
    phone, page = student.phone, student.page
    student.sends("circle: B")
    page.add_init_script(HOLD_VOTES)
    page.reload()
    expect(phone.button("circle: B")).to_have_attribute("aria-pressed", "true")
    page.evaluate("window.holding = true")
    phone.tap("star: D")
    phone.sees("Sending")
    assert "Not sent yet" in page.evaluate("line.onclose({code: 1006}), document.querySelector('main').textContent")
    teach(student.classroom)
    page.evaluate("window.holding = false; line.close()")
    student.shows("counted", "that vote was not counted")
    assert student.votes == [1]
    teach(student.classroom)
    student.shows("reveal", "Not this time", longest(240, "WB"), longest(600, "R"))


def _types_a_negative_number(student):
    teach(student.classroom)
    field = student.page.get_by_label("Your answer")
    field.fill("2..5")
    field.press("Enter")
    expect(field).to_have_accessible_description("Type a number, such as 12 or 2.5. A number.")
    student.shows("number")
    field.fill("2.5")
    student.phone.tap("Plus or minus")
    student.sends("Send")
    assert student.votes == [-2.5]
    expect(student.phone.button("Send a new answer")).to_be_focused()
    teach(student.classroom, "next", "next")
    student.shows("reveal", "Right", "You said −2.5")


def _votes_twice_on_a_challenge(student):
    teach(student.classroom)
    student.page.get_by_role("slider").fill("0")
    student.phone.tap("Far")
    student.sends("Send your vote")
    student.phone.tap("More A")
    student.shows("ballot", "This change is not sent")
    assert student.votes == [(0, 2)]
    teach(student.classroom, "next", "next")
    student.shows("played", "Not there yet")
    teach(student.classroom, "again")
    student.shows("ballot", "Vote 2", "Last time the class chose")
    teach(student.classroom, "next", "next")


def _rolls(student):
    teach(student.classroom)
    student.phone.tap("Roll", exact=True)
    student.shows("rolling", "99 rolls left")
    [throw] = student.classroom.session.sheet.last_throws.values()
    assert student.page.locator(".die text").all_text_contents() == list(map(str, throw.faces))
    assert student.page.locator(".die.success").count() == throw.value
    assert student.page.locator(".exact").count() == 0
    student.phone.tap("Roll the rest")
    student.shows("rolling", "All rolled")
    expect(student.phone.button("All rolled")).to_be_focused()
    bars = len(teach(student.classroom).card.apparatus.bars)
    student.shows("reveal", "exact")
    assert student.page.locator(".exact").count() == bars
    teach(student.classroom)
    student.phone.tap("Roll", exact=True)
    student.shows("rolling", "99 rolls left")
    [throw] = student.classroom.session.sheet.last_throws.values()
    student.shows("rolling", f"{throw.value} damage")


def test_a_map_has_the_places_that_are_asked_about_and_none_of_the_rules_figures():
    classroom = new_classroom(find_lesson("13"))
    pupil, pictures, pinned = Pupil(classroom), lesson_pictures(classroom.session.lesson), set()
    for place in range(classroom.overview.steps):
        go_to(classroom, place)
        step, chart = pupil.state["step"], pupil.state["scene"]["chart"]
        assert all(each["picture"].removeprefix("pictures/") in pictures for each in chart["squadrons"])
        assert not any(word in json.dumps(chart) for word in ("dice", "order", "distance"))
        for spot in chart["spots"]:
            names = step["ballot"][spot["line"]]["values"] if step["ballot"] else step["options"]
            assert names[spot["pick" if step["ballot"] else "option"]] == spot["name"]
            pinned.add(step["kind"] == "challenge")
        if chart["spots"]:
            assert chart["you"] not in [mark["id"] for mark in chart["map"]["marks"]]
    assert pinned == {True, False}


def test_a_tap_on_the_map_picks_a_place_and_the_rear_arc_turns_once_it_is_played(party):
    classroom = new_classroom(find_lesson("13"))
    pupil = Pupil(classroom)
    go_to(classroom, 3)
    student = Student(party, classroom)
    join(student.phone)
    student.shows("ballot", "rear arc")
    seen = student.page.get_by_role("img", name="A map")
    expect(seen).to_have_accessible_name(re.compile("Alongside: Close. On its tail: Close, in its rear arc"))
    assert student.page.evaluate("document.documentElement.scrollHeight") == SMALL[1]
    student.phone.tap("Choose first")
    expect(student.phone.button("Alongside")).to_be_focused()
    student.page.locator(".pin", has_text="B").tap()
    expect(student.phone.button("On its tail")).to_have_attribute("aria-pressed", "true")
    student.sends("Send your vote")
    assert pupil.state["scene"]["chart"]["rear_arc"] == pytest.approx([300, 420])
    hint = teach(classroom, "next", "next").card.hint
    student.shows("played", "top vote falls short", hint)
    assert hint
    assert pupil.state["scene"]["chart"]["rear_arc"] == pytest.approx([138, 258], abs=1)


def test_a_move_has_its_reach_and_its_goal_and_a_pool_its_dice():
    classroom = new_classroom(find_lesson("12"))
    pupil = Pupil(classroom)
    teach(classroom)
    scene = pupil.state["scene"]
    assert [each["radius"] for each in scene["chart"]["reaches"]] == [900, 1200, 1500, 1800]
    assert (scene["chart"]["goal"], scene["pool"]["dice"]) == ([1500, 0], 9)


def test_a_hull_that_was_voted_for_is_pictured_once_it_is_played(tmp_path):
    path = tmp_path / "hulls.yaml"
    goals = "goals: [{say: Hull, figure: first.hull, best: most}]"
    path.write_text(f"steps:\n  - challenge: Choose.\n    {goals}\n    controls: [first.size]\n    reveal: So.\n")
    classroom = new_classroom(path)
    pupil, pictures = Pupil(classroom), lesson_pictures(classroom.session.lesson)
    teach(classroom)
    opening = pupil.state["scene"]["ships"]
    pupil.vote(picks=[0])
    teach(classroom)
    assert pupil.state["scene"]["ships"] == opening
    teach(classroom)
    played = pupil.state["scene"]["ships"]
    before, after = (pictures[ships[0]["picture"].removeprefix("pictures/")] for ships in (opening, played))
    assert before != after
    assert played[1] == opening[1]
