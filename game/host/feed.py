"""A battle's turns as one seat sees them, for something that only shows them."""

from game.host.host import Host
from game.host.seats import Seat
from game.host.views import public_scenario
from game.report.summary import Totals, totals_of
from game.rules.battle import Board
from game.rules.events import Detail
from game.rules.turn import Turn

MOST_SHOTS_LISTED = 120_000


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
        entries = self._host.history.entries
        return entries[number - 1].totals if number <= len(entries) else None

    def turn(self, number: int, detail: Detail = "shots") -> Turn:
        """With totals in place of shots, if there are too many to hold."""
        totals = self.totals(number) or self._totals_so_far(number)
        too_many = sum(side.shots for side in totals) > MOST_SHOTS_LISTED
        return self._host.turn(self.seat, number, "totals" if too_many else detail)

    def _totals_so_far(self, number: int) -> Totals:
        return totals_of(self._host.turn(self.seat, number, "totals"))
