"""What `host LESSON` prints."""

import sys
from pathlib import Path

from game.cli.options import print_json
from game.cli.outputs import writing
from game.cli.tables.lessons import ChosenClass
from game.cli.tables.telling import Crier
from game.lessons.reports import exports, wording
from game.lessons.reports.findings import findings_of
from game.lessons.reports.keeping import read_report, report_source
from game.lessons.reports.names import arranged
from game.lessons.reports.report import Report
from game.text import counted


class ClassTeller(Crier):
    noun, own_page = "class", "Teacher's page"

    def __init__(self, chosen: ChosenClass, json: bool, record: Path | None) -> None:
        super().__init__(json)
        self._chosen, self._record = chosen, record

    def advise(self, *lines: str) -> None:
        if not self._json:
            self.say(*lines)

    def opened(self, url: str, code: str, host_url: str) -> None:
        unfinished = self._chosen.unfinished
        self.invite(self._chosen.title, url, code, host_url, unfinished is not None)
        if (lesson := self._chosen.lesson) and lesson.borrowing:
            self.say(lesson.borrowing)
        if unfinished:
            _, report, kept = unfinished
            place = (
                "its start" if kept.place < 0 else f"step {kept.place + 1}" if kept.place < report.steps else "its end"
            )
            self.say(
                f"Took up the unfinished class {code} at {place}, with {counted(len(report.learners), 'student')} and "
                "the lesson as it was when the class began. `host LESSON --new` begins afresh."
            )
            if f":{kept.port}/" not in url:
                self.say(f"It is no longer on port {kept.port}, so phones must join again, under other names.")

    def ended(self, path: Path, report: Report | None = None, saved: bool = True) -> None:
        """With no `report` it is read from `path`, where there is nothing if nobody answered."""
        report = report or (read_report(path).report if path.exists() else None)
        if not report or not (report.questions or report.experiments):
            if self._json:
                print_json({"report": None})
            self.say("The class is closed. Nobody answered, so there is no report.")
            return
        found = findings_of(arranged(report, True))
        if self._json:
            print_json({"report": str(path) if saved and path.exists() else None, **exports.as_data(found)})
        else:
            self.say("", *wording.summary(found).splitlines(), "")
        if not saved:
            self.warn(f"{path} could not be written, so it lacks the last of these answers.")
        else:
            self.advise(
                f"The report is {path}", "`report --csv FILE --out FILE.html` makes a markbook and a page of it."
            )
        if saved and not report.finished:
            self.say("The lesson was not finished. `host --resume` takes the class up again.")
        sys.stdout.flush()
        if self._record:
            write = exports.WRITERS.get(self._record.suffix.lower())
            with writing(self._record) as file:
                file.write(write(found) if write else report_source(report))
