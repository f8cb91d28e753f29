"""The unit that the game master's tools are working on, and the way to change it."""

from collections.abc import Callable

from game.errors import UserError
from game.host.host import Host
from game.host.intents import Change, Intent
from game.report.roster import Roster
from game.rules.battle import Board, Unit
from game.rules.edits import find_unit
from game.rules.events import Edit
from game.rules.stats import SquadronStats
from game.ui.kit.navigator import Overlays


class Workbench:
    def __init__(self, window: Overlays, host: Host, roster: Roster, submit: Callable[[Intent], object]) -> None:
        self.window, self.host, self.roster, self._submit = window, host, roster, submit
        self.refusal = ""
        """Why the last thing that was tried was not done."""
        self._chosen, self._seen = 0, -1
        self.look()

    def look(self) -> None:
        """Take in the battle as it now stands, unless nothing has changed or another thread has it."""
        host = self.host
        if host.changes != self._seen and host.lock.acquire(blocking=self._seen < 0):
            try:
                self._seen, self.locked, self.undoable = host.changes, host.why_no_changes(), host.undoable()
                self.board: Board = host.board
            finally:
                host.lock.release()

    @property
    def units(self) -> list[int]:
        """Those on the map."""
        return [unit.id for each in self.board.squadrons for unit in each.units]

    @property
    def unit(self) -> Unit | None:
        found = find_unit(self.board, self._chosen) or next(
            ((each, each.units[0]) for each in self.board.squadrons if each.units), None
        )
        return found[1] if found else None

    def choose(self, unit: int) -> None:
        self._chosen, self.refusal = unit, ""

    def step(self, by: int) -> None:
        if unit := self.unit:
            units = self.units
            self.choose(units[(units.index(unit.id) + by) % len(units)])

    def stats_of(self, unit: Unit) -> SquadronStats:
        """With the game master's modifiers, which the roster's lack."""
        return self.board.stats[self.roster.squadron_of[unit.id]]

    def submit(self, intent: Intent) -> bool:
        try:
            self._submit(intent)
        except UserError as error:
            self.refusal = str(error)
        else:
            self.refusal = ""
        self.look()
        return not self.refusal

    def change(self, edit: Edit) -> bool:
        return self.submit(Change(edit))
