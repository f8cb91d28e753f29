"""One spelling for each key and choice, however it was typed."""

import re
import unicodedata

_VARIANTS = {
    "armor": "armour",
    "center": "centre",
    "defense": "defence",
    "defenses": "defences",
    "further": "farther",
    "maneuvre": "maneuver",
    "manoeuver": "maneuver",
    "manoeuvre": "maneuver",
    "manœuvre": "maneuver",
    "miniaturization": "miniaturisation",
}


def canonical(word: str) -> str:
    """`Point-Defense` becomes `point_defence`."""
    parts = re.split(r"[\s_\-‐‑–]+", unicodedata.normalize("NFKC", word).casefold().strip())
    return "_".join(_VARIANTS.get(part, part) for part in parts)
