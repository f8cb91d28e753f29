"""The command line, one file a command. Each imports what is slow only when it runs."""

import io
import sys

import typer

from game.cli import bench, check, listing, play, render, replay, run, simulate
from game.errors import UserError
from game.text import printable

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play.menu)
app.command()(play.play)
app.command()(play.demo)
app.command()(run.run)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(render.render)
app.command("list")(listing.list_content)
app.command()(check.check)
app.command()(bench.bench)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="rangeband")
    except UserError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
