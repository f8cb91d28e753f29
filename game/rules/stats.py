"""What never changes about a squadron during a battle, worked out once."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from game.rules.design import Design, cost, crew_of, defence_rating
from game.rules.gunnery import Shot, volley
from game.rules.looks import FACTIONS, design_faction
from game.rules.modifiers import Circumstances, Granted, NamedDice, applying
from game.rules.ruleset import Ruleset


class SquadronStats:
    """A design under a ruleset. `units` are the numbers of the squadron's units, in the battle's list order."""

    def __init__(
        self,
        rules: Ruleset,
        design: Design,
        name: str = "",
        units: range = range(1),
        faction: str = FACTIONS[0],
        granted: tuple[Granted, ...] = (),
    ) -> None:
        """`faction` is its side's."""
        self.rules, self.design, self.units, self.granted = rules, design, units, granted
        self._side_faction = faction
        self.faction = design_faction(design, faction)
        self.name = name or design.name
        self.crew = crew_of(rules, design)
        self.leadership = rules.default_leadership if design.leadership is None else design.leadership
        self.defence_rating = defence_rating(rules, design)
        self.full_disposition = max(1, self.leadership + self.defence_rating)
        self.save_line = -(-self.full_disposition * rules.saves_below.numerator // rules.saves_below.denominator)
        """The least Disposition at which a shake forces no Saves."""
        self.full_hull = rules.full_hull(design.size) if design.size and rules.volleys else 0
        self.weapon = design.strongest_of(rules.weapons)
        ranged = self.weapon if rules.range_dice else None
        self.range_dice = {band: rules.weapons[ranged].range_dice[band] if ranged else 0 for band in rules.bands}
        self._volleys: dict[SquadronStats, tuple[Shot, ...]] = {}
        shared = rules.all_modifiers + design.modifiers
        self.modifiers = [
            shared + member.modifiers + tuple([each.modifier for each in granted if each.member in (None, place)])
            for place, member in enumerate(self.crew)
        ]
        """By member."""
        self.modified = any(self.modifiers)
        self._named: dict[tuple[int, str, Circumstances], tuple[NamedDice, ...]] = {}
        self._kin: dict[tuple[Granted, ...], SquadronStats] = {}
        """The same squadron's with other granted modifiers, so that a turn worked out again gives an equal board."""
        self.worked_out: dict[object, object] = {}
        """For the captains' own use."""

    def granting(self, granted: Sequence[Granted]) -> "SquadronStats":
        """With these of a game master's modifiers, in place of any that it has."""
        key = tuple(granted)
        if key == self.granted:
            return self
        self._kin[self.granted] = self
        if key not in self._kin:
            made = self._kin[key] = SquadronStats(
                self.rules, self.design, self.name, self.units, self._side_faction, key
            )
            made._kin = self._kin
        return self._kin[key]

    @cached_property
    def worth(self) -> Fraction:
        """Of one whole unit: its price or, where it has none, 1."""
        return cost(self.rules, self.design) or Fraction(1)

    def named_dice(self, member: int, roll: str, circumstances: Circumstances) -> tuple[NamedDice, ...]:
        """The modifiers that apply to a member's roll, which is an action or a Save."""
        key = member, roll, circumstances
        if (named := self._named.get(key)) is None:
            named = self._named[key] = applying(self.modifiers[member], roll, circumstances)
        return named

    def is_smaller_than(self, other: "SquadronStats") -> bool:
        sizes = [None, *self.rules.hulls]
        return sizes.index(self.design.size) < sizes.index(other.design.size)

    def volley(self, victim: "SquadronStats") -> tuple[Shot, ...]:
        if victim not in self._volleys:
            self._volleys[victim] = volley(self.rules, self.design, victim.design)
        return self._volleys[victim]

    def save_dice(self, member: int) -> int:
        return self.rules.npc_save if self.crew[member].npc else self.crew[member].save

    def below_half(self, disposition: int) -> bool:
        return disposition * 2 < self.full_disposition

    def faces_saves(self, disposition: int) -> bool:
        return disposition < self.save_line

    def unit_name(self, unit: int) -> str:
        return self.name if len(self.units) == 1 else f"{self.name} #{unit - self.units.start + 1}"
