"""The ruleset's keys that are faces of its die."""

import re
from collections.abc import Mapping

from game.rules.rounding import rounded

FACE_KEYS = ("success_on", "again_on", "npc_dies_up_to")


def without_d(typed: object) -> object:
    """Lets a die's sides be written as `d6`."""
    return re.sub(r"^\s*[dD](?=\d)", "", typed) if isinstance(typed, str) else typed


def face_span(key: str, sides: int) -> tuple[int, int]:
    """The least and the most that a key may be. No more than a third of the faces add a die, so that rolls end."""
    return {"success_on": 2, "again_on": sides + 1 - max(1, sides // 3), "npc_dies_up_to": 0}[key], sides


def faces_for(faces: Mapping[str, int], before: int, sides: int) -> dict[str, int]:
    """The faces with the nearest chances, when a die of `before` sides is changed for one of `sides`."""

    def scaled(key: str, face: int) -> int:
        least, most = face_span(key, sides)
        if key == "npc_dies_up_to":
            return min(most, rounded(face * sides / before))
        return max(least, min(most, sides + 1 - rounded((before + 1 - face) * sides / before)))

    return {key: scaled(key, faces[key]) for key in FACE_KEYS if key in faces}
