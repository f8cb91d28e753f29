"""Where every ship belongs: its squadron's berth, and its own place in the formation there."""

import numpy as np

from game.motion.formation import Spacing, reach, regrouped, slots
from game.motion.handling import Numbers, Points
from game.motion.obstacles import Circles, berths
from game.motion.routes import Trip
from game.rules.battle import Board

Members = dict[int, list[int]]
"""By squadron, the numbers of its units."""


def members_of(board: Board) -> Members:
    return {each.id: [unit.id for unit in each.units] for each in board.squadrons if each.units}


class Stations:
    """`berths` is by squadron, and the other arrays are by unit."""

    def __init__(self, board: Board, spacing: Spacing, radius: Numbers, front: Points) -> None:
        """`front` is the way that each unit's formation points."""
        self._spacing, self._radius, self._front = spacing, radius, front
        self._squadron = np.array([number for number, stats in enumerate(board.stats) for _ in stats.units])
        self.solids = Circles.of(board.arena.solids)
        self.berths: Points = np.array([complex(*each.station) for each in board.squadrons])
        self.offset: Points = np.zeros(len(radius), np.complex128)
        for number, units in members_of(board).items():
            self.offset[units] = self._slots(number, units)
        self.berths = self._berths(board, members_of(board))

    @property
    def places(self) -> Points:
        return np.asarray(self.berths[self._squadron] + self.offset)

    def _slots(self, squadron: int, units: list[int]) -> Points:
        return np.asarray(slots(len(units)) * self._spacing.spreads[squadron] * self._front[units[0]])

    def _berths(self, board: Board, members: Members) -> Points:
        """Where two want the same room, the first in `members` has it."""
        numbers, spreads, placed = list(members), self._spacing.spreads, self.berths.copy()
        radii = [
            (reach(len(units)) - 1) * spreads[number] + self._radius[units[0]] for number, units in members.items()
        ]
        stations = np.array([complex(*board.squadrons[number].station) for number in numbers], np.complex128)
        placed[numbers] = berths(stations, np.array(radii), self.solids)
        return placed

    def move(self, board: Board, movers: Members, acceleration: Numbers) -> list[Trip]:
        """Take up the board's stations, closing ranks without crossing. Returns the trips of the `movers`."""
        origins, old, everyone = self.berths, self.offset, members_of(board) | movers
        self.berths, self.offset = self._berths(board, everyone), old.copy()
        for number, units in everyone.items():
            places = self._slots(number, units)
            if number not in movers:
                self.offset[units] = places
            elif not np.allclose(np.sort_complex(old[units]), np.sort_complex(places)):
                self.offset[units] = regrouped(old[units], places)
        trips = []
        for number, units in movers.items():
            hull, spread = self._radius[units[0]], max(abs(old[units]).max(), abs(self.offset[units]).max())
            regroup = abs(self.offset - old)[units].max()
            trips.append(
                Trip(origins[number], self.berths[number], acceleration[units[0]], spread + hull, hull, regroup)
            )
        return trips

    def swap_places(self, units: list[int], present: Points) -> None:
        """The ships of one squadron, which are at `present`, take whichever of its places they can reach."""
        self.offset[units] = regrouped(present, self.offset[units])
