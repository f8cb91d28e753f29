"""Shots, defence per shot, and the sections of a hull."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.rules.design import Design
from game.rules.dice import Dice
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Weapon


class Shot(NamedTuple):
    """One shot of a volley: it rolls 0 to `attack`, against 0 to `defence`."""

    weapon: Weapon
    attack: int
    defence: int


def split(rating: int, size_factor: int) -> tuple[int, ...]:
    """A weapon's shots, the remainder going to the first. Shots of 0 are not fired."""
    each, remainder = divmod(rating, size_factor)
    return (each + 1,) * remainder + (each,) * (size_factor - remainder if each else 0)


def defence_per_shot(rules: Ruleset, victim: Design, weapon: Weapon) -> int:
    """The matching defence plus what counts of each other, divided by the size factor."""
    if victim.size is None:
        return 0
    matching = rules.weapons[weapon].stopped_by
    if not isinstance(share := rules.off_type_defence, str):
        counted = sum(rating if kind == matching else rating * share for kind, rating in victim.defences.items())
        return (2 * counted + rules.size_factor(victim.size)) // (2 * rules.size_factor(victim.size))  # halves up
    total = math.fsum(rating if kind == matching else math.sqrt(rating) for kind, rating in victim.defences.items())
    return rounded(total / rules.size_factor(victim.size))


def volley(rules: Ruleset, attacker: Design, victim: Design) -> tuple[Shot, ...]:
    if attacker.size is None:
        return ()
    shots: list[Shot] = []
    for weapon in rules.weapons:
        if rating := attacker.weapons.get(weapon):
            defence = defence_per_shot(rules, victim, weapon)
            shots += [Shot(weapon, each, defence) for each in split(rating, rules.size_factor(attacker.size))]
    return tuple(shots)


def roll_volley(dice: Dice, shots: Sequence[Shot]) -> list[tuple[int, int]]:
    """Each shot's attack roll and defence roll, drawn as a battle draws them."""
    return [(dice.die(shot.attack + 1) - 1, dice.die(shot.defence + 1) - 1) for shot in shots]


def dealt(attack: int, defence: int) -> int:
    """By one shot, from its two rolls."""
    return max(0, attack - defence)


def mean_damage(shots: Sequence[Shot]) -> float:
    """The exact mean damage of a volley."""

    def tetrahedral(n: int) -> int:
        return n * (n + 1) * (n + 2) // 6 if n > 0 else 0

    return sum(
        (tetrahedral(attack) - tetrahedral(attack - defence - 1)) / ((attack + 1) * (defence + 1))
        for _, attack, defence in shots
    )


def sections_lost(rules: Ruleset, hull: int, full_hull: int) -> int:
    """How many of the hull's equal sections are wholly gone."""
    return (full_hull - hull) * rules.sections // full_hull


def shakes_from(rules: Ruleset, damage: Any, hull: int, full_hull: int) -> Any:
    """Each section that the damage finishes off is a shake. `damage` is a number, or an array of them."""
    return sections_lost(rules, hull - damage, full_hull) - sections_lost(rules, hull, full_hull)
