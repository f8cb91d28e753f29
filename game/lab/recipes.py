"""Recipes for fleets: what the search for the best ones makes up and varies, and the squadrons that each buys."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from game import limits
from game.rules.design import Design, cost, space, space_used
from game.rules.gunnery import split
from game.rules.ruleset import Ruleset
from game.rules.scenario import SquadronSetup
from game.rules.terms import Defence, Size, Weapon
from game.text import spaced

MOST_WINGS = 3
ARMED = 30, 40, 50, 60, 70, 80, 90, 100
FILLS = 100, 85, 70, 55, 40, 25
SPLITS = 1, 2, 3, 4, limits.SQUADRONS_A_SIDE
SPLIT_ODDS = 8, 6, 2, 2, 1
"""Many squadrons make a slow battle, so they are tried less often."""
SPARE = 0.15
"""Credits for less than this part of a ship do not buy another."""

Fleet = tuple[SquadronSetup, ...]


class Wing(NamedTuple):
    """A fleet's ships of one design. A kind that is listed twice gets twice the points."""

    size: Size
    weapons: tuple[Weapon, ...]
    defences: tuple[Defence, ...]
    armed: int = 60
    """The percentage of its points that are weapons."""
    fill: int = 100
    """About how full each hull is, as a percentage: emptier hulls are more of them."""
    squadrons: int = 1
    share: int = 2
    """Of the credits, against the other wings' shares."""


Recipe = tuple[Wing, ...]


def _shared_out(points: int, kinds: Sequence[str]) -> dict[str, int]:
    ratings = Counter[str]()
    for kind, part in zip(kinds, split(points, len(kinds)) if kinds else (), strict=False):
        ratings[kind] += part
    return dict(ratings.most_common())


def _design(wing: Wing, points: int) -> Design:
    armed = max(1, points * wing.armed // 100) if wing.defences else points
    name = f"{spaced(wing.size).capitalize()} {spaced(wing.weapons[0])}"[: limits.NAME]
    return Design(name, wing.size, _shared_out(armed, wing.weapons), _shared_out(points - armed, wing.defences))


def least_credits(rules: Ruleset) -> int:
    """What the cheapest armed ship costs."""
    return math.ceil(min(cost(rules, Design("", size, {next(iter(rules.weapons)): 1})) for size in rules.hulls))


class Yard:
    """Makes up recipes and builds them, under one ruleset and within one budget."""

    def __init__(self, rules: Ruleset, credits: int, rng: Random) -> None:
        self.rules, self.credits, self.rng = rules, credits, rng
        self.weapons, self.defences = list(rules.weapons), rules.defences
        self.sizes = [each for each in rules.hulls if self._points(Wing(each, (self.weapons[0],), ()), credits)]

    def _points(self, wing: Wing, credits: Fraction | float) -> int:
        """The most that one of its ships has the room and the credits for."""

        def too_many(points: int) -> bool:
            design = _design(wing, points)
            return cost(self.rules, design) > credits or space_used(self.rules, design) > space(self.rules, design)

        return bisect_right(range(1, limits.RATING + 1), False, key=too_many)

    def build(self, recipe: Recipe) -> Fleet:
        """What a wing leaves unspent goes to the next. One that cannot afford a ship is left out."""
        fleet: list[SquadronSetup] = []
        left, wings = Fraction(self.credits), sorted(recipe, key=lambda each: -self.sizes.index(each.size))
        for place, wing in enumerate(wings):
            credits = left * wing.share / sum(each.share for each in wings[place:])
            usual = _design(wing, max(1, self._points(wing, math.inf) * wing.fill // 100))
            count = math.ceil(credits / (cost(self.rules, usual) or Fraction(1, limits.CAP)) - SPARE)
            count = min(max(1, count), limits.UNITS_A_SQUADRON)
            while count and not self._points(wing, credits / count):
                count -= 1
            if count:
                design = _design(wing, self._points(wing, credits / count))
                room = limits.SQUADRONS_A_SIDE - len(fleet) - len(wings[place + 1 :])
                fleet += [SquadronSetup(design, each) for each in split(count, min(wing.squadrons, room))]
                left -= cost(self.rules, design) * count
        return tuple(fleet)

    def plain(self) -> Iterator[Recipe]:
        """Each hull with each weapon, in an order that soon tries every hull and every weapon."""
        for shift in range(len(self.weapons)):
            for place, size in enumerate(self.sizes):
                weapon = self.weapons[(place + shift) % len(self.weapons)]
                yield (Wing(size, (weapon,), self._some_defences(), squadrons=self.rng.choice((1, 2))),)

    def fresh(self) -> Recipe:
        return tuple(self._wing() for _ in range(self.rng.choice((1, 1, 2))))

    def answer_to(self, enemy: Recipe) -> Recipe:
        """The weapon that its defences stop least, behind the defences for its weapons, on any hull."""
        stopped_by = {weapon: rule.stopped_by for weapon, rule in self.rules.weapons.items()}
        guarded = Counter(defence for wing in enemy if wing.armed < 100 for defence in wing.defences)
        weapon = min(self.weapons, key=lambda each: (guarded[stopped_by[each]], self.rng.random()))
        defences = tuple(stopped_by[each] for wing in enemy for each in wing.weapons)
        return (self._wing()._replace(weapons=(weapon,), defences=defences, armed=self.rng.choice(ARMED[:-2])),)

    def varied(self, recipe: Recipe, other: Recipe) -> Recipe:
        """With a wing changed in a way or two, or dropped, or with one of `other`'s added."""
        wings, luck = list(recipe), self.rng.random()
        place = self.rng.randrange(len(wings))
        if luck < 0.2 and len(wings) < MOST_WINGS:
            wings.append(self.rng.choice(other)._replace(share=self.rng.randint(1, 2)))
        elif luck < 0.3 and len(wings) > 1:
            del wings[place]
        else:
            for _ in range(self.rng.choice((1, 1, 2))):
                wings[place] = self._changed(wings[place])
        return tuple(wings)

    def _changed(self, wing: Wing) -> Wing:
        new, step = self._wing(), self.rng.choice((-1, 1))
        size = self.sizes[min(max(0, self.sizes.index(wing.size) + step), len(self.sizes) - 1)]
        armed = min(max(ARMED[0], wing.armed + step * self.rng.choice((10, 20, 30))), ARMED[-1])
        changes = (
            wing._replace(size=size),
            wing._replace(weapons=new.weapons),
            wing._replace(defences=new.defences),
            wing._replace(armed=armed),
            wing._replace(fill=self.rng.choice(FILLS)),
            wing._replace(squadrons=self.rng.choice(SPLITS)),
            wing._replace(share=self.rng.randint(1, 4), fill=new.fill),
        )
        return self.rng.choice(changes)

    def _wing(self) -> Wing:
        rng, main = self.rng, self.rng.choice(self.weapons)
        weapons = (main, main, rng.choice(self.weapons)) if rng.random() < 0.15 else (main,)
        fill = rng.choice(FILLS) if rng.random() < 0.4 else FILLS[0]
        (squadrons,) = rng.choices(SPLITS, SPLIT_ODDS)
        return Wing(rng.choice(self.sizes), weapons, self._some_defences(), rng.choice(ARMED), fill, squadrons)

    def _some_defences(self) -> tuple[Defence, ...]:
        return tuple(self.rng.sample(self.defences, self.rng.randint(1, min(3, len(self.defences)))))


def identity(fleet: Fleet) -> str:
    """The same for two fleets only if they play the same."""
    return repr([replace(each, design=replace(each.design, name="")) for each in fleet])


def kind_of(fleet: Fleet) -> str:
    """Its hulls and their main weapons, such as "large beam + tiny missile"."""
    return " + ".join(dict.fromkeys(each.design.name.lower() for each in fleet))
