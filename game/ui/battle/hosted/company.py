"""Who sits where, arranged for drawing."""

from collections.abc import Mapping

from game.table.overview import Guest, Overview
from game.table.places import MASTER, Place, players_of
from game.table.room import HOST
from game.ui.battle.session import Session
from game.ui.stage.crew_state import Sitter


class Company:
    """It is made again whenever the overview changes."""

    def __init__(self, overview: Overview, places: Mapping[str, Place]) -> None:
        self.overview, self.places = overview, places
        self.holders = {seat: person for person in overview.people for seat in person.seats}
        self.master = self.holders.get(MASTER)
        self.applicant = next((each for each in overview.people if each.wants_master), None)
        """Whoever is first of those who ask to be the game master."""
        self.watchers = [each for each in overview.people if not each.seats]
        self.awaited = {wait.person for wait in overview.waits}
        self.sitters: dict[int, dict[int, Sitter]] = {}
        """By squadron, and place in its crew."""
        for seat, person in self.holders.items():
            if place := places.get(seat):
                sitter = Sitter(person.name, not person.present, person.id in self.awaited)
                self.sitters.setdefault(place.squadron, {})[place.member] = sitter

    @property
    def sides(self) -> list[int]:
        """Those that have a person on them."""
        return sorted({self.places[seat].side for seat in self.holders if seat in self.places})

    @property
    def host_is_master(self) -> bool:
        """Whether the game master is at this screen."""
        return self.master is not None and self.master.id == HOST

    def introduce(self, session: Session) -> None:
        """From now on, its bridges, captions and log call each member of a crew by their player's name."""
        roster, people = session.playback.narrator.roster, self.overview.people
        session.sitters = self.sitters
        roster.players = players_of(((each.name, each.seats) for each in people), self.places, roster.squadrons)

    def places_on(self, side: int) -> list[Place]:
        return [place for place in self.places.values() if place.side == side]

    def people_on(self, side: int) -> list[Guest]:
        """In the order of their seats."""
        return list(dict.fromkeys(self.holders[each.id] for each in self.places_on(side) if each.id in self.holders))

    def seats_of(self, person: Guest) -> list[Place]:
        return [self.places[seat] for seat in person.seats if seat in self.places]
