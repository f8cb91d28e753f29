"""The computer's captains. Each sees only a `View`, and keeps no state."""

from importlib import import_module

from game.captains.captain import Captain
from game.captains.script import ScriptCaptain
from game.rules.scenario import Side

HUMAN, SCRIPT = "human", "script"
THINKERS = ("random", "cadet", "veteran", "admiral")
"""Weakest first. Each is the function `plot` in the module of its name, which is imported when it is needed."""
DEFAULT_CAPTAIN = "veteran"
CAPTAINS = (HUMAN, *THINKERS, SCRIPT)


def captain_of(side: Side) -> Captain:
    """Who plots for a side. The default captain stands in for a person."""
    if side.captain == SCRIPT:
        return ScriptCaptain(side.squadrons)
    captain: Captain = import_module(f"{__name__}.{DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain}").plot
    return captain
