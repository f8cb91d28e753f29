"""From a captain's name to the captain."""

from game.captains import cadet, random
from game.captains.captain import Captain
from game.captains.names import DEFAULT_CAPTAIN, HUMAN, SCRIPT
from game.captains.script import ScriptCaptain
from game.rules.scenario import Side


def captain_of(side: Side) -> Captain:
    """Who plots for a side. The default captain stands in for a person."""
    name = DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain
    if name == SCRIPT:
        return ScriptCaptain(side.squadrons)
    if name in ("random", "cadet"):
        return random.plot if name == "random" else cadet.plot
    from game.captains import admiral, veteran  # these need numpy, which is slow to import

    return {"veteran": veteran.plot, "admiral": admiral.plot}[name]
