"""`report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Json, not_yaml, print_json
from game.cli.outputs import checked_outputs, writing
from game.errors import UserError
from game.text import printable

if TYPE_CHECKING:
    from game.lessons.reports.findings import Findings

File = Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A report's file; by default, the latest.")]
Csv = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", callback=not_yaml, help="Also write a markbook, as CSV.")
]
Out = Annotated[Path | None, typer.Option("--out", metavar="FILE.html", help="Also write a page to print.")]
NoNames = Annotated[bool, typer.Option("--no-names", help="Leave the students' names out of everything.")]


def report(file: File = None, csv: Csv = None, out: Out = None, no_names: NoNames = False, json: Json = False) -> None:
    """Say who answered what in a lesson, and which ideas were missed."""
    from game.lessons.reports import exports, keeping, wording
    from game.lessons.reports.findings import findings_of
    from game.lessons.reports.names import arranged

    if not (path := file or next(iter(keeping.report_paths()), None)):
        raise UserError(f"There is no report yet in {keeping.reports_folder()}. To make one, host or take a lesson.")
    found = findings_of(arranged(keeping.read_report(path).report, not no_names))
    outputs = {suffix: each for suffix, each in ((exports.CSV, csv), (exports.PAGE, out)) if each}
    with checked_outputs({"--csv": csv, "--out": out}):
        if out and out.suffix.lower() not in (".html", ".htm"):
            raise UserError(f"--out {out}: the page is HTML, so its name must end in .html")
        if kept := next(filter(keeping.is_report, outputs.values()), None):
            raise UserError(f"{kept} is another report, and would be replaced; give the output another name")
        for suffix, each in outputs.items():
            with writing(each) as written:
                written.write(exports.WRITERS[suffix](found))
        if json:
            print_json({"file": str(path), **exports.as_data(found)})
            return
        print(wording.summary(found))
        _print_scores(found)
        print(printable("\n".join([f"\nRead from {path}", *(f"Wrote {each}" for each in outputs.values())])))


def _print_scores(found: "Findings") -> None:
    from game.lessons.reports.wording import out_of

    if found.right.of and not found.report.alone:
        print("\nStudents")
        for learner, right in found.scores:
            print(f"  {right!s:>4}  {out_of(right):>8}  {learner.name}")
