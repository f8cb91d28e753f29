"""What never changes about where a battle is fought, and who comes and goes there."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.rules.routes import Route
from game.rules.terms import Station
from game.rules.zones import Bounds, Zone

NO_KINDS = frozenset[str]()


class Arena(NamedTuple):
    """Squadrons are given by number."""

    zones: tuple[Zone, ...] = ()
    solids: tuple[Zone, ...] = ()
    """Those of `zones` that stop ships and fire."""
    bounds: Bounds | None = None
    routes: Mapping[int, Route] = {}
    anchored: frozenset[int] = frozenset()
    arrives_on: Mapping[int, int] = {}
    """The first turn that a squadron plays."""
    arrives_after: Mapping[int, int] = {}
    """The squadron whose going brings it."""
    opening_worth: tuple[Fraction, ...] = ()
    """By side. It is worked out only where the rules use it."""

    def kinds_at(self, station: Station) -> frozenset[str]:
        return frozenset([zone.kind for zone in self.zones if zone.holds(station)]) or NO_KINDS

    def kinds_between(self, start: Station, end: Station) -> frozenset[str]:
        return frozenset([zone.kind for zone in self.zones if zone.touches(start, end)]) or NO_KINDS

    def blocks(self, start: Station, end: Station) -> bool:
        return any(zone.touches(start, end) for zone in self.solids)

    def has_room_at(self, station: Station) -> bool:
        """Whether it is on the field, and inside nothing solid."""
        return (not self.bounds or self.bounds.holds(station)) and not any(zone.holds(station) for zone in self.solids)


OPEN_SPACE = Arena()
