"""Making up a map. Every zone has a twin on the other side's half, so neither side gets the better ground."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from game import limits
from game.rules.opening import bounds_of, opening_stations
from game.rules.scenario import Scenario
from game.rules.terms import Station
from game.rules.zones import Zone

TRIES = 60
"""For each feature. One that finds no room is left out."""
MIRRORED, CENTREPIECE, CHAINED = 0.3, 0.55, 0.45
"""The chance of a mirrored map, of a zone in its middle, and of a zone's running on into another."""
FLEET_ZONES, DUEL_ZONES = (7, 12), (4, 7)
OPEN_RADII, SOLID_RADII = (0.17, 0.27), (0.09, 0.15)
"""As shares of the farthest band's distance."""
DUEL_SCALE = 0.75
GRAIN, HOLLOW = 10, 0.6


def generated(scenario: Scenario, seed: int) -> Scenario:
    """With new zones of the ruleset's kinds in place of its own. Rules with no terrain give none."""
    bare = replace(scenario, zones=())
    if not scenario.rules.terrain:
        return bare
    return replace(bare, zones=_Survey(bare, Random(seed)).zones())


def middle_of(scenario: Scenario) -> complex:
    """Midway between the opening lines."""
    return sum(_fronts(scenario)) / 2


def _fronts(scenario: Scenario) -> list[complex]:
    """The middle of each side's opening line."""
    if scenario.sides[0].squadrons[0].at is None:
        return [0j, complex(scenario.rules.bands[scenario.range].nominal)]
    stations = [[complex(*each.at) for each in side.squadrons if each.at] for side in scenario.sides]
    return [sum(side) / len(side) for side in stations]


def _station(point: complex) -> Station:
    return round(point.real), round(point.imag)


class _Survey:
    def __init__(self, scenario: Scenario, rng: Random) -> None:
        self.scenario, self.rules, self.rng = scenario, scenario.rules, rng
        first, second = _fronts(scenario)
        self.middle, self.apart = (first + second) / 2, abs(second - first)
        self.along = (second - first) / self.apart if self.apart else 1 + 0j
        self.mirrored = rng.random() < MIRRORED
        self.stations, self.bounds = opening_stations(scenario), bounds_of(scenario)
        own = len(scenario.sides[0].squadrons)
        self.sides = self.stations[:own], self.stations[own:]
        self.duel = len(self.stations) == len(scenario.sides)
        self.far = self.rules.bands[self.rules.farthest_band].nominal * (DUEL_SCALE if self.duel else 1)
        self.laid: list[Zone] = []

    def zones(self) -> tuple[Zone, ...]:
        """From the middle outward, so that the ground that is fought over is filled first."""
        rng, terrain = self.rng, self.rules.terrain
        kinds = rng.sample(list(terrain), min(len(terrain), rng.randint(3, 4)))
        wanted, flank = rng.randint(*(DUEL_ZONES if self.duel else FLEET_ZONES)), rng.choice((1, -1))
        if rng.random() < CENTREPIECE:
            self._lay(rng.choice(kinds), 0j)
        for feature in range(wanted):
            if len(self.laid) >= wanted:
                break
            kind, spread = kinds[feature % len(kinds)], min(1, (feature + 1) / 3)
            across, abreast = max(self.apart / 2, self.far * 1.2 * spread), self.far * (0.2 + 0.55 * spread)
            corner = complex(across, abreast * flank * (-1) ** feature)
            if (
                (zone := self._lay(kind, corner, hollow=spread * HOLLOW))
                and not self._harsh(kind)
                and rng.random() < CHAINED
            ):
                self._chain(zone)
        return tuple(self.laid)

    def _harsh(self, kind: str) -> bool:
        return self.rules.terrain[kind].solid or self.rules.terrain[kind].shakes > 0

    def _radius(self, kind: str, tries: int = 0) -> int:
        """Smaller, the longer that it has looked for room."""
        share = self.rng.uniform(*(SOLID_RADII if self.rules.terrain[kind].solid else OPEN_RADII))
        radius = round(self.far * share * (1 - 0.4 * tries / TRIES) / GRAIN) * GRAIN
        return min(max(radius, limits.LEAST_RADIUS), limits.RADIUS)

    def _lay(self, kind: str, corner: complex, hollow: float = 0) -> Zone | None:
        """Between the line that joins the sides and `corner`, or its mirror image. The `hollow` share is left clear."""
        for tries in range(TRIES):
            along, aside = self.rng.uniform(-1, 1), self.rng.random()
            if max(abs(along), aside) < hollow:
                continue
            offset = complex(along * corner.real, aside * corner.imag)
            zone = Zone(kind, _station(self.middle + offset * self.along), self._radius(kind, tries))
            if self._take(zone):
                return zone
        return None

    def _chain(self, zone: Zone) -> None:
        for tries in range(TRIES):
            radius = self._radius(zone.kind, tries)
            step = cmath.rect(0.85 * (zone.radius + radius), self.rng.uniform(0, math.tau))
            if self._take(Zone(zone.kind, _station(complex(*zone.at) + step), radius), zone):
                return

    def _twin(self, zone: Zone) -> Zone:
        offset = (complex(*zone.at) - self.middle) / self.along
        return zone._replace(at=_station(self.middle - (offset.conjugate() if self.mirrored else offset) * self.along))

    def _take(self, zone: Zone, joined: Zone | None = None) -> bool:
        """Lays it and its twin, if there is room for both. It may overlap the zone that it is `joined` to."""
        twin = self._twin(zone)
        pair = [zone] if math.dist(zone.at, twin.at) < GRAIN else [zone, twin]
        others = [each for each in self.laid if each != joined] + pair[1:]
        if not all(self._clear(zone, each) for each in others) or not all(map(self._fits, pair)):
            return False
        if self.rules.terrain[zone.kind].solid and self._blinds([*self.laid, *pair]):
            return False
        self.laid += pair
        return True

    def _clear(self, zone: Zone, other: Zone) -> bool:
        """A squadron can always pass between two that it must keep out of."""
        gap = self.rules.spacing * (1 if self._harsh(zone.kind) and self._harsh(other.kind) else 0.2)
        return math.dist(zone.at, other.at) >= zone.radius + other.radius + gap

    def _fits(self, zone: Zone) -> bool:
        """On the field and off every station. What is harsh also keeps off routes and objectives."""
        if max(map(abs, zone.at)) > limits.COORDINATE or (self.bounds and not self.bounds.holds(zone.at)):
            return False
        harsh = self._harsh(zone.kind)
        wider = zone._replace(radius=zone.radius + self.rules.spacing // (3 if harsh else 6))
        if any(map(wider.holds, self.stations)):
            return False
        if not harsh:
            return True
        setups = [each for side in self.scenario.sides for each in side.squadrons]
        legs = (leg for at, each in zip(self.stations, setups, strict=True) for leg in pairwise((at, *each.route)))
        goals = [(each.at, each.radius) for side in self.scenario.sides for each in side.objectives if each.at]
        return not any(wider.touches(*leg) for leg in legs) and all(
            math.dist(zone.at, at) > zone.radius + radius for at, radius in goals
        )

    def _blinds(self, zones: Sequence[Zone]) -> bool:
        """Whether some squadron would open with no enemy in sight."""
        solids = [zone for zone in zones if self.rules.terrain[zone.kind].solid]
        seen = {end for line in product(*self.sides) if not any(zone.touches(*line) for zone in solids) for end in line}
        return seen != set(self.stations)
