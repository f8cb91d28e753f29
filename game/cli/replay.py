"""`replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Fullscreen, Json, Speed
from game.cli.run import print_battle
from game.report.phrases import verdict
from game.text import counted, printable

Verify = Annotated[bool, typer.Option("--verify", help="Play it again with no window, and exit 1 if it differs.")]


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    verify: Verify = False,
    speed: Speed = None,
    fullscreen: Fullscreen = False,
    json: Json = False,
) -> None:
    """Watch a recorded battle, or verify it. With --json it reports as `run` does, with no window."""
    from game.records.record import read_record

    record = read_record(file)
    if not verify and not json:
        from game.ui import destinations as to
        from game.ui import launch

        launch.run_window(to.Battle(record.host(), speed), fullscreen=fullscreen)
        return
    history, difference = record.verify() if verify else (record.host().play_on().history, None)
    if json:
        print_battle(history, json, **({"verified": difference is None} if verify else {}))
    if difference:
        print(printable(f"{file}: {difference}"), file=sys.stderr)
        raise typer.Exit(1)
    if not json:
        turns, ending = counted(history.length, "turn"), verdict(history.scenario, history.board.outcome)
        print(printable(f"{file}: verified. Its {turns} played as recorded. {ending}"))
