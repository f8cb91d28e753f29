"""The report of one student at the window, kept as they go. Its file is read and written on a thread."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import limits
from game.errors import UserError
from game.lessons.cards import Card
from game.lessons.experiments import Apparatus
from game.lessons.lesson import Lesson
from game.lessons.reports.keeping import new_report_path, read_report, report_paths, write_report
from game.lessons.reports.report import Learner, Question, Report, Response, Rolls

UNNAMED, _ONLY = "Student", 1
MOST_ROLLS = 20_000
"""Of one experiment, at one setting."""
LOOKED_THROUGH = 100
"""The latest reports, among which an unfinished one is sought."""
Changes = dict[str, object]

_worker = ThreadPoolExecutor(1, "notebook")


def _outline(lesson: Lesson) -> Changes:
    return {"title": lesson.scenario.title, "rules": lesson.scenario.rules.name, "steps": len(lesson.steps)}


def _is_same(first: Rolls, second: Rolls) -> bool:
    return first.model_copy(update={"values": second.values}) == second


class Notebook:
    """It continues this lesson's unfinished report, if there is one. It has no file until it has something to keep."""

    def __init__(self, lesson: Lesson) -> None:
        blank = {"finished": False, "alone": True, "learners": [Learner(id=_ONLY, name=UNNAMED)], "questions": ()}
        self.report = Report.model_validate(_outline(lesson) | blank | {"began": datetime.now().replace(microsecond=0)})
        self.path: Path | None = None
        self.problem = ""
        """Why the last change could not be saved. The next one tries again."""
        self._work = [_worker.submit(self._take_up, _outline(lesson))]

    def _take_up(self, outline: Changes) -> None:
        for path in report_paths()[:LOOKED_THROUGH]:
            with suppress(UserError):
                report = read_report(path).report
                if report.alone and report.model_dump(include=set(outline)) == outline:
                    if not report.finished and [each.id for each in report.learners] == [_ONLY]:
                        self.report, self.path = report, path
                    return

    def _change(self, changes: Callable[[Report], Changes]) -> None:
        def change() -> None:
            before = self.report
            self.report = report = before.model_copy(update=changes(before))
            if (report.questions or report.experiments) and (report != before or self.problem):
                try:
                    self.path = self.path or new_report_path(report)
                    write_report(self.path, report)
                    self.problem = ""
                except UserError as error:
                    self.problem = str(error)

        self._work = [*(each for each in self._work if not each.done() or each.exception()), _worker.submit(change)]

    def wait(self) -> None:
        """Until all that has been noted is in `report`, and in its file."""
        for work in self._work:
            work.result()

    def note_answer(self, place: int, card: Card, response: Response, answer: str) -> None:
        """Another answer to the same question is kept as a later vote. One to a reworded question starts afresh."""

        def changes(report: Report) -> Changes:
            others = [each for each in report.questions if each.step != place + 1]
            asked = Question.of(place, 1, card, answer, {_ONLY: response})
            votes = [
                each
                for each in report.questions
                if (each.step, each.text, each.options) == (asked.step, asked.text, asked.options)
            ][: limits.VOTES - 1]
            if not votes or votes[-1].responses != asked.responses:
                votes.append(asked.model_copy(update={"vote": len(votes) + 1}))
            return {"questions": tuple(sorted([*others, *votes], key=lambda each: each.step))}

        self._change(changes)

    def note_solution(self, place: int, answer: str) -> None:
        """Of a challenge that has been checked. It is empty if the rules leave none."""

        def solved(question: Question) -> Question:
            return question.model_copy(update={"answer": answer}) if question.step == place + 1 else question

        self._change(lambda report: {"questions": tuple(map(solved, report.questions))})

    def note_rolls(self, place: int, apparatus: Apparatus, values: Sequence[int]) -> None:
        def changes(report: Report) -> Changes:
            empty = Rolls.of(place, apparatus, {})
            earlier = next((each for each in report.experiments if _is_same(each, empty)), empty)
            rolls = Rolls.of(place, apparatus, {_ONLY: (*earlier.values.get(_ONLY, ()), *values)[:MOST_ROLLS]})
            others = [each for each in report.experiments if each is not earlier]
            return {"experiments": tuple(sorted([*others, rolls], key=lambda each: each.step))}

        self._change(changes)

    @property
    def name(self) -> str:
        """Empty if they have given none."""
        name = self.report.learners[0].name
        return "" if name == UNNAMED else name

    def sign(self, name: str) -> None:
        self._change(lambda _: {"learners": (Learner(id=_ONLY, name=name or UNNAMED),)})

    def finish(self) -> None:
        self._change(lambda _: {"finished": True})

    def follow(self, lesson: Lesson) -> None:
        """The lesson has been edited. What was said to steps that it no longer has is dropped."""

        def changes(report: Report) -> Changes:
            return _outline(lesson) | {
                "questions": tuple(each for each in report.questions if each.step <= len(lesson.steps)),
                "experiments": tuple(each for each in report.experiments if each.step <= len(lesson.steps)),
            }

        self._change(changes)
