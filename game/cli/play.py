"""The commands that open a window on a battle: `play` and `demo`."""

from typing import Annotated

import typer

from game.chronicle import Chronicle, showing
from game.cli.options import Captains, Fullscreen, Range, Rules, ScenarioName, Seed, Speed, scenario_from
from game.match import choose_seed, unattended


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
    from game.ui import launch

    launch.open_battle(Chronicle(scenario, choose_seed(scenario, seed)), speed, fullscreen)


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
    from game.ui import launch

    scenarios = [unattended(scenario_from(each, rules, band, captains)) for each in ([name] if name else stock_demos())]
    playlist = showing(scenarios, seed)
    launch.open_battle(next(playlist), speed, fullscreen, playlist=None if name else playlist)
