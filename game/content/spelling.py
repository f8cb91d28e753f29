"""One spelling for each key and choice, however it was typed."""

import re
import unicodedata
from functools import lru_cache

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
_WORDS_KEPT = 2048


@lru_cache(maxsize=_WORDS_KEPT)
def canonical(word: str) -> str:
    """`Point-Defense` becomes `point_defence`."""
    parts = re.split(r"[\s_\-‐‑–]+", unicodedata.normalize("NFKC", word).casefold().strip())
    return "_".join(_VARIANTS.get(part, part) for part in parts)
