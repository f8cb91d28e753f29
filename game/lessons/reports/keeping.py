"""A report's file. While a class can be taken up again, its file also holds what that needs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game import limits
from game.content.document import read_bytes
from game.errors import UserError
from game.lessons.reports.report import Report
from game.records.record import is_record
from game.records.writing import as_json
from game.storage.files import replacing
from game.storage.folders import home, made, newest_first, slug, unused
from game.storage.formats import Format, NewerVersionError

REPORT = Format("report")


class NewerReportError(UserError):
    """Its file must be left as it is."""


class KeptReport(NamedTuple):
    report: Report
    classroom: Any = None


def reports_folder() -> Path:
    return home() / "reports"


def report_paths() -> list[Path]:
    """The latest first."""
    return newest_first(reports_folder(), "*.json")


def is_report(path: Path) -> bool:
    """Whether it says so near its start."""
    return is_record(path, REPORT)


def report_stem(report: Report) -> str:
    return f"{slug(report.title, 'lesson')}-{report.began:%Y-%m-%d-%H%M}"


def new_report_path(report: Report) -> Path:
    """It is claimed for this copy of the game. Raises `UserError`."""
    return unused(reports_folder(), report_stem(report), ".json")


def report_source(report: Report, classroom: Any = None) -> bytes:
    return as_json(REPORT.header | {"report": report.model_dump(mode="json"), "classroom": classroom})


def write_report(path: Path, report: Report, classroom: Any = None) -> None:
    """It holds students' names, so only its owner may open the folder. Raises `UserError`."""
    if made(path.parent) == reports_folder():  # a class may be taken up from a file that is anywhere
        with suppress(OSError):
            path.parent.chmod(0o700)
    with replacing(path) as file:
        file.write(report_source(report, classroom))


def read_report(path: Path) -> KeptReport:
    """Raises `UserError`."""
    try:
        data = REPORT.upgraded(json.loads(read_bytes(path, limits.RECORD_BYTES)))
        return KeptReport(Report.model_validate(data.get("report")), data.get("classroom"))
    except NewerVersionError as error:
        raise NewerReportError(f"{path}: {error}.") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: this is not a report, or it is damaged.") from None


def delete_report(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path}: cannot be deleted: {error.strerror}") from None
