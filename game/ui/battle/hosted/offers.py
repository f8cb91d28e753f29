"""The battles that can be hosted, shelf by shelf."""

from typing import NamedTuple

from game.content.loading import load_ruleset, load_scenario, stock_scenarios
from game.content.scenarios import Overrides
from game.content.stock import names, own_files
from game.host.host import Host
from game.missions.mission import load_mission
from game.rules.scenario import Scenario
from game.table.hosting import secret_seed
from game.text import printable

USUAL, OWN_RULES = "two-bridges", ""
DUELS, FLEETS, FIREFIGHTS, MISSIONS, YOURS = SHELVES = "Duels", "Fleets", "Firefights", "Missions", "Yours"


class Offer(NamedTuple):
    reference: str
    title: str
    mission: bool = False
    picture: Scenario | None = None
    """A person's own file is not read until it is chosen."""

    def scenario(self, rules: str) -> Scenario:
        """Raises `UserError` if it cannot be read, or cannot be fought under those rules."""
        return load_scenario(self.reference, Overrides(load_ruleset(rules) if rules else None))

    def host(self, rules: str) -> Host:
        """A mission wins medals only under its own rules."""
        return Host(self.scenario(rules), secret_seed(), mission=self.reference if self.mission and not rules else "")


def _shelf_of(scenario: Scenario) -> str:
    return FIREFIGHTS if scenario.on_surface else DUELS if scenario.is_duel else FLEETS


def offers_on(shelf: str) -> list[Offer]:
    """The smallest first, but for the one that was made for a table."""
    if shelf == MISSIONS:
        missions = {name: load_mission(name).scenario for name in names("missions")}
        return [Offer(name, each.title, True, each) for name, each in missions.items()]
    if shelf == YOURS:
        return [
            Offer(str(path), printable(path.stem), mission)
            for mission, files in ((False, own_files("scenarios")), (True, own_files("missions")))
            for path in files.values()
        ]
    stock = sorted(stock_scenarios().items(), key=lambda each: (each[0] != USUAL, each[1].units))
    return [Offer(name, each.title, False, each) for name, each in stock if _shelf_of(each) == shelf]


def rules_on_offer() -> dict[str, str]:
    """Labels, by reference."""
    own = {name: f"{printable(path.stem)} (yours)" for name, path in own_files("rules").items()}
    return {OWN_RULES: "Its own rules", **{name: f"The {name} rules" for name in names("rules")}, **own}
