"""What is sent to whoever moves the lesson on. A teacher's page may be on a projector, so it gets no answer early."""

from typing import NamedTuple

from game.table.classroom.overview import Overview
from game.table.classroom.session import Session
from game.table.messages import Json


class Hosted(NamedTuple):
    url: str
    has_window: bool
    unsaved: str


def lead_part(overview: Overview) -> Json:
    return {"may": overview.may, "next": overview.next}


def teacher_part(session: Session, overview: Overview, hosted: Hosted) -> Json:
    sheet = session.sheet
    answered = () if not sheet else sheet.rolls if sheet.phase == "rolling" else sheet.votes[-1]
    students = [each._asdict() | {"answered": each.id in answered} for each in overview.pupils]
    return lead_part(overview) | hosted._asdict() | {"students": students}
