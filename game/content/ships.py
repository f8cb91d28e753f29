"""Every design that goes by a name: the stock ones, and the person's own."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path

from game import limits
from game.content.designs import build_design
from game.content.loading import kind_of, read_as, stock_scenarios, stock_ships, title_of
from game.content.stock import own_files
from game.errors import UserError
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.text import printable, spaced


class DesignList:
    """The ships, or the landing parties, that a person can choose from. None of their own is left out unexplained."""

    def __init__(self, rules: Ruleset, parties: bool = False, first: Mapping[str, Design] = {}) -> None:
        self.designs = {**first, **(_stock_parties() if parties else ships_for(rules))}
        self.first = first
        self.files: dict[str, Path] = {}
        """Of the person's own, read or not."""
        self.faults: dict[str, str] = {}
        for name, path in own_files("ships").items():
            name = str(path) if name in self.designs else name
            try:
                node = read_as(path, "ship")
                if (kind_of(node) == "party") != parties:
                    continue
                self.designs[name] = build_design(node, rules, parties, title_of(path))
            except UserError as error:
                self.faults[name] = str(error)
            self.files[name] = path

    @property
    def labels(self) -> dict[str, str]:
        """By name, with those that cannot be read."""
        broken = {name: f"{printable(self.files[name].name)} · cannot be read" for name in self.faults}
        return {name: self._label(name) for name in self.designs} | broken

    def _label(self, name: str) -> str:
        design, whose = self.designs[name], "yours" if name in self.files else ""
        return " · ".join(filter(None, (design.name, design.size, spaced(design.main_weapon or ""), whose)))

    def design(self, name: str) -> Design:
        """Raises `UserError`, with what is wrong with the file, for one that cannot be read."""
        if name in self.faults:
            raise UserError(self.faults[name])
        return self.designs[name]


def ships_for(rules: Ruleset) -> dict[str, Design]:
    """The stock ships that these rules can use, and a plain one for each hull and weapon that has none."""
    ships = stock_ships(rules)
    served = {(each.size, each.main_weapon) for each in ships.values()}
    for (size, hull), (weapon, rule) in product(rules.hulls.items(), rules.weapons.items()):
        half = min(limits.RATING, hull.space // (rules.point_space or 1) // 2)
        if (size, weapon) not in served:
            name = f"{size} {spaced(weapon)}"
            ships[name] = Design(
                name.capitalize(), size, {weapon: half} if half else {}, {rule.stopped_by: half} if half else {}
            )
    return ships


def _stock_parties() -> dict[str, Design]:
    squadrons = (each for scenario in stock_scenarios().values() for side in scenario.sides for each in side.squadrons)
    return {each.design.name: each.design for each in squadrons if not each.design.size}
