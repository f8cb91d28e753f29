"""What the pointer and the keys do to whatever is picked out on the map: a squadron, a zone or an objective."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.errors import UserError
from game.rules.objectives import Objective
from game.rules.zones import Zone
from game.skirmish import editing, landmarks
from game.skirmish.landmarks import Landmark, Mark
from game.ui.fleet_setup.setup import GRID, NUDGES, Setup, on_grid


class Hand:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._grip: complex | None = None
        """While something is dragged, from the pointer to its middle."""

    def let_go(self) -> None:
        self._grip = None

    def add(self, side: int | None, new: Landmark) -> None:
        self.setup.scenario, self.setup.mark = landmarks.added(self.setup.scenario, side, new)

    def twin(self, mark: Mark) -> None:
        self.setup.scenario, self.setup.mark = landmarks.twinned(self.setup.scenario, mark)

    def change(self, mark: Mark, **changes: Any) -> None:
        scenario = self.setup.scenario
        self.setup.pick(mark)
        self.setup.scenario = landmarks.changed(scenario, mark, landmarks.landmark(scenario, mark)._replace(**changes))

    def _tries(self, mark: Mark, **changes: Any) -> bool:
        """Says whether it changed. A drag passes over places where a thing cannot be, so nothing is said of those."""
        before = self.setup.scenario
        with suppress(UserError):
            self.change(mark, **changes)
        return self.setup.scenario != before

    def carry(self, mark: Mark, pointer: complex, before: complex) -> None:
        """`before` is where the pointer last was."""
        if self._grip is None:
            self._grip = complex(*landmarks.landmark(self.setup.scenario, mark).at or ()) - before
        self._tries(mark, at=on_grid(pointer + self._grip))

    def bring(self, side: int | None, make: Callable[[], Landmark], pointer: complex) -> None:
        """A new landmark is being dragged on to the map. An objective about a squadron takes the nearest."""
        if self._grip is None:
            self._grip = 0
            self.add(side, make())
        scenario, mark = self.setup.scenario, self.setup.mark
        if not mark:
            return
        now = landmarks.landmark(scenario, mark)
        if now.at:
            self.carry(mark, pointer, pointer)
        elif isinstance(now, Objective) and now.squadron:
            at = dict(zip(scenario.squadron_names, editing.stations(scenario).values(), strict=True))
            names = landmarks.nameable(scenario, mark.side or 0, now)
            self._tries(mark, squadron=min(names, key=lambda name: abs(complex(*at[name]) - pointer)))

    def stretch(self, mark: Mark, pointer: complex) -> None:
        middle = complex(*landmarks.landmark(self.setup.scenario, mark).at or ())
        self._tries(mark, radius=round(abs(pointer - middle) / GRID) * GRID)

    def resize(self, mark: Mark, steps: float) -> None:
        self._tries(mark, radius=landmarks.landmark(self.setup.scenario, mark).radius + round(steps) * GRID)

    def nudge(self, way: tuple[int, int]) -> None:
        """To the next free spot that way on the screen."""
        setup, mark, step = self.setup, self.setup.mark, complex(way[0], -way[1])
        if not mark:
            here = complex(*editing.stations(setup.scenario)[setup.selected])
            any(setup.place(setup.selected, here + step * distance) for distance in NUDGES)
        elif setup.free and (at := landmarks.landmark(setup.scenario, mark).at):
            any(self._tries(mark, at=on_grid(complex(*at) + step * distance)) for distance in NUDGES)

    def grow(self, by: int) -> None:
        """A squadron's count, a circle's radius, or else an objective's number."""
        setup, mark = self.setup, self.setup.mark
        if not mark:
            setup.recount(setup.selected, by)
        elif setup.free:
            now = landmarks.landmark(setup.scenario, mark)
            if isinstance(now, Zone) or now.at:
                self.change(mark, radius=now.radius + by * GRID)
            elif now.turns or now.at_least:
                self.count(mark, "turns" if now.turns else "at_least", by)

    def count(self, mark: Mark, field: str, by: int) -> None:
        self.change(mark, **{field: max(1, getattr(landmarks.landmark(self.setup.scenario, mark), field) + by)})

    def remove(self) -> None:
        setup = self.setup
        if not setup.mark:
            setup.remove(setup.selected)
        elif setup.free:
            setup.change_to(landmarks.removed(setup.scenario, setup.mark))
