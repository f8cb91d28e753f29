"""A lesson in progress: where it has got to, and what students and the teacher may do there. It takes no lock."""

from datetime import datetime

from game import limits
from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.reports.report import Report
from game.lessons.typed import read_number
from game.rules.dice import Dice
from game.table.classroom import messages as m
from game.table.classroom.deck import Deck, Prepared
from game.table.classroom.overview import Overview, Pupil, StepView, step_view
from game.table.classroom.roster import Roster, Student
from game.table.classroom.sheet import Given, Sheet, phases_of
from game.table.refusal import RefusalError

LOBBY = -1


class Session:
    def __init__(self, lesson: Lesson, dice: Dice) -> None:
        self.lesson, self.dice, self.deck, self.roster = lesson, dice, Deck(lesson), Roster()
        self.began = datetime.now().replace(microsecond=0)
        self.place, self.finished = LOBBY, False
        """`finished` stays true if the teacher goes back from the end."""
        self.sheets: dict[int, Sheet] = {}
        """By place, for each step that has been opened."""
        self.earlier_lessons = 0
        """That these phones have had, so that no moment of theirs is one of this lesson's."""
        self.saved: Report | None = None
        """The report with which the class was taken up again."""

    @property
    def sheet(self) -> Sheet | None:
        return self.sheets.get(self.place)

    @property
    def moment(self) -> str:
        sheet = self.sheet
        moment = f"{self.place + 1}.{len(sheet.votes)}.{sheet.phase}" if sheet else str(self.place + 1)
        return f"{self.earlier_lessons}:{moment}" if self.earlier_lessons else moment

    def _step_view(self) -> StepView | None:
        prepared = self.deck.ready(self.place) if self.sheet else None
        return step_view(self.deck, self.place, prepared, self.sheet) if prepared and self.sheet else None

    def overview(self) -> Overview:
        view, students, voters = self._step_view(), self.roster.students, self.sheet.votes[-1] if self.sheet else {}
        return Overview(
            self.roster.code,
            tuple(Pupil(each.id, each.called, each.present) for each in students),
            self.roster.locked,
            self.place,
            len(self.lesson.steps),
            self.moment,
            view,
            self.deck.working(self.place) if self.sheet and not view else None,
            sum(each.present or each.id in voters for each in students),
            self._may(view),
            self._next_words(view),
        )

    def _may(self, view: StepView | None) -> tuple[str, ...]:
        unmet = bool(view and view.possible and view.played and view.played.verdicts and not view.played.met)
        # once the lesson has been finished, the phones have had its solutions
        undecided = bool(view and (view.phase == "counted" or (unmet and not self.finished)))
        allowed = {
            "next": self.place < len(self.lesson.steps) and bool(view or not self.sheet),
            "back": self.place > LOBBY,
            "again": undecided and bool(view and view.vote < limits.VOTES),
            "solve": unmet,
            "skip": bool(self.sheet and not view),
        }
        return tuple(what for what, may in allowed.items() if may)

    def _next_words(self, view: StepView | None) -> str:
        if self.place == LOBBY:
            return "Start"
        if not view or view.phase == "revealed":
            return "Finish" if self.place + 1 >= len(self.lesson.steps) else "Next"
        if view.phase == "asking":
            return "Roll" if view.card.apparatus else "Show votes"
        return "Play it" if view.card.ballot else "Reveal"

    def teach(self, act: m.Teach) -> None:
        if act.moment != self.moment:
            raise RefusalError("stale", "The lesson has moved on.")
        if act.do not in self._may(self._step_view()):
            raise RefusalError("not_now", "That cannot be done now.")
        sheet = self.sheet
        if sheet and act.do == "again":
            sheet.phase = "asking"
            sheet.votes.append({})
        elif sheet and act.do == "solve":
            sheet.solved = True
        elif sheet and act.do == "next" and sheet.phase != "revealed":
            phases = phases_of(self.lesson.steps[self.place])
            sheet.phase = phases[phases.index(sheet.phase) + 1]
        else:
            self._open(self.place + (-1 if act.do == "back" else 1))

    def _open(self, place: int) -> None:
        self.place, self.finished = place, self.finished or place == len(self.lesson.steps)
        self.deck.wanted = place
        if LOBBY < place < len(self.lesson.steps):
            self.sheets.setdefault(place, Sheet(phases_of(self.lesson.steps[place])[0]))

    def _open_for(self, student: Student, act: m.AtMoment, phase: str, what: str) -> tuple[Sheet, Prepared]:
        if not student.number:
            raise RefusalError("wrong_seat", "Join the class first.")
        if act.moment != self.moment:
            raise RefusalError("stale", f"The class had moved on, so that {what} was not counted.")
        sheet, prepared = self.sheet, self.deck.ready(self.place) if self.sheet else None
        if not sheet or not prepared or sheet.phase != phase:
            raise RefusalError("not_now", f"This is not the time for a {what}.")
        return sheet, prepared

    def vote(self, student: Student, act: m.Vote) -> None:
        sheet, prepared = self._open_for(student, act, "asking", "vote")
        sheet.votes[-1][student.id] = _given(prepared, act)

    def roll(self, student: Student, act: m.Roll) -> None:
        sheet, prepared = self._open_for(student, act, "rolling", "roll")
        apparatus, experiment = prepared.card.apparatus, self.lesson.steps[self.place].experiment
        assert apparatus
        assert experiment
        if not (times := min(act.times, experiment.rolls - len(sheet.rolls.get(student.id, ())))):
            raise RefusalError("illegal", "You have made all your rolls.")
        throws = [apparatus.throw(self.dice) for _ in range(times)]
        sheet.rolls.setdefault(student.id, []).extend(each.value for each in throws)
        sheet.last_throws[student.id] = throws[-1]

    def remove(self, number: int) -> None:
        """With all that they gave."""
        self.roster.remove(number)
        for sheet in self.sheets.values():
            sheet.forget(number)


def _given(prepared: Prepared, act: m.Vote) -> Given:
    card, fields = prepared.card, sum(each is not None for each in (act.option, act.number, act.picks))
    if fields == 1 and act.option is not None and act.option < len(card.options):
        return act.option
    if fields == 1 and act.picks is not None and card.ballot and card.ballot.allows(tuple(act.picks)):
        return tuple(act.picks)
    if fields == 1 and act.number is not None and card.target:
        try:
            return read_number(act.number, card.target.is_share)
        except UserError as error:
            raise RefusalError("illegal", str(error)) from None
    raise RefusalError("illegal", "That is not an answer to this step.")
