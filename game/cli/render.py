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
VIEWS = "player", "room"
Source = Annotated[str, typer.Argument(metavar="SCENARIO-or-RECORD", help="A stock scenario's name, or a file.")]
Out = Annotated[Path, typer.Option("--out", metavar="FILE", help="A .png of one turn, or a .gif or .mp4.")]
TurnNumber = Annotated[int | None, typer.Option(min=1, max=limits.TURNS, metavar="N", help="Only this turn.")]
Turns = Annotated[str | None, typer.Option(metavar="A..B", help="Only these turns; for a .png, the liveliest of them.")]
View = Annotated[str, typer.Option(metavar="room|player", help="The room view, or the player's panels.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="In pixels, from 320x180 to 3840x2160.")]


def render(
    source: Source,
    out: Out,
    seed: Seed = None,
    turn: TurnNumber = None,
    turns: Turns = None,
    view: View = "player",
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
    from game.ui.battle.export.clip import Clip
    from game.ui.battle.export.writing import check_kind, export

    if view.strip().lower() not in VIEWS:
        raise UserError(f"--view must be room or player, not {view}")
    view = view.strip().lower()
    clip = Clip(_span(turn, turns), view == "room", None if size is None else _pixels(size), speed or 1)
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
        if turns and clip.turns and clip.turns[0] <= history.length and clip.turns[-1] == limits.TURNS:  # as in 3..
            clip = clip._replace(turns=range(clip.turns[0], history.length + 1))
        if clip.turns and clip.turns[-1] > history.length:
            asked = f"--turn cannot be {turn}" if turn else f"--turns cannot be {turns}"
            raise UserError(f"{asked}: this battle has {counted(history.length, 'turn')}")
        with progress_bar("Rendering") as progress:
            shown = export(history, out, progress, clip)
        first, last = (shown[0], shown[-1]) if shown else (1, history.length)
        only = first if shown and first == last else None
        if json:
            facts = {"out": str(out), "seed": history.seed, "turn": only, "turns": history.length}
            print_json({**facts, "first_turn": first, "last_turn": last, "view": view})
        else:
            some = f"turn {only}" if only else f"turns {first} to {last}"
            what = f"{some} of {history.length}" if shown else counted(history.length, "turn")
            print(printable(f"Wrote {out}: {what}, seed {history.seed}."))


def _span(turn: int | None, turns: str | None) -> range | None:
    from game.content.playlist_schema import turn_span

    if turns is None:
        return range(turn, turn + 1) if turn else None
    if turn:
        raise UserError("Give --turn or --turns, not both.")
    try:
        first, last = turn_span(turns)
    except ValueError as error:
        raise UserError(f"--turns {error}") from None
    return range(first, last + 1)


def _pixels(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", size)
    if found and all(low <= int(n) <= high for low, n, high in zip(SMALLEST, found.groups(), LARGEST, strict=True)):
        return int(found[1]), int(found[2])
    raise UserError(f"--size must be WIDTHxHEIGHT, from 320x180 to 3840x2160, not {size}")
