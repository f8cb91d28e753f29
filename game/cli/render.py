"""`render`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game import limits
from game.cli.options import Captains, Json, Range, Rules, Seed, Speed, print_json, scenario_from
from game.cli.outputs import checked_outputs
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, unattended
from game.text import counted, printable

SMALLEST, LARGEST = (320, 180), (3840, 2160)
Source = Annotated[str, typer.Argument(metavar="SCENARIO-or-RECORD", help="A stock scenario's name, or a file.")]
Out = Annotated[Path, typer.Option("--out", metavar="FILE", help="A .png of one turn, or a .gif or .mp4.")]
TurnNumber = Annotated[int | None, typer.Option(min=1, max=limits.TURNS, metavar="N", help="Only this turn.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="In pixels, from 320x180 to 3840x2160.")]


def render(
    source: Source,
    out: Out,
    seed: Seed = None,
    turn: TurnNumber = None,
    size: Size = None,
    speed: Speed = None,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Draw a battle to a picture or a film. Needs no display."""
    from game.cli.terminal import progress_bar
    from game.records.record import is_record, read_record
    from game.ui.battle.export.writing import check_kind, export

    pixels = None if size is None else _pixels(size)
    check_kind(out)
    if not is_record(Path(source)):
        scenario = unattended(scenario_from(source, rules, band, captains))
        host = Host(scenario, choose_seed(scenario, seed))
    elif all(flag is None for flag in (seed, rules, band, captains)):
        host = read_record(Path(source)).host()
    else:
        raise UserError("A record keeps its own seed, rules, range and captains; leave those flags out.")
    with checked_outputs({"--out": out}):
        history = host.history if host.replay else host.play_on().history
        with progress_bar("Rendering") as progress:
            shown = export(history, out, progress, turn, pixels, speed or 1)
        if json:
            print_json({"out": str(out), "seed": history.seed, "turn": shown, "turns": history.length})
        else:
            what = f"turn {shown} of {history.length}" if shown else counted(history.length, "turn")
            print(printable(f"Wrote {out}: {what}, seed {history.seed}."))


def _pixels(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", size)
    if found and all(low <= int(n) <= high for low, n, high in zip(SMALLEST, found.groups(), LARGEST, strict=True)):
        return int(found[1]), int(found[2])
    raise UserError(f"--size must be WIDTHxHEIGHT, from 320x180 to 3840x2160, not {size}")
