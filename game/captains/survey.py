"""The lines from many spots to many squadrons at once, and the dice that each would give.

It is the map's counterpart of `sparring`: a model for choosing, which a test holds to the rules.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from game.captains.action_table import Array
from game.captains.memo import kept_with_stats
from game.captains.ship_values import ShipValues
from game.rules.actions import Action
from game.rules.arena import NO_KINDS
from game.rules.battle import Board
from game.rules.lines import Line
from game.rules.modifiers import Circumstances, Modifier
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.zones import Zone

OF_PLACE = ("band", "through", "inside", "flank")
"""The conditions that depend on where a squadron stands."""
_NOWHERE = Line("", NO_KINDS, False, False)


@lru_cache(maxsize=8)
def _circles(zones: tuple[Zone, ...]) -> tuple[Array, Array, Array, dict[str, int]]:
    """Their centres, their squared radii, a column for each kind that marks its zones, and each kind's column."""
    kinds = {kind: column for column, kind in enumerate(dict.fromkeys(zone.kind for zone in zones))}
    marks = np.array([[zone.kind == kind for kind in kinds] for zone in zones], float)
    return np.array([zone.at for zone in zones], float), np.array([zone.radius**2 for zone in zones]), marks, kinds


def _pairs(points: Array) -> Array:
    return points.view(float).reshape(*points.shape, 2)


class Survey:
    """Points are complex, with whole parts. Arrays are by spot, and then by the station that the line runs to."""

    def __init__(self, board: Board, spots: Array, stations: Array) -> None:
        self.rules = rules = board.rules
        self.run = stations - spots[:, None]
        squared = self.run.real**2 + self.run.imag**2
        self.distance = np.sqrt(squared)
        self.band = np.searchsorted([rule.up_to**2 for rule in rules.bands.values()][:-1], squared)
        self.kinds: dict[str, int] = {}
        self.clear, self.open, self.shakes = (
            np.ones(squared.shape, bool),
            np.ones(len(spots), bool),
            np.zeros(len(spots)),
        )
        if not board.arena.zones:
            return
        centres, radii, marks, self.kinds = _circles(board.arena.zones)
        off = centres.T - _pairs(spots)[:, :, None]
        to_centre, along = (off * off).sum(axis=1), _pairs(self.run) @ off
        share = np.minimum(np.maximum(along / np.maximum(squared, 1)[:, :, None], 0), 1)
        nearest = to_centre[:, None] - share * (2 * along - share * squared[:, :, None])
        self._through, self._inside = (nearest <= radii) @ marks > 0, (to_centre <= radii) @ marks > 0
        for kind, column in self.kinds.items():
            if rules.terrain[kind].solid:
                self.clear &= ~self._through[:, :, column]
                self.open &= ~self._inside[:, column]
            if rules.terrain[kind].shakes:
                self.shakes += rules.terrain[kind].shakes * self._inside[:, column]

    def inside(self, kind: str) -> Array | bool:
        """By spot."""
        return self._inside[:, self.kinds[kind]] if kind in self.kinds else False

    def dice(
        self, modifiers: list[Modifier], column: int, inside: Callable[[str], Array | bool]
    ) -> tuple[Array | int, Array | int]:
        """What `open_modifiers` give along a column's lines, either way: from the front, and what a flank adds.

        `inside` says whether the roller is in a kind of zone.
        """
        plain: Array | int = 0
        flanking: Array | int = 0
        for modifier in modifiers:
            dice: Array | int = modifier.dice
            from_behind = None
            for condition, wanted in modifier.when:
                if condition == "band":
                    dice = dice * (self.band[:, column] == list(self.rules.bands).index(str(wanted)))
                elif condition == "through":
                    dice = dice * (self._through[:, column, self.kinds[str(wanted)]] if wanted in self.kinds else 0)
                elif condition == "inside":
                    dice = dice * inside(str(wanted))
                else:
                    from_behind = wanted
            if not from_behind:
                plain = plain + dice
            if from_behind is not None:
                flanking = flanking + (dice if from_behind else -dice)
        return plain, flanking


def are_behind(rules: Ruleset, attackers: Array, faces: Array) -> Array:
    """Whether each attacker, given from its victim, is in the rear arc of a victim that faces this way."""
    if not rules.flank:
        return np.zeros(np.broadcast_shapes(attackers.shape, faces.shape), bool)
    ahead = attackers.real * faces.real + attackers.imag * faces.imag
    return np.asarray(ahead < np.cos(np.radians(rules.flank.beyond)).round(12) * abs(attackers) * abs(faces) - 1e-6)


@kept_with_stats
def best_member(stats: SquadronStats, action: Action) -> int:
    return max(range(len(stats.crew)), key=lambda member: stats.crew[member].skill(action))


def open_modifiers(values: ShipValues, squadron: int, action: Action, enemy: int) -> list[Modifier]:
    """The best member's modifiers on an action that wait only on place, each with just those conditions."""
    return _open(values.board.stats[squadron], action, values.circumstances(squadron, enemy, _NOWHERE))


@kept_with_stats
def _open(stats: SquadronStats, action: Action, facts: Circumstances) -> list[Modifier]:
    return [
        each._replace(when=tuple(one for one in each.when if one[0] in OF_PLACE))
        for each in stats.modifiers[best_member(stats, action)]
        if each.concerns(action)
        and each._replace(when=tuple(one for one in each.when if one[0] not in OF_PLACE)).holds(facts)
    ]
