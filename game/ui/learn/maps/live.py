"""The figures of the position on a stage, each worked out when it is first shown."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from game.lessons.approach import Approach
from game.lessons.lesson import Panel
from game.lessons.position import Position
from game.lessons.readouts import Curve, Readout, curves_by_side, curves_by_weapon, duellists, readouts_of
from game.rules.scenario import Scenario

TURNS_A_FRAME = 2
HEADROOM = 1.5
"""Of a bar of damage, beyond the best band's, for a flank or a modifier."""


class _Unfolding:
    """The way in takes more than a frame to work out, so while a ship is dragged it is done a few turns at a time."""

    def __init__(self) -> None:
        self._work: tuple[Position, Iterator[Approach | None]] | None = None
        self._done: tuple[Position, Approach] | None = None

    def latest(self, position: Position, side: int, dragging: bool) -> Approach:
        if self._done and self._done[0] is position:
            self._work = None
        elif not (dragging and self._done):
            self._done, self._work = (position, position.approach(side)), None
        else:
            self._work = self._work or (position, position.approaching(side))
            for approach in islice(self._work[1], TURNS_A_FRAME):
                if approach is not None:
                    self._done, self._work = (self._work[0], approach), None
                    break
        return self._done[1]


class Live:
    def __init__(self, scenario: Scenario, last: "Live | None" = None) -> None:
        """The `last` one's curves serve again, if no more than a place has changed."""
        self.scenario, self.position = scenario, Position(scenario)
        self._curves: dict[tuple[str, int], tuple[object, list[Curve]]] = last._curves if last else {}
        self._ways: tuple[_Unfolding, _Unfolding] = last._ways if last else (_Unfolding(), _Unfolding())
        self._there: dict[int, Live] = {}

    def approach(self, side: int, dragging: bool) -> Approach:
        """While `dragging`, it may be of a few frames ago."""
        return self._ways[side].latest(self.position, side, dragging)

    @cached_property
    def readouts(self) -> dict[int, Readout]:
        return readouts_of(self.position)

    def there(self, side: int) -> "Live | None":
        """Once the side's Maneuver has arrived, if it is going anywhere."""
        if side not in self._there and self.position.flight(side):
            self._there[side] = Live(self.position.there(side).scenario, self)
        return self._there.get(side)

    def curves(self, panel: Panel) -> list[Curve]:
        key, basis = (panel.kind, panel.side), (self.position.rules, duellists(self.position, panel.side))
        if key not in self._curves or self._curves[key][0] != basis:
            work = curves_by_weapon if panel.kind == "by_weapon" else curves_by_side
            self._curves[key] = basis, work(self.position, panel.side)
        return self._curves[key][1]

    @cached_property
    def most_damage(self) -> float:
        """A scale that holds still while a ship is dragged."""
        in_the_open = max(max(each.damage.values()) for each in self.curves(Panel("by_distance")))
        return max(1, in_the_open * HEADROOM, *(each.damage for each in self.readouts.values()))
