"""A battle's turns as one seat sees them, for something that only shows them."""

from typing import NamedTuple

from game.host.host import Host
from game.host.seats import Seat
from game.host.views import public_scenario
from game.report.summary import Totals, totals_of
from game.rules.battle import Board
from game.rules.events import Detail, Edited, Event
from game.rules.turn import Turn

MOST_SHOTS_LISTED = 120_000


class TakenBackError(Exception):
    """The turn that was being read has been undone, or has gone further, meanwhile."""


class Edition(NamedTuple):
    """Marks that stay equal for as long as a turn would be shown the same. They mean nothing else."""

    play: object
    """Of what happens in it."""
    changes: object
    """Of what the game master has changed after it."""


class Feed:
    """It has no way to change the battle."""

    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self.seat = host, seat
        self.replay = host.replay
        self.scenario, self.opening = public_scenario(host.scenario), host.history.opening

    @property
    def turns(self) -> int:
        return self._host.turns

    @property
    def stopped(self) -> bool:
        """Whether the last turn has stopped part of the way through."""
        return self._host.stopped

    @property
    def over(self) -> bool:
        """Whether there will be no more turns."""
        return self.replay or self._host.over

    @property
    def undos(self) -> int:
        """How many times the game master has taken back a turn or an answer."""
        return self._host.undos

    def edition(self, number: int) -> Edition | None:
        """Of a turn that there is to show, or with 0 of the opening. It is quick, and never waits."""
        coming, entries = self._host.coming, self._host.history.entries[:]
        if number > len(entries):
            return Edition(coming, ()) if coming.stops_at and number == len(entries) + 1 else None
        edits = entries[number].inputs.edits if number < len(entries) else coming.edits
        return Edition(entries[number - 1] if number else None, () if self._host.history.behind else edits)

    def changes_after(self, number: int) -> list[Edited]:
        """The game master's, if this is the last whole turn. They are also the first events of the next."""
        return self._host.changes_made() if number == len(self._host.history.entries) else []

    def before_the_first_turn(self) -> Board:
        """The opening, with any changes that wait for the first turn."""
        with self._host.lock:
            return self.opening if self._host.history.entries else self._host.board

    def prepare(self, number: int) -> bool:
        """Work out one more recorded turn, if that is needed to show this one. Says whether it can now be shown."""
        host = self._host
        if host.behind and number > len(host.history.entries):
            host.advance()
        return not host.behind or number <= len(host.history.entries)

    def boards(self, turns: int) -> list[Board]:
        """From the opening to the end of this many turns."""
        return [self.opening, *(entry.after for entry in self._host.history.entries[:turns])]

    def totals(self, number: int) -> Totals | None:
        """Of a turn that has been worked out to its end."""
        return next((entry.totals for entry in self._host.history.entries[number - 1 : number]), None)

    def turn(self, number: int, detail: Detail = "shots", most_shots: int = MOST_SHOTS_LISTED) -> Turn:
        """With totals in place of shots, if there are too many to hold. It may raise `TakenBackError`."""
        totals = self.totals(number) or totals_of(self._turn(number, "totals"))
        too_many = sum(side.shots for side in totals) > most_shots
        return self._turn(number, "totals" if too_many else detail)

    def events(self, number: int, detail: Detail = "shots") -> list[Event]:
        """A turn that has just been undone has none."""
        try:
            return self.turn(number, detail).events
        except TakenBackError:
            return []

    def _turn(self, number: int, detail: Detail) -> Turn:
        try:
            return self._host.turn(self.seat, number, detail)
        except IndexError:
            raise TakenBackError from None
