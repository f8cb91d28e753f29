"""The words by which a campaign's files ask for pictures. No outcome depends on any of this."""

from typing import Literal

Pronoun = Literal["she", "he"]

MARKS = ("patch", "burn", "cut", "brow", "jaw", "ear", "lens", "streak", "hollow", "throat", "frost", "plate")
"""How a scar is drawn on a face."""
ICONS = (
    *("beam", "mass_driver", "missile", "shields", "armour", "point_defence"),
    *("attack", "maneuver", "evade", "speech", "save"),
    *("drive", "sensor", "reactor", "medical", "tools", "cargo", "flag", "link", "star", "skull", "dice", "eye"),
)
"""For modules, refits, traits and scars."""
GROUNDS = (
    *("outpost", "fossils", "town", "pithead", "yard", "moon", "glacier", "bell", "spires", "wreckage", "barge"),
    *("shed", "archive"),
)
"""Where a landing is fought. The last two are indoors."""
SUBJECTS = (
    *("ship", "fleet", "wreck", "graveyard", "freighter", "blaze", "convoy", "station", "ruin", "pods", "beacon"),
    *("mines", "gate", "lighthouse", "tower", "foundry"),
    *("rocks", "comet", "storm", "flare", "rift", "crystal", "creature", "planet"),
    *("bridge", "hold", "missile", "wardroom", "engines", "airlock", "cradles", "market"),
    *GROUNDS,
)
"""What an event's picture shows."""
LIGHTS = ("teal", "gold", "red", "violet", "green", "ice")
"""The colour of a picture's one light."""


def pronoun_of(face: int) -> Pronoun:
    """A face is drawn from a seed. Even ones are women's."""
    return "he" if face % 2 else "she"
