"""Designs, and what they take in space, credits and logistics."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from game.rules.crew import Member
from game.rules.modifiers import Modifier
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Defence, Size, Weapon


@dataclass(frozen=True)
class Technology:
    """Percentages."""

    miniaturisation: int = 0
    weapons: int = 0
    defences: int = 0


@dataclass(frozen=True)
class Design:
    """A ship or, with no size, a landing party. What it leaves unsaid, the ruleset gives."""

    name: str
    size: Size | None = None
    weapons: Mapping[Weapon, int] = field(default_factory=dict)
    defences: Mapping[Defence, int] = field(default_factory=dict)
    leadership: int | None = None
    defence_rating: int | None = None
    crew: tuple[Member, ...] = ()
    technology: Technology = Technology()
    description: str = ""
    modifiers: tuple[Modifier, ...] = ()
    look: str = ""
    """A faction other than its side's or, for a hull that is not drawn as a warship, `freighter` or `station`."""

    def strongest_of(self, weapons: Iterable[Weapon]) -> Weapon | None:
        """The one that it has the highest rating in: on a tie the first, and none if it carries none of them."""
        fitted = [weapon for weapon in weapons if self.weapons.get(weapon)]
        return max(fitted, key=self.weapons.__getitem__, default=None)

    @property
    def main_weapon(self) -> Weapon | None:
        """For describing the design where no ruleset is at hand. In a battle it is `SquadronStats.weapon`."""
        return self.strongest_of(self.weapons)


def _improved(percent: int) -> Fraction:
    return 1 + Fraction(percent, 100)


def _points(design: Design) -> Fraction:
    weapons = sum(design.weapons.values()) / _improved(design.technology.weapons)
    return weapons + sum(design.defences.values()) / _improved(design.technology.defences)


def space(rules: Ruleset, design: Design) -> Fraction:
    hull = rules.hulls[design.size].space if design.size else 0
    return hull * _improved(design.technology.miniaturisation)


def space_used(rules: Ruleset, design: Design) -> Fraction:
    return _points(design) * rules.point_space


def cost(rules: Ruleset, design: Design) -> Fraction:
    return (rules.hulls[design.size].cost + rules.crew_cost if design.size else 0) + _points(design) * rules.point_cost


def logistics(rules: Ruleset, design: Design) -> int:
    return rules.hulls[design.size].logistics if design.size else 0


def defence_rating(rules: Ruleset, design: Design) -> int:
    """What Disposition adds to Leadership: a ship's defence rating, or the people in a party."""
    if design.size is None:
        return len(crew_of(rules, design))
    if design.defence_rating is not None:
        return design.defence_rating
    return rounded(math.sqrt(sum(design.defences.values()) / rules.hulls[design.size].size_factor))


def crew_of(rules: Ruleset, design: Design) -> tuple[Member, ...]:
    return design.crew or rules.default_crew


def levelled(rules: Ruleset, design: Design) -> Design:
    """The design as a capped side plays it: a crew's skill costs nothing, so only its names are kept."""
    named = [stock._replace(name=own.name) for stock, own in zip(rules.default_crew, design.crew, strict=False)]
    crew = (*named, *rules.default_crew[len(named) :])
    return replace(design, crew=crew, leadership=None, defence_rating=None, modifiers=())
