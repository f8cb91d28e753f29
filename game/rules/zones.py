"""The shapes on a map: its zones, and its edge."""

from typing import NamedTuple

from game.rules.terms import Station


class Zone(NamedTuple):
    """A circle of one of the ruleset's kinds of terrain."""

    kind: str
    at: Station
    radius: int

    def holds(self, point: Station) -> bool:
        across, along = point[0] - self.at[0], point[1] - self.at[1]
        return across * across + along * along <= self.radius * self.radius

    def touches(self, start: Station, end: Station) -> bool:
        """Whether the line between two stations does. It is worked in whole numbers, so it is exact."""
        run_x, run_y = end[0] - start[0], end[1] - start[1]
        off_x, off_y = self.at[0] - start[0], self.at[1] - start[1]
        along, length_squared = run_x * off_x + run_y * off_y, run_x * run_x + run_y * run_y
        if along <= 0:
            return self.holds(start)
        if along >= length_squared:
            return self.holds(end)
        across = run_x * off_y - run_y * off_x
        return across * across <= self.radius * self.radius * length_squared


class Bounds(NamedTuple):
    """The field's edges, which are part of it."""

    least_x: int
    least_y: int
    most_x: int
    most_y: int

    @property
    def centre(self) -> Station:
        return (self.least_x + self.most_x) // 2, (self.least_y + self.most_y) // 2

    def holds(self, point: Station) -> bool:
        return self.least_x <= point[0] <= self.most_x and self.least_y <= point[1] <= self.most_y

    def nearest(self, point: Station) -> Station:
        return min(max(point[0], self.least_x), self.most_x), min(max(point[1], self.least_y), self.most_y)
