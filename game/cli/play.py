"""The commands that open a window on a battle: `play` and `demo`."""

from typing import Annotated

import typer

from game.cli.options import Captains, Fullscreen, Range, Rules, ScenarioName, Seed, Speed, scenario_from
from game.host.host import Host
from game.host.match import choose_seed, unattended
from game.host.playlist import endless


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
    name: Annotated[str | None, typer.Argument(metavar="[SCENARIO]", help="With none, the stock demos cycle.")] = None,
    seed: Seed = None,
    speed: Speed = None,
    fullscreen: Fullscreen = False,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
) -> None:
    """Watch computer against computer."""
    from game.content.demos import stock_demos
    from game.ui import destinations as to
    from game.ui import launch

    scenarios = [unattended(scenario_from(each, rules, band, captains)) for each in ([name] if name else stock_demos())]
    playlist = endless(scenarios, seed)
    launch.run_window(to.Battle(next(playlist), speed, None if name else playlist), fullscreen=fullscreen)
