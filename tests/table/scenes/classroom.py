"""A student's phone, through a whole lesson."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game import limits
from game.lessons.loading import find_lesson
from game.table.classroom.messages import Lock
from game.table.messages import Remove
from tests.classroom.longest import longest_lesson
from tests.classroom.phones import ServedClass, join, page_at
from tests.classroom.pupils import Pupil, go_to, new_classroom, teach


def scene_class(party):
    classroom = new_classroom()
    others = [Pupil(classroom) for _ in range(24)]
    phone = ServedClass(party, classroom).phone()

    def on(page, *acts):
        teach(classroom, *acts)
        phone.is_on(page)
        return phone

    yield "01-join", phone
    yield "02-lobby", join(phone, "Maya")
    yield "03-tell", on("tell")
    on("choose")
    for place, each in enumerate(others[:18]):
        each.vote(option=place * 3 % 7 % 4)
    phone.sees("18 of 25")
    yield "04-predict", phone
    phone.tap("83%")
    phone.sees("Your answer is in")
    yield "05-chosen", phone
    yield "06-unrolled", on("rolling")
    for each in others:
        each.roll(10)
    for left in (9, 8, 7):
        phone.tap("Roll", exact=True)
        phone.sees(f"{left} rolls left")
    yield "07-rolled", phone
    phone.tap("Roll the rest")
    phone.sees("All rolled")
    yield "08-all-rolled", phone
    yield "09-right", on("reveal")
    yield "10-three", on("choose")
    for place, each in enumerate(others):
        each.vote(option=place % 5 % 3)
    phone.tap("Maneuver")
    phone.sees("Your answer is in")
    yield "11-counted", on("counted")
    yield "12-wrong", on("reveal")
    yield "13-number", on("number")
    phone.page.get_by_label("Your answer").fill("0.5")
    phone.tap("Send")
    phone.sees("That could mean")
    yield "14-refused", phone
    for place, each in enumerate(others):
        each.vote(number=str(30 + place * place % 11 * 5))
    yield "15-no-answer", on("reveal", "next", "next")
    on("rolling")
    for each in others:
        each.roll(4)
    phone.tap("Roll", exact=True)
    phone.sees("3 rolls left")
    yield "16-volley", phone
    yield "17-curve", on("reveal")
    yield "18-ballot", on("ballot")
    for picks in phone.page.locator(".picks").all():
        picks.get_by_role("button").first.tap()
    phone.tap("Send your vote")
    phone.sees("Your answer is in")
    yield "19-standings", on("counted")
    yield "20-unmet", on("played")
    yield "21-again", on("ballot", "again")
    for each in others:
        each.vote(picks=min(classroom.session.deck.ready(classroom.overview.place).winning))
    yield "22-met", on("played", "next", "next")
    yield "23-end", on("end")
    classroom.act(Remove(person=classroom.overview.pupils[-1].id))
    phone.sees("removed you")
    yield "24-removed", phone


def _each_page(party, lesson, name):
    """It gives the first answer that there is to every step."""
    classroom = new_classroom(lesson)
    other, phone = Pupil(classroom), ServedClass(party, classroom).phone()
    yield "join", phone
    yield "lobby", join(phone, name)
    while classroom.overview.place < classroom.overview.steps:
        step = teach(classroom)
        page = page_at(phone, classroom)
        if page == "choose":
            phone.tap("triangle")
        elif page == "number":
            phone.page.get_by_label("Your answer").fill("12")
            phone.tap("Send")
        elif page == "ballot":
            for picks in phone.page.locator(".picks").all():
                picks.get_by_role("button").last.tap()
            phone.tap("Send your vote")
        elif page == "rolling":
            other.roll(limits.ROLLS)
            phone.tap("Roll the rest")
            phone.sees("All rolled")
        if step and step.phase == "asking":
            phone.sees("Your answer is in")
        yield f"{classroom.overview.place + 1}-{page}", phone


def scene_longest_class(party):
    with TemporaryDirectory() as folder:
        yield from _each_page(party, longest_lesson(Path(folder)), "W" * limits.TYPED_NAME)


def scene_map_class(party):
    for number in ("11", "12", "13"):
        pages = _each_page(party, find_lesson(number), "Maya")
        yield from ((f"{number}-{step}", phone) for step, phone in pages)


def scene_mishaps_in_class(party):
    classroom = new_classroom(find_lesson("3"))
    served = ServedClass(party, classroom)
    for _ in range(59):
        Pupil(classroom)
    phone = join(served.phone())
    yield "1-sixty", phone
    phone.tap("Menu")
    yield "2-menu", phone
    phone.page.get_by_role("dialog").get_by_role("button", name="Change your name").tap()
    phone.page.get_by_label("Your name").fill("\u200b")
    phone.tap("Save the name")
    phone.sees("others can read")
    yield "3-bad-name", phone
    phone.tap("Back to the lesson")
    go_to(classroom, 3)
    phone.is_on("ballot")
    yield "4-slider", phone
    classroom.act(Lock(locked=True))
    yield "5-locked", served.phone()
    go_to(classroom, 4)
    phone.is_on("choose")
    served.server.stop(wait=True)
    phone.sees("The class has closed")
    yield "6-closed", phone
