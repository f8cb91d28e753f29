"""A study: a scenario for each cell of a table, and what has come of its battles so far."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.dials.setting import Value
from game.lab.batch import Run, Tally, fill
from game.rules.scenario import Scenario
from game.storage.spreadsheet import as_csv

Place = tuple[int, int]
"""A row and a column."""


class Axis(NamedTuple):
    name: str
    """As a command or a file gives it."""
    label: str
    values: tuple[Value, ...]


ONE_ROW = Axis("", "", ("",))


@dataclass
class Study:
    title: str
    scorer: str
    """Whose score the figures are."""
    rows: Axis
    columns: Axis
    cells: dict[Place, Scenario]
    notes: list[str] = field(default_factory=list)
    round_robin: bool = False
    """The rows and columns are the same contestants, and only the cells on one side of the diagonal are fought."""
    seeds: range = range(0)
    tallies: dict[Place, Tally] = field(default_factory=dict)

    def fight(self, seeds: range, jobs: int | None, largest: int = 500) -> Generator[float, None, None]:
        """Every cell is fought on the same seeds. Yields the share that is done, as the tallies fill."""
        self.seeds, self.tallies = seeds, {place: Tally() for place in self.cells}
        yield from fill(list(self.tallies.values()), [Run(each, seeds) for each in self.cells.values()], jobs, largest)

    def behind(self, place: Place) -> tuple[Place, int]:
        """The cell whose battles give a place its figure, and the side whose score it is."""
        return ((place[1], place[0]), 1) if self.round_robin and place not in self.cells else (place, 0)

    def figure(self, place: Place) -> tuple[float, float, float] | None:
        """The score and its 95% interval, once there is one."""
        cell, side = self.behind(place)
        tally = self.tallies.get(cell)
        return (tally.score(side), *tally.interval(side)) if tally and tally.battles else None

    def settings(self, place: Place) -> dict[str, Value]:
        pairs = list(zip((self.rows, self.columns), place, strict=True))
        return {
            axis.name: axis.values[index] for axis, index in (pairs if self.round_robin else pairs[::-1]) if axis.name
        }

    def as_json(self) -> dict[str, Any]:
        cells = [{"settings": self.settings(place), **tally.summary()} for place, tally in self.tallies.items()]
        return {"title": self.title, "seed": self.seeds.start, "notes": self.notes, "cells": cells}

    def as_csv(self) -> bytes:
        """A row for each cell."""
        rows: list[list[object]] = [
            [*self.settings((0, 0)), "battles", "wins", "losses", "draws", "score", "low", "high", "mean_turns"]
        ]
        for place, tally in (each for each in self.tallies.items() if each[1].battles):
            shares = [round(each, 4) for each in (tally.score(0), *tally.interval(0), tally.turns / tally.battles)]
            rows.append([*self.settings(place).values(), tally.battles, *tally.wins, tally.draws, *shares])
        return as_csv(rows)
