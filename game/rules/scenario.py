"""A battle as it is set up, before any die is rolled."""

import math
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from fractions import Fraction

from game.rules.design import Design, Technology, cost, levelled, logistics, space, space_used
from game.rules.objectives import Objective
from game.rules.orders import Order
from game.rules.ruleset import Ruleset
from game.rules.terms import Band, Size, Station
from game.rules.zones import Zone


@dataclass(frozen=True)
class Start:
    """The state of each unit in a squadron that begins mid-fight."""

    hull: int | None = None
    disposition: int | None = None
    bank: int = 0
    out: Mapping[int, int] = dataclass_field(default_factory=dict)
    """Turns to miss, by place in the crew list."""


@dataclass(frozen=True)
class SquadronSetup:
    """One squadron of a scenario. `orders` and `focus` are for the `script` captain."""

    design: Design
    count: int = 1
    name: str = ""
    at: Station | None = None
    start: Start = dataclass_field(default_factory=Start)
    focus: int = 1
    orders: tuple[Order, ...] = ()
    arrives: int | str | None = None
    """The first turn that it plays, or the name of the squadron whose going brings it."""
    route: tuple[Station, ...] = ()
    speed: int = 0
    anchored: bool = False
    """It never moves."""
    attached: bool = False
    """It comes with the battle: it counts against no cap, and a mission's player cannot refit it."""

    @property
    def opens(self) -> bool:
        """Whether it is on the map for the first turn."""
        return self.arrives in (None, 1)


@dataclass(frozen=True)
class Side:
    name: str
    captain: str
    squadrons: tuple[SquadronSetup, ...]
    technology: Technology | None = None
    credits: int | None = None
    logistics: int | None = None
    squadron_cap: int | None = None
    objectives: tuple[Objective, ...] = ()
    look: str = ""
    """The faction that its ships are drawn and heard as."""

    @property
    def bought(self) -> tuple[SquadronSetup, ...]:
        """The squadrons that count against its caps."""
        return tuple(each for each in self.squadrons if not each.attached)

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
            squadron_cap=self.squadron_cap and max(self.squadron_cap, len(self.bought)),
        )

    def credits_used(self, rules: Ruleset) -> Fraction:
        return sum((cost(rules, self.fielded(rules, each.design)) * each.count for each in self.bought), Fraction())

    def logistics_used(self, rules: Ruleset) -> int:
        return sum(logistics(rules, each.design) * each.count for each in self.bought)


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
    zones: tuple[Zone, ...] = ()
    field: tuple[int, int] | None = None
    """Its width and height, in place of the ruleset's."""
    centre: Station | None = None
    """Of the field, in place of the point midway between the sides."""
    backdrop: str = ""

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

    @property
    def squadron_names(self) -> list[str]:
        """By squadron number, with a letter added where several share a name."""
        names = [each.name or each.design.name for side in self.sides for each in side.squadrons]
        uses, seen, distinct = Counter(names), Counter[str](), []
        for name in names:
            lap, letter = divmod(seen[name], 26)
            distinct.append(f"{name} {chr(ord('A') + letter) * (lap + 1)}" if uses[name] > 1 else name)
            seen[name] += 1
        return distinct

    def squadrons_named(self, name: str, side: int | None = None) -> list[int]:
        """The numbers of those that go by a name, with or without their letter, on one side or on either."""
        setups = [(number, each) for number, one in enumerate(self.sides) for each in one.squadrons]
        return [
            number
            for number, ((owner, setup), lettered) in enumerate(zip(setups, self.squadron_names, strict=True))
            if side in (None, owner) and _folded(name) in (_folded(lettered), _folded(setup.name or setup.design.name))
        ]

    def captained_by(self, first: str, second: str) -> "Scenario":
        return replace(self, sides=(replace(self.sides[0], captain=first), replace(self.sides[1], captain=second)))


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
