"""A whole lesson through the real command: three phones and the teacher's page in Chromium, and 57 bots."""

import csv
import json
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from game.lessons.reports.keeping import read_report
from game.table.server.running import Server
from tests.classroom.bots import Crowd
from tests.classroom.marking import check_nothing_was_told_early, check_report
from tests.classroom.phones import join
from tests.classroom.pupils import new_classroom, quick_lesson, teach
from tests.table.browser import SMALL, Party
from tests.table.lines import LOOPBACK, QUICK, Network
from tests.table.mishaps import HostProcess


class Tapper:
    """A student with a browser, who notes what they tap and every frame that they are sent."""

    def __init__(self, party, url, name):
        self.name, self.votes, self.rolls, self.frames = name, {}, Counter(), []
        self.phone = party.phone()
        self.phone.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text))
        )
        self.phone.page.goto(url)
        join(self.phone, name)

    def choose(self, when, *options):
        for words in options:
            self.phone.tap(f": {words}")
            self.phone.page.wait_for_selector(f"[aria-pressed=true][aria-label$=': {words}']")
        self.has_voted(when, options[-1])

    def type(self, when, typed):
        self.phone.page.get_by_label("Your answer").fill(typed)
        self.phone.tap("Send")
        self.has_voted(when, f"{typed}%")

    def vote(self, when, band, dice):
        for label, name in ("Distance", band), ("Leadership dice", dice):
            self.phone.page.get_by_role("group", name=label).get_by_role("button", name=name, exact=True).tap()
        self.phone.tap("Send your vote")
        self.has_voted(when, f"Distance: {band} · Leadership dice: {dice}")

    def has_voted(self, when, words):
        self.phone.sees("Your answer is in")
        self.votes[when] = words

    def roll(self, step, left):
        self.phone.tap("Roll", exact=True)
        self.phone.sees(f"{left} rolls left")
        self.rolls[step] += 1


def test_sixty_students_lose_nothing_to_bad_wifi_sleep_or_a_killed_host(tmp_path):
    def go(button, moment):
        teacher.tap(button, exact=True)
        crowd.settle(moment)

    lesson = quick_lesson(tmp_path)
    with (
        HostProcess(lesson, speed=None) as first,
        Party(size=SMALL) as party,
        Crowd(first.opened["url"], 0, mishaps=0.15) as crowd,
    ):
        teacher = party.phone(first.host_url)
        ada, bo, cy = tappers = [Tapper(party, first.url, name) for name in ("Ada", "=Bo()", "<b>Çy</b>")]
        sleeper, *_ = (crowd.add() for _ in range(56))
        crowd.settle("0")
        go("Start", "1.1.revealed")
        go("Next", "2.1.asking")
        ada.choose((2, 1), "30%", "83%")
        bo.choose((2, 1), "100%")
        teacher.sees("58 of 59 answered")
        go("Roll", "2.1.rolling")
        cy.roll(2, left=9)
        go("Reveal", "2.1.revealed")
        crowd.put_to_sleep(sleeper)
        teacher.tap("Next")
        ada.choose((3, 1), "Evade")

        first.process.kill()
        first.process.wait()
        lesson.write_text(
            lesson.read_text().replace("Evade, right: yes", "Evade").replace("Speech,", "Speech, right: yes,")
        )
        bo.phone.tap(": Speech")
        with HostProcess(lesson, port=first.port, speed=None) as second:
            assert second.opened == first.opened | {"resumed": True}
            bo.has_voted((3, 1), "Speech")
            latecomer = crowd.add("Late")
            crowd.settle("3.1.asking")
            go("Show votes", "3.1.counted")
            go("Vote again", "3.2.asking")
            sleeper.asleep = False
            bo.choose((3, 2), "Evade")
            crowd.settle("3.2.asking")
            go("Show votes", "3.2.counted")
            go("Reveal", "3.2.revealed")
            bo.phone.sees("An Evade's successes come off")
            go("Next", "4.1.asking")
            cy.type((4, 1), "50")
            go("Show votes", "4.1.counted")
            go("Reveal", "4.1.revealed")
            go("Next", "5.1.rolling")
            ada.roll(5, left=3)
            go("Reveal", "5.1.revealed")
            go("Next", "6.1.asking")
            cy.vote((6, 1), "Close", "4")
            go("Show votes", "6.1.counted")
            go("Play it", "6.1.revealed")
            teacher.tap("Solution")
            teacher.sees("What meets it")
            go("Finish", "7")
            with teacher.page.expect_download() as download:
                teacher.page.get_by_role("link", name="Save the markbook").tap()
            markbook = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
            teacher.tap("Close the class")
            last = json.loads(second.process.stdout.readline())
            assert second.process.wait() == 0
        ada.phone.sees("Lesson over")

    students, (report, classroom) = [*tappers, *crowd.students], read_report(Path(last["report"]))
    check_report(report, students)
    assert (len(last["students"]), report.finished, classroom) == (60, True, None)
    assert [len(each.responses) for each in report.questions] == [58, 58, 58, 58, 58]
    assert [each.answer for each in report.questions if each.step == 3] == ["Evade", "Evade"]
    assert (min(latecomer.votes), (3, 1) in sleeper.votes, (3, 2) in sleeper.votes) == ((3, 1), False, True)
    mishaps = sum((each.tally for each in crowd.students), Counter())
    assert min(mishaps[each] for each in ("changed", "resent", "dropped", "repeated")) > 10
    assert min(check_nothing_was_told_early(each.frames) for each in students) >= 8
    assert not any("Ada" in frame for each in students[1:] for frame in each.frames)
    assert {"Ada", "'=Bo()", "Late"} <= {cell for row in markbook for cell in row}
    assert urlsplit(teacher.page.url).path == urlsplit(first.url).path, "a projector would show the teacher's token"


OTHER_ANSWERS = {
    "right: first.successes at least 1": "right: 30%",
    "That is the chance for one die.": "Other feedback.",
    "Evade, right: yes": "Evade",
    "{say: Speech, why: A Speech counters nothing.}": "{say: Speech, right: yes}",
    "answer: first.successes at least 2": "answer: first.successes at least 3",
    "within: 5%": "within: 1%",
    'reveal: "It deals': 'reveal: "It does',
    "figure: first.no_successes": "figure: first.any_success",
}


def frames_of(lesson):
    """All that a student and the teacher are sent, by moment, while the student gives the same answers."""
    classroom, network, heard = new_classroom(lesson), Network(), {}
    classroom.roster.code = "KTRW"
    server = Server(classroom, LOOPBACK, 0, bounds=QUICK)
    try:
        teacher, student = (network.join(server.url_at(LOOPBACK), token=each) for each in (classroom.host_token, ""))
        student.do("enrol", name="Maya")
        while (step := teach(classroom)) is not None:
            moment = classroom.overview.moment
            for line in (student, teacher):
                line.heard.clear()
                line.until(lambda state, moment=moment: state["moment"] == moment)
                del line.heard[:-1]
            if step.phase == "rolling":
                student.do("roll", moment=moment, times=3)
            elif step.phase == "asking":
                given = (
                    {"picks": [0, 4]} if step.card.ballot else {"number": "50"} if step.card.target else {"option": 1}
                )
                student.do("vote", moment=moment, **given)
            heard[moment] = [*student.heard, teacher.heard[0]]
    finally:
        network.close()
        server.stop()
    return heard


def test_two_lessons_that_differ_only_in_their_answers_send_the_same_frames_until_each_reveal(write, tmp_path):
    text = (lesson := quick_lesson(tmp_path)).read_text()
    for answer, other in OTHER_ANSWERS.items():
        assert answer in text
        text = text.replace(answer, other)
    one, other = frames_of(lesson), frames_of(write(text))
    differ = [moment for moment in one if one[moment] != other[moment]]
    assert (len(one), differ) == (15, [f"{step}.1.revealed" for step in range(2, 7)])
