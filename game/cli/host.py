"""`host`."""

import ipaddress
from pathlib import Path
from typing import Annotated

import typer

from game import limits
from game.cli.options import Captains, Fullscreen, Json, Range, Rules, Speed, not_yaml
from game.cli.outputs import checked_outputs
from game.errors import UserError


def _checked_address(bind: str | None) -> str | None:
    try:
        return bind if bind is None else str(ipaddress.ip_address("127.0.0.1" if bind == "localhost" else bind))
    except ValueError:
        raise UserError(f"--bind needs one of this computer's addresses, such as 127.0.0.1, not '{bind}'") from None


Hosted = Annotated[
    str | None,
    typer.Argument(
        metavar="[SCENARIO|LESSON]",
        help="A stock scenario, mission or lesson, a lesson's number, a file, or a save. With none, two-bridges.",
    ),
]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65_535, metavar="N", help="0 takes any that is free. By default 8040, or the next free."),
]
Bind = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", callback=_checked_address, help="Listen only here. By default, on every adapter."),
]
Headless = Annotated[
    bool, typer.Option("--headless", help="Open no window. The first to join, or the host's page, gets Start.")
]
Record = Annotated[
    Path | None,
    typer.Option(metavar="FILE", callback=not_yaml, help="Keep the battle, or the class's report, in this file."),
]
New = Annotated[bool, typer.Option("--new", help="Begin afresh, even if a table or class was cut off here.")]
Resume = Annotated[bool, typer.Option("--resume", help="Take up the last unfinished table or class, however it ended.")]
KnownSeed = Annotated[
    int | None,
    typer.Option(min=0, max=limits.SEED, metavar="N", help="For tests and what-ifs: whoever knows it knows the dice."),
]


def host(
    name: Hosted = None,
    port: Port = None,
    bind: Bind = None,
    headless: Headless = False,
    record: Record = None,
    new: New = False,
    resume: Resume = False,
    seed: KnownSeed = None,
    speed: Speed = None,
    fullscreen: Fullscreen = False,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Host a battle, or a lesson, for phones on this network."""
    from game.cli.tables.choosing import Wish, choose
    from game.cli.tables.lessons import choose_class
    from game.cli.tables.telling import Teller

    if new and resume:
        raise UserError("--new and --resume cannot both be given")
    wish = Wish(name, rules, band, captains, seed, port)
    if chosen_class := choose_class(wish, new, resume):
        from game.cli.tables.classes import host_class

        for flag, given in {"--range": band, "--captains": captains, "--speed": speed}.items():
            if given is not None:
                raise UserError(f"{flag} is for a battle. {chosen_class.title} is a lesson, whose steps set their own.")
        host_class(chosen_class, wish, bind, headless, fullscreen, json, record)
        return
    chosen = choose(wish, new, resume)
    with checked_outputs({"--record": record}):
        teller = Teller(chosen, json, record)
        if headless:
            from game.cli.tables.headless import host_headless

            host_headless(chosen, bind, port, speed or 1, teller)
        else:
            from game.cli.tables.window import host_in_a_window

            host_in_a_window(chosen, bind, port, speed, fullscreen, teller)
