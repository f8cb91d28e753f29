"""What the story has told so far, and how the battle has gone."""

from collections.abc import Mapping
from typing import NamedTuple

from game.report.caption import Caption


class Memory(NamedTuple):
    """As a turn ends. It follows from the battle's turns alone."""

    lead: Caption | None = None
    result: Caption | None = None
    """Those of that turn."""
    last_result: str = ""
    """The kind of the latest, which may be an earlier turn's."""
    told: Mapping[str, tuple[int, int]] = {}
    """For each kind: how often, and on what turn last."""
    worded: Mapping[str, int] = {}
    """The turn on which each wording was last used."""
    lowest: tuple[int, int] = (100, 100)
    """The least that each side has had of the tug of war, in hundredths."""
    widest_swing: int = 0

    def times(self, kind: str) -> int:
        return self.told.get(kind, (0, 0))[0]
