"""The commands that open a window on a battle: `play` and `demo`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Captains, Fullscreen, Range, Rules, ScenarioName, Seed, Speed, scenario_from
from game.host.host import Host
from game.host.match import choose_seed
from game.rules.scenario import Scenario

Shown = Annotated[
    str | None,
    typer.Argument(metavar="[SCENARIO-or-PLAYLIST]", help="A stock name, or a file. With none, the stock demos loop."),
]
View = Annotated[str, typer.Option("--view", metavar="VIEW", help="room has no controls in it; player has them all.")]


def play(
    name: ScenarioName,
    seed: Seed = None,
    speed: Speed = None,
    fullscreen: Fullscreen = False,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
) -> None:
    """Start a battle in a window."""
    scenario = scenario_from(name, rules, band, captains)
    from game.ui import destinations as to
    from game.ui import launch

    launch.run_window(to.Battle(Host(scenario, choose_seed(scenario, seed)), speed), fullscreen=fullscreen)


def demo(
    name: Shown = None,
    seed: Seed = None,
    speed: Speed = None,
    fullscreen: Fullscreen = False,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    view: View = "room",
) -> None:
    """Show computer against computer: one battle, or a playlist that loops."""
    from game.catalogue.demos import STOCK_PLAYLIST, load_demo
    from game.catalogue.files import load_playlist
    from game.content.fields import chosen

    def load(path: Path) -> Scenario:
        return scenario_from(str(path), rules, band, captains)

    room = chosen("--view", view, ("room", "player")) == "room"
    playlist = load_playlist(STOCK_PLAYLIST, load) if name is None else load_demo(name, load)
    if seed is not None:
        playlist = playlist.reseeded(seed)
    if any(flag is not None for flag in (rules, band, captains)):
        playlist = playlist.uncaptioned()
    from game.ui import destinations as to
    from game.ui import launch

    launch.run_window(to.Show(playlist, speed=speed, room=room), fullscreen=fullscreen)
