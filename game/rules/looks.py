"""The stock words, and the stock thing that each of a ruleset's own is drawn and heard as.

A thing looks like what it names as its `look`, or else like the stock one whose name it has or had, or else like the
nearest. No outcome depends on any of this.
"""

import math
from collections.abc import Collection, Sequence

from game.rules.design import Design
from game.rules.ruleset import DefenceRule, Hull, Ruleset, WeaponRule
from game.rules.scenario import Side
from game.rules.terms import Band, Defence, Size, Weapon

SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "huge")
WEAPONS: tuple[Weapon, ...] = ("beam", "mass_driver", "missile")
"""From the one that is best nearest."""
DEFENCES: tuple[Defence, ...] = ("shields", "armour", "point_defence")
"""In the order of the weapons that they stop."""
BANDS: tuple[Band, ...] = ("close", "medium", "far")
TERRAIN = ("dust", "asteroids", "gravity_well", "ion_storm", "moon")
DESIGN_LOOKS = ("freighter", "station")
FACTIONS = ("concord", "reavers", "choir", "guild")
BACKDROPS = ("nebula", "dawn", "rings", "ember", "ice", "eclipse", "veil")


def _stated(word: str, rule: Hull | WeaponRule | DefenceRule, stock: Collection[str]) -> str | None:
    for each in (rule.look, word, *rule.was):
        if each in stock:
            return each
    return None


def _stated_defence(rules: Ruleset, defence: Defence) -> Defence | None:
    return _stated(defence, rules.named_defences.get(defence) or DefenceRule(), DEFENCES)


def weapon_look(rules: Ruleset, weapon: Weapon) -> Weapon:
    """The nearest is the one that the same defence stops or, failing that, the one that is best at a like range."""
    rule = rules.weapons[weapon]
    if look := rule.look or _stated(weapon, rule, WEAPONS):
        return look
    if defence := _stated_defence(rules, rule.stopped_by):
        return WEAPONS[DEFENCES.index(defence)]
    dice = [rule.range_dice[band] for band in rules.bands]
    best = dice.index(max(dice))
    return WEAPONS[0 if best == 0 else -1 if best == len(dice) - 1 else 1]


def defence_look(rules: Ruleset, defence: Defence) -> Defence:
    """The nearest is the one that stops what its first weapon looks like. One that stops nothing is armour."""
    if look := _stated_defence(rules, defence):
        return look
    stopped = [weapon_look(rules, weapon) for weapon, rule in rules.weapons.items() if rule.stopped_by == defence]
    return next((DEFENCES[WEAPONS.index(look)] for look in stopped if look in WEAPONS), "armour")


def hull_look(rules: Ruleset, size: Size | None) -> Size:
    """The nearest is the one closest in space or, where no hull has a look, the one of like rank. A party is tiny."""
    if size is None:
        return SIZES[0]
    hull = rules.hulls[size]
    if look := _stated(size, hull, SIZES):
        return look
    known = [
        (abs(math.log((each.space + 1) / (hull.space + 1))), look)
        for word, each in rules.hulls.items()
        if (look := _stated(word, each, SIZES))
    ]
    if known:
        return min(known)[1]
    return SIZES[int((list(rules.hulls).index(size) + 0.5) * len(SIZES) / len(rules.hulls))]


def shape_look(rules: Ruleset, design: Design) -> str:
    """A stock hull, or one of `DESIGN_LOOKS`."""
    if design.look in DESIGN_LOOKS:
        return design.look
    return (design.size and rules.hulls[design.size].look) or hull_look(rules, design.size)


def _foe_of(faction: str) -> str:
    return "concord" if faction == "reavers" else "reavers"


def side_factions(sides: Sequence[Side]) -> tuple[str, str]:
    """Unless they choose, the first is the Concord and the second the Reavers, or whichever of those is left."""
    first = sides[0].look or ("reavers" if sides[1].look == "concord" else "concord")
    return first, sides[1].look or _foe_of(first)


def side_liveries(sides: Sequence[Side]) -> tuple[str, str]:
    """The faction whose colour each side wears: its own, unless both are of one faction."""
    first, second = side_factions(sides)
    return first, second if second != first else _foe_of(first)


def design_faction(design: Design, of_its_side: str) -> str:
    return design.look if design.look in FACTIONS else of_its_side


def terrain_look(rules: Ruleset, kind: str) -> str:
    """The nearest is a moon for what is solid, an ion storm for what shakes, and otherwise dust."""
    rule = rules.terrain[kind]
    if rule.look or kind in TERRAIN:
        return rule.look or kind
    return "moon" if rule.solid else "ion_storm" if rule.shakes else "dust"
