"""`host` with a window, which is the big screen."""

from game.cli.tables.choosing import Chosen
from game.cli.tables.telling import Teller
from game.table.listening import listener_for
from game.ui import destinations as to
from game.ui import launch


def host_in_a_window(
    chosen: Chosen, bind: str | None, port: int | None, speed: float | None, fullscreen: bool, teller: Teller
) -> None:
    listener_for(chosen.kept, bind, port).close()  # so that a port in use is the command's mistake, not the window's
    hosted = to.Hosted(chosen.host, bind, port, teller.opened, teller.ended, chosen.save, speed)
    launch.run_window(hosted, fullscreen=fullscreen)
