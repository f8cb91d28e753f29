"""Where a file that is dropped on the window leads."""

from pathlib import Path

from game.catalogue.files import check_file
from game.content.rulesets import stock_ruleset
from game.host.host import Host
from game.host.match import choose_seed
from game.host.playlist import Playlist
from game.lessons.courses import is_course
from game.lessons.reports.keeping import is_report
from game.missions.mission import Mission
from game.records.migrations import SAVE
from game.records.record import is_record, is_record_file, read_record
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.runs.files import RUN
from game.ui import destinations as to


def destination_of(path: Path) -> to.Destination:
    if path.is_dir():
        return to.SetOut(str(path.resolve()))
    if is_record(path, RUN):
        return to.SavedRun(path)
    if is_report(path):
        return to.Reports(path)
    if is_record(path, SAVE):
        return to.SavedBattle(path)
    if is_record_file(path):
        return to.Battle(read_record(path).host())
    if is_course(path):  # a fault in one of its lessons does not stop the rest
        return to.Learn(course=str(path.resolve()))
    _, content = check_file(path)
    if isinstance(content, Scenario):
        return to.Battle(Host(content, choose_seed(content)))
    if isinstance(content, Playlist):
        return to.Show(content)
    if isinstance(content, Design):
        return to.Shipyard(content, None if content.size else stock_ruleset("crew"))
    if isinstance(content, Ruleset):
        return to.Skirmish(content)
    return to.Mission(str(path.resolve())) if isinstance(content, Mission) else to.Lesson(str(path.resolve()))
