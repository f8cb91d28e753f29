"""The Learn screen: the stock courses, progress, and a teacher's own files as they change."""

import json
from pathlib import Path

import pytest

from game.lessons.library import Library
from game.lessons.own_folder import FIRST_LESSON, lessons_folder
from game.storage.folders import exports_folder, home, made
from game.storage.profile import Progress
from game.ui import destinations as to
from game.ui.kit.scaling import SMALLEST_WINDOW
from tests.ui.classes import answer, go_on, join, settled
from tests.ui.hosting import ADAPTERS
from tests.ui.scenes.lesson_chart import finds, put

QUIZ = "title: {}\nsteps:\n  - ask: Which?\n    options: [One, Two]\n    right: B\n"


def shows(game, words):
    return finds(game, lambda: words in game.text)


def chosen(game):
    return game.screen.atlas.chosen.listing.key


def test_the_arrows_follow_the_route_and_a_second_click_opens_a_lesson(game):
    game.click("learn")
    route = [chosen(game.press(key)) for key in ("left", "right", "right", "down", "right", "right", "down", "up")]
    assert route[:3] == ["first-battle", "range-bands", "best-range"]
    assert route[3:] == ["counters", "extra-dice", "consoles", "cadet", "consoles"]
    assert "RANGE · LESSON 1" in game.click("range-bands").text
    assert game.click("range-bands").screen.reached_by == to.Lesson("range-bands")


def test_a_lesson_finished_in_an_earlier_release_is_still_done(open_game):
    steps = {"first-battle": 1, "range-bands": 3, "dice": 3, "/gone/mine.yaml": 2}
    (made(home()) / "progress.json").write_text(json.dumps(Progress.FORMAT.header | {"version": 1, "steps": steps}))
    game = open_game().click("learn")
    assert "Range bands done, 2 new steps" in game.text
    assert "chance die 3 of 6" in game.text
    assert chosen(game) == "best-range"
    game.window.progress.save()
    assert (Progress.load()[0].steps, Progress.load()[0].finished) == (steps, ["range-bands"])


def test_a_first_lesson_is_made_and_followed_through_a_fault_and_its_mending(game):
    path = lessons_folder() / "my-first-lesson.yaml"
    assert path.name in "".join(game.click("learn", "your lessons").press("return").text.split())
    shows(game.press("return"), "MY FIRST LESSON")
    path.write_text(FIRST_LESSON.read_text().replace("right: B", "rihgt: B"))
    assert "Line 13 of my-first-lesson.yaml rihgt: B Step 1, rihgt" in shows(game, "1 fault").text
    path.write_text(QUIZ.format("Mended").replace("One", "two"))
    assert "Line 4" in shows(game, "option B: reads the same as option A").text
    assert game.press("return").screen.reached_by == to.Lesson(str(path))
    path.unlink()
    finds(game.press("escape"), lambda: "Mended" not in game.text)


def test_a_file_that_a_lesson_names_is_watched_and_is_no_lesson_itself():
    put("duel", "sides: [{squadrons: [{ship: gun.yaml}]}, {squadrons: [{ship: talon}]}]\nsteps: [{tell: Look.}]")
    library = Library(None, [])
    assert "no such file" in library.look().loose[0].faults[0].fault.problem
    for name in ("Gun", "Renamed"):
        put("gun", f"{{name: {name}, size: small}}")
        (lesson,) = library.look().loose
        assert lesson.scenario.sides[0].squadrons[0].design.name == name
    assert library.look() is None


def test_a_course_stands_without_a_missing_lesson_and_leads_on_to_its_next(game):
    first, course = put("first", QUIZ.format("First")), put("week", "title: Week 1\nlessons: [first, later, 3]")
    shows(game.drop(course), "Line 2 of week.yaml")
    later = put("later", QUIZ.format("Later"))
    shows(game, "1 OF 3 · WEEK 1").press("return")
    assert game.screen.reached_by == to.Lesson(str(first), None, str(course))
    game.sees("Two").press("b", "return").sees("Next lesson".upper()).press("return")
    assert game.screen.reached_by == to.Lesson(str(later), None, str(course))
    assert "2 OF 3 · WEEK 1" in game.press("escape").text


def test_a_dropped_lesson_can_be_added_where_it_is_and_taken_off_again(open_game, write):
    path = write(QUIZ.format("Visitor"))
    game = open_game().click("learn").drop(path).press("escape")
    shows(shows(game, "OPENED FROM ELSEWHERE").click("add to your lessons"), "Take off the list")
    again = shows(open_game().click("learn", "your lessons"), "Visitor").click(str(path), "take off the list")
    finds(again, lambda: "Visitor" not in again.text)
    assert path.exists()


def test_two_hundred_lessons_are_paged_in_order_and_fit_the_smallest_window(open_game):
    for number in range(200):
        put(f"quiz {number}", "steps: [{tell: Look.}]" if number == 199 else "{")
    game = open_game(SMALLEST_WINDOW).with_text_size(125).click("learn").press("page down")
    assert shows(game, "Your lessons · 200").layout_faults() == []
    assert Path(chosen(game.press("right", "right", "right"))).stem == "quiz 2"
    assert "Page 12 of 12" in game.press(*["page down"] * 12).text
    assert Path(chosen(game.press("right", "right", "right"))).stem == "quiz 199"


def test_a_worksheet_and_its_key_are_saved_for_the_chosen_lesson(game):
    put("quiz", QUIZ.format("On paper"))
    shows(game.click("learn", "your lessons"), "On paper").press("right", "x").sees("on-paper-worksheet-key.html")
    assert "Which?" in (exports_folder() / "on-paper-worksheet.html").read_text(encoding="utf-8")
    assert "If nothing opens" in game.click("open the page").text


@pytest.mark.parametrize("course", ["guns-and-hulls", "own"])
def test_learn_opens_at_a_course(course, game, rangeband, monkeypatch):
    put("own", "lessons: [7]")
    monkeypatch.setattr("game.ui.launch.run_window", lambda learn, **_: game.window.go(learn))
    assert rangeband("learn", course).code == 0
    assert bool(finds(game, lambda: chosen(game) == "size-factor").screen.atlas.chosen.course) == (course == "own")


def test_a_teacher_goes_from_the_host_screen_to_a_class_and_is_offered_it_again(game, monkeypatch):
    monkeypatch.setattr("game.table.door.addresses", lambda *_: ADAPTERS[:1])
    put("quiz", QUIZ.format("Aloud"))
    assert chosen(game.click("host", "host a class")) == "range-bands"
    pupils = join(settled(shows(game.press("page down"), "Aloud").press("right", "return")), 2)
    answer(go_on(game), pupils).window.back()
    game.sees("AN UNFINISHED CLASS Aloud Step 1 of 1 · 2 students").click("take it up")
    assert settled(game).screen.lectern.overview.place == 0
    game.window.back()
    assert game.frame().click("reports").screen.reached_by == to.Reports()
