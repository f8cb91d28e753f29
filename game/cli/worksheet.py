"""`worksheet`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Json, Rules, print_json
from game.cli.outputs import checked_outputs, writing
from game.errors import UserError
from game.text import printable

LessonName = Annotated[str, typer.Argument(metavar="LESSON", help="A stock lesson's name or number, or a file.")]
Out = Annotated[
    Path, typer.Option("--out", metavar="FILE.html", help="The sheet. Its key goes beside it, as FILE-key.html.")
]


def worksheet(lesson: LessonName, out: Out, rules: Rules = None, json: Json = False) -> None:
    """Write a lesson as a page to print, and its answer key. Needs no display."""
    from game.cli.terminal import progress_bar
    from game.content.loading import load_ruleset
    from game.lessons.loading import load_lesson, place_of
    from game.lessons.worksheet.making import key_path, make_worksheet
    from game.ui.learn.worksheets import ship_picture

    if out.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--out must end in .html, not {out}; for a PDF, print that page from a browser")
    loaded, key = load_lesson(lesson, None if rules is None else load_ruleset(rules)), key_path(out)
    if loaded.borrowing:
        print(printable(loaded.borrowing), file=sys.stderr)
    with checked_outputs({"--out": out, "the answer key": key}):
        with progress_bar("Working out the answers") as progress:
            pages = make_worksheet(loaded, place_of(lesson).number, ship_picture, progress)
        with writing(out) as sheet_file, writing(key) as key_file:
            sheet_file.write(pages.sheet.encode())
            key_file.write(pages.key.encode())
        if json:
            print_json({"out": str(out), "key": str(key)})
        else:
            print(printable(f"Wrote {out}, and its answer key {key}."))
