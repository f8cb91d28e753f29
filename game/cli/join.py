"""`join`."""

from typing import Annotated

import typer

from game.cli.options import Fullscreen

Address = Annotated[
    str, typer.Argument(metavar="ADDRESS", help="As the host's screen shows it, with or without the code.")
]
Code = Annotated[str, typer.Option("--code", metavar="CODE", help="The table's four letters.", show_default=False)]


def join(address: Address, code: Code = "", fullscreen: Fullscreen = False) -> None:
    """Play a side of a battle that another computer hosts."""
    from game.table.desktop.address import table_address

    table = table_address(address, code)
    from game.ui import destinations as to
    from game.ui import launch

    launch.run_window(to.Join(table), fullscreen=fullscreen)
