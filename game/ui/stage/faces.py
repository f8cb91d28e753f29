"""The faces of those in a battle who have one."""

from collections.abc import Mapping

from game.rules.battle import Unit
from game.rules.crew import ABLE
from game.rules.stats import SquadronStats
from game.ui.common.portrait import Face

Faces = Mapping[tuple[int, int], Face]
"""By unit, and place in its crew."""
NO_FACES: Faces = {}


def face_now(faces: Faces, stats: SquadronStats, unit: Unit, member: int) -> Face | None:
    """Out, or shaken while the crew is below half Disposition."""
    face = faces.get((unit.id, member))
    if face and (unit.out[member] != ABLE or unit.fate == "destroyed"):
        return face._replace(state="out")
    return face._replace(state="shaken") if face and stats.below_half(unit.disposition) else face
