"""The arguments and flags that several commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from game import limits
from game.captains.names import CAPTAINS
from game.errors import UserError
from game.rules.scenario import Scenario


def _checked_speed(speed: float | None) -> float | None:
    if speed is not None and not 0.25 <= speed <= 16:
        raise UserError(f"--speed must be from 0.25 to 16, not {speed:g}")
    return speed


ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A stock scenario's name, or a file.")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="NAME", help="A stock ruleset's name, or a file.")]
Range = Annotated[
    str | None, typer.Option("--range", metavar="BAND", help="The opening band, such as close, medium or far.")
]
Captains = Annotated[str | None, typer.Option("--captains", metavar="A,B", help=f"Two of {', '.join(CAPTAINS)}.")]
Seed = Annotated[
    int | None, typer.Option(min=0, max=limits.SEED, metavar="N", help="The same seed is the same battle.")
]
Speed = Annotated[
    float | None, typer.Option(metavar="X", callback=_checked_speed, help="Playback speed, from 0.25 to 16.")
]
Battles = Annotated[int, typer.Option("-n", "--battles", min=1, max=limits.BATTLES, metavar="N", help="How many.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=limits.JOBS, metavar="J", help="Processes; by default, one a core.")
]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def captains_from(captains: str | None) -> tuple[str, str] | None:
    from game.content.fields import chosen

    if captains is None:
        return None
    if captains.count(",") != 1:
        raise UserError("--captains needs two names with a comma between, such as cadet,random")
    first, second = (chosen("--captains", each, CAPTAINS) for each in captains.split(","))
    return first, second


def scenario_from(name: str, rules: str | None, band: str | None, captains: str | None) -> Scenario:
    from game.catalogue.overriding import load_overridden

    return load_overridden(name, rules, band, "--range", captains_from(captains))


def print_json(value: Any) -> None:
    print(json.dumps(value))


def not_yaml(path: Path | None) -> Path | None:
    """For a file to write, so that a slip cannot replace a scenario or a design."""
    if path and path.suffix.lower() in (".yaml", ".yml"):
        raise UserError(f"{path}: what is written there would not be YAML; give it another name")
    return path
