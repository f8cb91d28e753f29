"""Students in a `Classroom`, with no server between."""

import json
from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.rules.dice import Dice
from game.table.classroom import messages as m
from game.table.classroom.classroom import Classroom
from game.table.classroom.session import Session
from game.table.messages import PROTOCOL, Hello

EVERY_KIND = Path(__file__).parent.parent / "lessons" / "every-kind.yaml"
TELL, EXPERIMENT, CHOICE, NUMBER, VOLLEYS, CHALLENGE = range(6)


def quick_lesson(folder):
    """`EVERY_KIND`, with the same ballot, but a challenge that has far fewer settings to search."""
    path, text = folder / "lesson.yaml", EVERY_KIND.read_text(encoding="utf-8")
    path.write_text(
        text.replace("controls: [distance,", "controls: [{dial: range, label: Distance},"), encoding="utf-8"
    )
    return path


def settled(classroom):
    classroom.session.deck.wait()
    classroom.act(m.Lock(locked=classroom.roster.locked))
    return classroom


@cache
def _every_kind():
    lesson = load_lesson(EVERY_KIND)
    return lesson, [Workings(lesson.scenario, step) for step in lesson.steps]


def new_classroom(lesson=None, seed=1):
    """Classes that name no lesson take `EVERY_KIND`, and share the figures that have been worked out for it."""
    if lesson:
        return settled(Classroom(Session(load_lesson(lesson), Dice(seed))))
    lesson, workings = _every_kind()
    with patch("game.table.classroom.deck.Workings", side_effect=workings):
        return settled(Classroom(Session(lesson, Dice(seed))))


def teach(classroom, *acts):
    for act in acts or ["next"]:
        classroom.act(m.Teach(do=act, moment=classroom.overview.moment))
        settled(classroom)
    return classroom.overview.step


def go_to(classroom, place):
    while classroom.overview.place < place:
        teach(classroom)
    return classroom.overview.step


class Pupil:
    def __init__(self, classroom, name=""):
        self.classroom, self.person = classroom, classroom.arrive(Hello(protocol=PROTOCOL))
        if name is not None:
            self.send("enrol", name=name)

    @property
    def state(self):
        return json.loads(self.classroom.state(self.person))

    def send(self, kind, **fields):
        text = json.dumps({"type": kind, "id": self.person.last_id + 1, **fields})
        self.classroom.receive(self.person, self.classroom.read(text))

    def vote(self, **fields):
        self.send("vote", moment=self.classroom.overview.moment, **fields)

    def roll(self, times=1):
        self.send("roll", moment=self.classroom.overview.moment, times=times)
