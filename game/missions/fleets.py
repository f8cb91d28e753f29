"""The fleet that a player has built for a mission, kept from one visit to the next."""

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

    def read(self) -> tuple[SquadronSetup, ...] | None:
        """A file that cannot be read raises `UserError`, and is never written over."""
        path = self.path if self.path.exists() else self._named_by_stem  # where the first release kept every fleet
        if not path.exists():
            return None
        try:
            return load_scenario(path, Overrides(stretch=True)).sides[0].squadrons
        except ContentError as error:
            self._from_later_version = any(fault.field == ("version",) for fault in error.faults)
            kept = "The file is left as it is." if self._from_later_version else set_aside(path)
            raise UserError(f"Your last fleet for this mission could not be read. {kept}\n{error}") from None

    def write(self, scenario: Scenario) -> None:
        if self._from_later_version:
            raise UserError(f"{self.path} was written by a later Rangeband, and is left as it is.")
        write_content(scenario, self.path)
