"""How long the table waits for a person before the computer acts for them."""

from collections.abc import Collection, Hashable

from game.table.room import Person, Room

AWAY_WAIT = 45
"""Seconds that it waits for someone whose phone has dropped, if anyone else is there to be kept waiting."""


class Patience:
    def __init__(self, away_wait: float = AWAY_WAIT) -> None:
        self.away_wait = away_wait
        self._since: dict[Hashable, float] = {}
        self._covered: set[int] = set()
        """Those who were waited for in vain, and are still away. It does not wait for them again."""

    def ends(self, room: Room, awaited: Collection[tuple[Person, Hashable]], now: float) -> list[float | None]:
        """When each wait runs out, if it does. Each comes with what it is for, and its time counts from then."""
        since: dict[Hashable, float] = {}
        ends = []
        self._covered &= {each.id for each in room.people.values() if not each.present}
        company = any(each.present and each.seats for each in room.people.values())
        for person, purpose in awaited:
            away = 0 if person.id in self._covered else self.away_wait
            limits = {"timer": room.options.timer or None, "away": away if company and not person.present else None}
            times = []
            for reason, seconds in limits.items():
                if seconds is not None and not room.options.paused:
                    key = person.id, purpose, reason, seconds
                    since[key] = self._since.get(key, now)
                    times.append(since[key] + seconds)
            ends.append(min(times, default=None))
        self._since = since
        return ends

    def ran_out(self, person: Person) -> None:
        if not person.present:
            self._covered.add(person.id)
