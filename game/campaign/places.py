"""A place on a sector's map."""

from dataclasses import dataclass
from typing import Literal

from game.campaign.content.fields import Threat

PlaceKind = Literal["start", "battle", "rival", "dock", "distress", "unknown", "landing", "gate"]
Way = Literal["safe", "rich", "between", "detours", "ends"]


@dataclass(frozen=True)
class Place:
    id: int
    kind: PlaceKind
    name: str
    way: Way
    column: int
    """From 0 at the start. The pursuit takes a column at a time. A detour has that of the place that leads to it."""
    x: float
    """In columns. It is at least `column - 0.2`, and at most `column + 0.5`."""
    y: float
    """From 0 to 1."""
    onward: tuple[int, ...] = ()
    key: str = ""
    """Its battle template, rival or landing."""
    threat: Threat = "even"
    dock: int = 0
    """Which of the sector's docks it is, if it is one."""
