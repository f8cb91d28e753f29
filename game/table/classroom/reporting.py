"""A class's report, made from its votes and rolls."""

from typing import TypeVar

from game.lessons.reports.report import Learner, Question, Report, Response, Rolls, response_to
from game.table.classroom.deck import Prepared
from game.table.classroom.session import Session
from game.table.classroom.sheet import Given

T = TypeVar("T")


def response_of(prepared: Prepared, given: Given) -> Response:
    ballot = prepared.card.ballot
    if not isinstance(given, tuple):
        return response_to(prepared.card, given)
    assert ballot
    return Response(given=ballot.words(given), right=given in prepared.winning, why=prepared.misses.get(given, ""))


def answer_of(prepared: Prepared) -> str:
    ballot = prepared.card.ballot
    return ballot.words(min(prepared.winning)) if ballot and prepared.winning else prepared.card.answer


def _saved(session: Session, place: int) -> tuple[list[Question], list[Rolls]]:
    """Nobody can answer a step while it is being worked out again, though a student may have been removed."""
    if not (saved := session.saved):
        return [], []

    def still_here(given: dict[int, T]) -> dict[int, T]:
        return {student: each for student, each in given.items() if student in session.roster.people}

    questions = (each.model_copy(update={"responses": still_here(each.responses)}) for each in saved.questions)
    rolls = (each.model_copy(update={"values": still_here(each.values)}) for each in saved.experiments)
    return (
        [each for each in questions if each.step == place + 1 and each.responses],
        [each for each in rolls if each.step == place + 1 and each.values],
    )


def _is_unrevealed(session: Session, place: int) -> bool:
    """A challenge may be put again for as long as the class stays on it."""
    is_challenge = bool(session.lesson.steps[place].goals)
    return session.sheets[place].phase != "revealed" or (is_challenge and place == session.place)


def report_of(session: Session) -> Report:
    """It leaves out a vote that nobody took part in, and an experiment in which nobody rolled."""
    questions, experiments = list[Question](), list[Rolls]()
    for place, sheet in sorted(session.sheets.items()):
        if not (prepared := session.deck.ready(place)):
            saved_questions, saved_rolls = _saved(session, place)
            questions, experiments = questions + saved_questions, experiments + saved_rolls
            continue
        for vote, votes in enumerate(filter(None, sheet.votes), 1):
            marked = {given: response_of(prepared, given) for given in set(votes.values())}
            responses = {student: marked[given] for student, given in votes.items()}
            questions.append(Question.of(place, vote, prepared.card, answer_of(prepared), responses))
        if (apparatus := prepared.card.apparatus) and sheet.rolls:
            values = {student: tuple(rolls) for student, rolls in sheet.rolls.items()}
            experiments.append(Rolls.of(place, apparatus, values))
    scenario = session.lesson.scenario
    return Report(
        title=scenario.title,
        rules=scenario.rules.name,
        began=session.began,
        steps=len(session.lesson.steps),
        finished=session.finished,
        learners=tuple(Learner(id=each.id, name=each.called) for each in session.roster.students),
        questions=tuple(questions),
        experiments=tuple(experiments),
        unrevealed=tuple(place + 1 for place in sorted(session.sheets) if _is_unrevealed(session, place)),
    )
