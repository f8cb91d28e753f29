import os
import threading

from game.lessons.reports import keeping
from game.lessons.reports.keeping import report_paths, reports_folder, write_report
from game.storage.folders import exports_folder
from game.table.classroom.unfinished import hold, let_go
from game.ui import destinations as to
from game.ui.learn.reports import reading
from tests.classroom.pupils import CHOICE, Pupil, go_to, new_classroom, teach
from tests.reports.classes import SAMPLE, alone, kept, largest, report, sample, vote


def opened(game, path=None):
    game.window.go(to.Reports(path))
    return game.settle()


def a_second_later(game):
    return game.frame(reading.LOOKS_EVERY).settle()


def test_the_debrief_leads_from_an_idea_to_its_votes_and_names_nobody_until_asked(game):
    game.drop(SAMPLE).settle()
    assert "51% of first answers were right 3 IDEAS TO REVISIT" in game.text
    assert "12 of 25 right, then 14 on voting again" in game.click("idea 1").text
    assert "of the rolls had at least 20 damage" in game.press("right").text
    assert "Anonymous 1" in game.press("3").text
    assert "Aiko" not in game.text
    assert "Aiko 1 of 4 30% Evade" in game.press("n").text
    assert "Aiko" not in game.click("names").text
    assert "Which order counters an Attack?" in game.click("step 3").text


def test_every_student_can_be_scrolled_to(game):
    opened(game, kept(largest(long=False))).press("3", "n")
    assert "<b>{x}</b> 100%" in game.text
    assert "–60 of 60 students" in game.press("end").text
    assert "船長" in game.text
    assert " 5–" in game.press("home", "down").wheel("grid", -1).text
    assert "–60 of 60" in game.drag("scrollbar", (0, 9999)).text


def test_a_file_is_saved_with_or_without_names_and_can_be_opened(game, opened_in_a_browser):
    opened(game, SAMPLE).press("c").click("without names").settle()
    assert "five-dice-2026-03-04-0905-no-names.csv" in game.text
    game.press("escape", "p", "return").settle().click("open the page")
    markbook, page = sorted(exports_folder().iterdir())
    assert opened_in_a_browser.get(timeout=30) == page.as_uri()
    assert ["Chloé" in each.read_text("utf-8") for each in (markbook, page)] == [False, True]


def test_a_file_that_cannot_be_saved_is_told_and_the_report_stays(game, write):
    write("", "documents")
    assert "cannot be made" in opened(game, kept(alone())).press("c").settle().text
    assert "3 of 4 right at the first try" in game.press("return").text


def test_it_follows_an_open_class_and_offers_to_take_it_up_once_it_has_closed(game, monkeypatch):
    write_report(path := kept(report()), report(finished=False), classroom={})
    hold(path)
    assert "The class is still open" in opened(game, path).press("2", "3", "t").text
    write_report(path, report(vote(1, "AAB"), finished=False), classroom={})
    assert "67% of first answers" in a_second_later(game).text
    assert "Delete" not in opened(game).text
    let_go(path)
    game.press("escape")
    monkeypatch.setattr(game.window, "go_instead", (gone := []).append)
    a_second_later(game).click("take up")
    assert gone == [to.HostedLesson("Five dice", kept=path)]
    path.unlink()
    assert "Its file cannot be read now" in a_second_later(game).text
    assert "67% of first answers" in game.text


def test_an_open_class_is_not_shown_a_step_before_it_is_revealed(game):
    classroom = new_classroom()
    pupil, path = Pupil(classroom), kept(report())
    go_to(classroom, CHOICE)
    pupil.vote(option=0)
    write_report(path, classroom.report(), classroom={})
    hold(path)
    assert "There are no marks yet" in opened(game, path).press("2").text
    let_go(path)
    assert "It is the Attack that spoils a Maneuver" in a_second_later(game).text
    teach(classroom, "next", "next")
    assert classroom.report().as_revealed().questions


def test_the_wall_tells_of_bad_files_and_deletes_only_when_told_twice(game):
    assert "No reports yet" in opened(game).text
    good, bad = kept(sample()), {"cut.json": "{", "later.json": '{"format": "rangeband-report", "version": 9}'}
    for name, text in bad.items():
        (reports_folder() / name).write_text(text)
    for words in ("or it is damaged", "written by a later Rangeband", "Revisit: At least one success"):
        assert words in a_second_later(game).text
    assert [bool(game.window.controls.find(f"delete {name}")) for name in bad] == [True, False]
    assert "CANNOT BE READ" in game.click("card 0").settle().text
    game.press("escape").click(f"delete {good.name}").press("return")
    assert good.exists()
    game.click(f"delete {good.name}", "delete it").settle()
    assert "FIVE DICE" not in game.text
    assert {path.name: path.read_text() for path in report_paths()} == bad


def test_the_wall_reads_only_its_page_latest_first_and_never_in_a_frame(game, monkeypatch):
    for number in range(14):
        os.utime(kept(report(title=f"Class {number}")), (number, number))
    threads = []

    def read_report(path):
        threads.append(threading.current_thread())
        return keeping.read_report(path)

    monkeypatch.setattr(reading, "read_report", read_report)
    assert opened(game).text.index("CLASS 13") < game.text.index("CLASS 2")
    assert len(threads) == 12
    assert "CLASS 0 4 Mar 2026" in game.press("page down").settle().text
    assert (len(threads), threading.main_thread() in threads) == (14, False)
