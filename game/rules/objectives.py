"""What a side came for."""

from typing import Literal, NamedTuple, get_args

from game.rules.terms import Station

ObjectiveKind = Literal["destroy", "protect", "reach", "hold", "survive"]
OBJECTIVE_KINDS: tuple[ObjectiveKind, ...] = get_args(ObjectiveKind)
USUAL_RADIUS: dict[ObjectiveKind, int] = {"reach": 500, "hold": 700}
ObjectiveState = Literal["open", "met", "failed"]
"""A `protect` is open for as long as it holds."""


class Objective(NamedTuple):
    kind: ObjectiveKind
    squadron: str = ""
    """The name of the one to destroy or protect, or that must reach the place."""
    at: Station | None = None
    radius: int = 0
    turns: int = 0
    """To hold or to survive."""
    at_least: int = 0

    def covers(self, station: Station) -> bool:
        return self.at is not None and (station[0] - self.at[0]) ** 2 + (station[1] - self.at[1]) ** 2 <= self.radius**2

    def owner_of_squadron(self, side: int) -> int:
        """The side whose squadron it names, if it is an objective of `side`."""
        return 1 - side if self.kind == "destroy" else side


class Task(NamedTuple):
    """An objective in a battle, and how it stands."""

    side: int
    objective: Objective
    squadron: int | None
    state: ObjectiveState = "open"
    held: int = 0
    """Turns running that a `hold` has been kept."""
