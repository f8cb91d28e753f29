"""The fleet that a player has built for a mission, kept from one visit to the next."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from game.content.faults import ContentError
from game.content.loading import load_scenario
from game.content.scenarios import Overrides
from game.content.stock import stock_file
from game.content.writing import write_content
from game.errors import UserError
from game.rules.scenario import Scenario, SquadronSetup
from game.storage.folders import home, set_aside, slug


class KeptFleet:
    def __init__(self, mission: str) -> None:
        """`mission` is a stock name, or a path. Missions in different files never share a fleet."""
        stem, self._from_later_version = slug(Path(mission).stem), False
        self.path = self._named_by_stem = home() / "fleets" / f"{stem}.yaml"
        if not stock_file("missions", mission):
            self.path = self.path.with_stem(f"{stem}-{sha256(ascii(mission).encode()).hexdigest()[:8]}")

    @property
    def _source(self) -> Path:
        return self.path if self.path.exists() else self._named_by_stem  # where the first release kept every fleet

    def _load(self) -> tuple[SquadronSetup, ...] | None:
        return load_scenario(self._source, Overrides(stretch=True)).sides[0].bought if self._source.exists() else None

    def peek(self) -> tuple[SquadronSetup, ...] | None:
        """A file that cannot be read is left for `read` to report."""
        try:
            return self._load()
        except UserError:
            return None

    def read(self) -> tuple[SquadronSetup, ...] | None:
        """A file that cannot be read raises `UserError`, and is never written over."""
        try:
            return self._load()
        except ContentError as error:
            self._from_later_version = any(fault.field == ("version",) for fault in error.faults)
            kept = "The file is left as it is." if self._from_later_version else set_aside(self._source)
            raise UserError(f"Your last fleet for this mission could not be read. {kept}\n{error}") from None

    def write(self, scenario: Scenario) -> None:
        if self._from_later_version:
            raise UserError(f"{self.path} was written by a later Rangeband, and is left as it is.")
        write_content(_fleet_alone(scenario), self.path)


def _fleet_alone(scenario: Scenario) -> Scenario:
    """The player's own squadrons, with nothing that could fault the file, such as an unmet objective."""
    own, enemy = scenario.sides
    token = SquadronSetup(enemy.squadrons[0].design, at=enemy.squadrons[0].at)
    sides = (
        replace(own, squadrons=own.bought or own.squadrons, objectives=()),
        replace(enemy, squadrons=(token,), objectives=()),
    )
    return replace(scenario, sides=sides, zones=())
