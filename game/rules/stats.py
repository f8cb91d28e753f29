"""What never changes about a squadron during a battle, worked out once."""

from game.rules.design import Design, crew_of, defence_rating
from game.rules.gunnery import Shot, volley
from game.rules.ruleset import Ruleset
from game.rules.sums import below_half


class SquadronStats:
    """A design under a ruleset. `units` are the numbers of the squadron's units, in the battle's list order."""

    def __init__(self, rules: Ruleset, design: Design, name: str = "", units: range = range(1)) -> None:
        self.rules, self.design, self.units = rules, design, units
        self.name = name or design.name
        self.crew = crew_of(rules, design)
        self.leadership = rules.default_leadership if design.leadership is None else design.leadership
        self.defence_rating = defence_rating(rules, design)
        self.full_disposition = max(1, self.leadership + self.defence_rating)
        self.full_hull = rules.full_hull(design.size) if design.size and rules.volleys else 0
        self.weapon = design.strongest_of(rules.weapons)
        ranged = self.weapon if rules.range_dice else None
        self.range_dice = {band: rules.weapons[ranged].range_dice[band] if ranged else 0 for band in rules.bands}
        self._volleys: dict[SquadronStats, tuple[Shot, ...]] = {}

    def volley(self, victim: "SquadronStats") -> tuple[Shot, ...]:
        if victim not in self._volleys:
            self._volleys[victim] = volley(self.rules, self.design, victim.design)
        return self._volleys[victim]

    def save_dice(self, member: int) -> int:
        return self.rules.npc_save if self.crew[member].npc else self.crew[member].save

    def below_half(self, disposition: int) -> bool:
        return bool(below_half(self.full_disposition, disposition))

    def unit_name(self, unit: int) -> str:
        return self.name if len(self.units) == 1 else f"{self.name} #{unit - self.units.start + 1}"
