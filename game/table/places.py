"""The seats that a battle offers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.report.roster import Players
from game.rules.battle import Board
from game.rules.stats import SquadronStats
from game.text import spaced

MASTER = "master"
"""The game master's seat. A person with no seat watches."""


class Place(NamedTuple):
    """A seat on one side."""

    side: int
    squadron: int
    member: int
    title: str
    """Such as "Captain", "Helm" or "Squadron leader"."""
    crewed: bool
    """Whether it is one member's post, who rolls their own dice. A leader of several units has none."""

    @property
    def id(self) -> str:
        return place_id(self.squadron, self.member)

    @property
    def plots(self) -> bool:
        return self.member == 0


def place_id(squadron: int, member: int = 0) -> str:
    return f"{squadron}.{member}"


def seat_of_member(places: Mapping[str, Place], squadron: int, member: int) -> str:
    """The seat whose holder acts as that member, or nothing."""
    place = places.get(place_id(squadron, member))
    return place.id if place and place.crewed else ""


def places_of(opening: Board) -> dict[str, Place]:
    """By id. Each squadron that takes orders has a seat that plots for it, and a lone unit has one for each member."""
    places = []
    for squadron, stats in zip(opening.squadrons, opening.stats, strict=True):
        if squadron.id in opening.arena.routes:
            continue
        lone = len(stats.units) == 1
        crewed = lone and opening.rules.crews
        title = "Squadron leader" if not lone else "Leader" if opening.on_surface else "Captain"
        places.append(Place(squadron.side, squadron.id, 0, title, crewed))
        for number, member in enumerate(stats.crew[1:] if crewed else (), 1):
            post = spaced(member.post) or member.name
            places.append(Place(squadron.side, squadron.id, number, post[0].upper() + post[1:], True))
    return {place.id: place for place in places}


def players_of(
    people: Iterable[tuple[str, Sequence[str]]], places: Mapping[str, Place], stats: Sequence[SquadronStats]
) -> Players:
    """From each person's name and seats. One who has several posts is "Maya as Reyes" at each."""
    players = {}
    for name, seats in people:
        posts = [(place.squadron, place.member) for seat in seats if (place := places.get(seat)) and place.crewed]
        for squadron, member in posts:
            players[squadron, member] = f"{name} as {stats[squadron].crew[member].name}" if posts[1:] else name
    return players
