"""What sets one design's picture apart from another's: what it carries, and a style that comes from its name."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.design import Design
from game.rules.looks import DEFENCES, WEAPONS, defence_look, weapon_look
from game.rules.ruleset import Ruleset
from game.rules.terms import Defence, Weapon
from game.ui.art.paints import MARKINGS, TONES
from game.ui.art.schemes import SCHEMES

TOP_GRADE = 8
_FULL_SHARE = 2 / 3
"""Of a hull's space: what takes this much or more has the top grade."""
WINGS = ("", "wing_1", "wing_2", "wing_3")
BEAMS = (0.84, 0.92, 1.0, 1.07)


class Fit(NamedTuple):
    """As it stands, it is a bare hull."""

    weapons: tuple[tuple[Weapon, int], ...] = ()
    """Each stock look and its grade, the heaviest first."""
    defences: tuple[tuple[Defence, int], ...] = ()
    wing: str = ""
    beam: float = 1.0
    """Its width, as a share of its plan's."""
    tone: str = TONES[0]
    scheme: str = ""
    marking: str = ""


def fit_of(rules: Ruleset, design: Design) -> Fit:
    if design.size is None:
        return Fit()
    points = float(max(1, rules.hulls[design.size].space) / (rules.point_space or 1))

    def graded(ratings: Mapping[str, int], look: Callable[[Ruleset, str], str]) -> tuple[tuple[str, int], ...]:
        totals = Counter[str]()
        for word, rating in ratings.items():
            if rating > 0:
                totals[look(rules, word)] += rating
        ranked = sorted(totals, key=lambda each: (-totals[each], (WEAPONS + DEFENCES).index(each)))
        return tuple((each, math.ceil(min(1, totals[each] / points / _FULL_SHARE) * TOP_GRADE)) for each in ranked)

    wing, beam, tone, scheme, marking = hashlib.sha256(design.name.casefold().encode(errors="replace")).digest()[:5]
    return Fit(
        graded(design.weapons, weapon_look),
        graded(design.defences, defence_look),
        WINGS[wing % len(WINGS)],
        BEAMS[beam % len(BEAMS)],
        TONES[tone % len(TONES)],
        list(SCHEMES)[scheme % len(SCHEMES)],
        MARKINGS[marking % len(MARKINGS)],
    )
