"""Damage beyond what a ship had left."""

from collections.abc import Iterable

from game.rules.events import AttackLanded


def worst_waste(attacks: Iterable[AttackLanded]) -> AttackLanded | None:
    """Of the Attacks that destroyed a ship, the one with the most to spare."""
    return max((each for each in attacks if each.wasted and each.damage), key=lambda each: each.wasted, default=None)


def waste_label(attack: AttackLanded) -> tuple[int, str]:
    """The unit to point at, and the sum to show there."""
    return attack.victim, f"{attack.damage + attack.wasted:,} − {attack.damage:,} hull = {attack.wasted:,} wasted"
