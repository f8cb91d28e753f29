"""A headline and a sentence about a turn."""

from typing import NamedTuple


class Caption(NamedTuple):
    lesson: str
    figure: str
    sentence: str
    side: int = 0
    squadrons: tuple[int, ...] = ()
    """Where to look."""
    label: tuple[int, str] | None = None
    """A unit to point at, and the sum to show there."""
    late: bool = False
    """It tells of what happens once the moves are made."""


Candidate = tuple[float, Caption]
"""A caption, and how much it matters. A weight of 1 is worth a headline in any battle."""
