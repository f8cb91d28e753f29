"""A battle as it is set up, before any die is rolled."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from game.rules.design import Design, Technology, cost, levelled, logistics, space, space_used
from game.rules.orders import Order
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Size, Station


@dataclass(frozen=True)
class Start:
    """The state of each unit in a squadron that begins mid-fight."""

    hull: int | None = None
    disposition: int | None = None
    bank: int = 0
    out: Mapping[int, int] = field(default_factory=dict)
    """Turns to miss, by place in the crew list."""


@dataclass(frozen=True)
class SquadronSetup:
    """One squadron of a scenario. `orders` and `focus` are for the `script` captain."""

    design: Design
    count: int = 1
    name: str = ""
    at: Station | None = None
    start: Start = field(default_factory=Start)
    focus: int = 1
    orders: tuple[Order, ...] = ()


@dataclass(frozen=True)
class Side:
    name: str
    captain: str
    squadrons: tuple[SquadronSetup, ...]
    technology: Technology | None = None
    credits: int | None = None
    logistics: int | None = None

    @property
    def capped(self) -> bool:
        return self.credits is not None or self.logistics is not None

    @property
    def sizes(self) -> list[Size]:
        """Of each of its ships."""
        return [each.design.size for each in self.squadrons if each.design.size for _ in range(each.count)]

    def fielded(self, rules: Ruleset, design: Design) -> Design:
        """The design as this side plays it: with its technology and, under a cap, a levelled crew."""
        if self.technology is not None:
            design = replace(design, technology=self.technology)
        return levelled(rules, design) if self.capped else design

    def stretched(self, rules: Ruleset) -> "Side":
        """With just the miniaturisation and the caps that its ships need, if they need more than it has."""

        def roomier(design: Design) -> Technology:
            fielded, hull = self.fielded(rules, design), space(rules, replace(design, technology=Technology()))
            needed = math.ceil(100 * space_used(rules, fielded) / hull) - 100 if hull else 0
            return replace(fielded.technology, miniaturisation=max(needed, fielded.technology.miniaturisation))

        squadrons = [
            replace(each, design=replace(each.design, technology=roomier(each.design))) for each in self.squadrons
        ]
        shared = max((each.design.technology for each in squadrons), key=lambda each: each.miniaturisation)
        return replace(
            self,
            squadrons=self.squadrons if self.technology else tuple(squadrons),
            technology=self.technology and shared,
            credits=None if self.credits is None else max(self.credits, math.ceil(self.credits_used(rules))),
            logistics=None if self.logistics is None else max(self.logistics, self.logistics_used(rules)),
        )

    def credits_used(self, rules: Ruleset) -> Fraction:
        return sum((cost(rules, self.fielded(rules, each.design)) * each.count for each in self.squadrons), Fraction())

    def logistics_used(self, rules: Ruleset) -> int:
        return sum(logistics(rules, each.design) * each.count for each in self.squadrons)


@dataclass(frozen=True)
class Scenario:
    title: str
    rules: Ruleset
    sides: tuple[Side, Side]
    range: Band = ""
    """The opening band: the farthest, unless given."""
    turn_limit: int | None = None
    seed: int | None = None
    description: str = ""

    def __post_init__(self) -> None:
        if not self.range:
            object.__setattr__(self, "range", self.rules.farthest_band)

    @property
    def units(self) -> int:
        return sum(squadron.count for side in self.sides for squadron in side.squadrons)

    @property
    def on_surface(self) -> bool:
        return self.sides[0].squadrons[0].design.size is None

    @property
    def is_duel(self) -> bool:
        """One crew against another."""
        return self.units == 2 and self.rules.crews

    def captained_by(self, first: str, second: str) -> "Scenario":
        return replace(self, sides=(replace(self.sides[0], captain=first), replace(self.sides[1], captain=second)))
