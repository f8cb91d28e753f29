"""The computer's captains. Each sees only a `View`, and keeps no state."""

from game.captains.cadet import cadet
from game.captains.captain import Captain
from game.captains.random import random_captain
from game.captains.script import ScriptCaptain
from game.rules.scenario import Side

HUMAN = "human"
DEFAULT_CAPTAIN = "cadet"
_THINKERS: dict[str, Captain] = {"random": random_captain, "cadet": cadet}
CAPTAINS = (HUMAN, *_THINKERS, "script")


def captain_of(side: Side) -> Captain:
    """Who plots for a side. The default captain stands in for a person."""
    if side.captain == "script":
        return ScriptCaptain(side.squadrons)
    return _THINKERS[DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain]
