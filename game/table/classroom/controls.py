"""What is sent to whoever moves the lesson on. A teacher's page may be on a projector, so it gets no answer early."""

from typing import NamedTuple

from game.lessons.reports import wording
from game.lessons.reports.findings import findings_of
from game.lessons.reports.keeping import report_stem
from game.lessons.workings import Amount
from game.table import qr
from game.table.classroom.overview import Overview, StepView
from game.table.classroom.reporting import report_of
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
    return {
        **lead_part(overview),
        **hosted._asdict(),
        "qr": qr.rows(hosted.url) if hosted.url else [],
        "students": [each._asdict() | {"answered": each.id in answered} for each in overview.pupils],
        "step": _step(overview.step) if overview.step else None,
        "plots": [] if hosted.has_window else _plots(session, overview.step),
        "report": _report(session) if overview.place == overview.steps else None,
    }


def _step(view: StepView) -> Json:
    """What a student's phone has no room for."""
    apparatus, before = view.card.apparatus, {each.given: each.votes for each in view.earlier}
    bars = apparatus.bars if apparatus and view.phase == "revealed" else ()
    return {
        "counts": [{"why": each.why, "before": before.get(each.given, 0) if before else None} for each in view.counts],
        "rolled_out": view.rolled_out,
        "exact": [str(Amount(each.chance, "chance")) for each in bars],
    }


def _plots(session: Session, view: StepView | None) -> list[Json]:
    """A challenge's would tell its answer, so they wait until it is met. An experiment has its pile."""
    if not view or view.phase != "revealed" or view.card.apparatus:
        return []
    if view.card.ballot and not (view.played and view.played.met):
        return []
    return [each._asdict() for each in session.deck.plots(session.place, view.played.setting if view.played else ())]


def _report(session: Session) -> Json:
    """It names nobody."""
    found = findings_of(report_of(session))
    ideas = [
        {
            "name": each.name,
            "steps": wording.steps_of(each),
            "right": str(each.right),
            "share": each.right.value,
            "missed": each.missed,
            "mistake": wording.mistake_and_why(each.questions[0], alone=False) * each.missed,
        }
        for each in found.ideas
    ]
    return {
        "name": report_stem(found.report),
        "headline": wording.headline(found),
        "verdict": wording.verdict(found),
        "ideas": ideas,
    }
