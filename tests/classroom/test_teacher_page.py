"""The teacher's page, and the bar of a student who leads, in Chromium."""

import json

from playwright.sync_api import expect

from game.lessons.loading import load_lesson
from game.rules.dice import Dice
from game.table.classroom.classroom import Classroom
from game.table.classroom.session import Session
from tests.classroom.phones import ServedClass, join
from tests.classroom.pupils import NUMBER, Pupil, go_to, new_classroom, quick_lesson, settled, teach
from tests.table.browser import ADDRESS, LAPTOP, Party


def test_a_student_leads_until_the_teacher_comes_who_runs_the_room_by_touch_and_keyboard(tmp_path):
    classroom = settled(Classroom(Session(load_lesson(quick_lesson(tmp_path)), Dice(1)), has_window=False))
    with Party() as party:
        served = ServedClass(party, classroom)
        first = join(served.phone(), "First")
        maya, rude = Pupil(classroom, "Maya"), Pupil(classroom, "<img src=x>" + "W" * 13)
        first.tap("Start")
        first.is_on("tell")

        teacher = party.phone(served.server.host_url_at(ADDRESS), size=(1024, 640))
        expect(first.button("Next")).to_have_count(0)
        assert classroom.host_token not in teacher.page.url
        teacher.page.reload()
        teacher.sees("Your gunner rolls")
        teacher.page.keyboard.press("PageDown")
        teacher.sees("0 of 3 answered")
        for pupil, option in (maya, 2), (rude, 0):
            pupil.vote(option=option)
        teacher.tap("Students")
        expect(teacher.button("Maya, answered")).to_be_visible()
        teacher.tap("Lock the class")
        teacher.tap(rude.person.name)
        teacher.tap("Remove from the class")
        teacher.sees("1 of 2 answered")
        assert teacher.faults_at_each_size() == []
        teacher.tap("Close")
        teacher.tap("Roll")
        expect(teacher.button("Reveal")).to_be_visible()
        maya.roll(10)
        teacher.sees("10 rolls of 5 dice")
        expect(teacher.page.locator(".correct, .exact")).to_have_count(0)
        teacher.tap("Reveal")
        expect(teacher.page.locator(".correct")).to_contain_text("83%")
        assert teacher.faults_at_each_size() == []
        teacher.page.keyboard.press("ArrowLeft")
        first.is_on("tell")
        teacher.resize(LAPTOP)
        go_to(classroom, NUMBER)
        teach(classroom)
        assert json.loads(classroom.state(classroom.roster.teacher))["teacher"]["plots"] == []
        teach(classroom)
        expect(teacher.page.locator(".plot").first).to_be_visible()
    assert (classroom.overview.locked, [each.called for each in classroom.overview.pupils]) == (True, ["First", "Maya"])


def test_a_map_is_drawn_after_a_step_that_had_none(tmp_path):
    ship = {"squadrons": [{"ship": {"name": "Lancer", "size": "medium", "weapons": {"beam": 60}}}]}
    steps = [{"tell": "Two ships."}, {"tell": "Their map.", "controls": ["first.at"]}]
    lesson = {"title": "Mixed", "sides": [{"name": name} | ship for name in ("Us", "Them")], "steps": steps}
    (path := tmp_path / "mixed.yaml").write_text(json.dumps(lesson), encoding="utf-8")
    classroom = new_classroom(path)
    teach(classroom)
    with Party() as party:
        teacher = party.phone(ServedClass(party, classroom).server.host_url_at(ADDRESS))
        teacher.sees("Two ships.")
        teacher.tap("Next")
        expect(teacher.page.get_by_role("img", name="A map")).to_be_visible()
