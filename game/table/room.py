"""Who is at the table, where they sit, and what the host has set. It outlasts any one battle."""

import secrets
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game import limits
from game.table.places import MASTER, Place
from game.table.refusal import RefusalError
from game.text import printable

CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4
"""With no vowel, a code spells no word."""
HOST = 0
"""The id of the person who runs the table, at its window or at its own page."""
RealDice = Literal["own", "pools", "every"]
"""Which rolls wait for a person: each person's `own`; all orders and Saves; or `every` one, down to each shot."""
REAL_DICE: dict[RealDice, tuple[str, str]] = {
    "own": ("Their own", "Each person rolls for their own post. The game rolls the rest."),
    "pools": ("All pools", "Every order and Save waits for a person, the computer's crew's too."),
    "every": ("Every roll", "Every die waits for a person, down to each shot and defence."),
}
"""Each choice's title, and what it means."""


class Options(NamedTuple):
    locked: bool = False
    paused: bool = False
    timer: int = 0
    """The seconds that a person has to plot or to answer, or 0 for as long as they like."""
    dice: RealDice = "own"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(16)


def has_token(own: str, given: str) -> bool:
    return secrets.compare_digest(own.encode(), given.encode(errors="replace"))


def checked_name(typed: str, taken: Iterable[str]) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if printable(name) != name or not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise RefusalError("illegal", "Give a name that others can read.")
    if len(name) > limits.TYPED_NAME:
        raise RefusalError("illegal", f"A name has at most {limits.TYPED_NAME} characters.")
    if name.casefold() in map(str.casefold, taken):
        raise RefusalError("taken", f"Someone here is called {name} already. Add an initial.")
    return name


@dataclass(eq=False)
class Person:
    id: int
    name: str = ""
    """Empty until they have joined."""
    token: str = field(default_factory=new_token)
    seats: tuple[str, ...] = ()
    wants_master: bool = False
    knows: frozenset[int] = frozenset()
    """The sides whose secrets they have been shown in this battle."""
    last_id: int = 0
    """Of the last message of theirs that was read."""
    present: bool = False
    at_desktop: bool = False
    inspecting: int | None = None
    """The unit that a game master has chosen to look at."""

    @property
    def is_master(self) -> bool:
        return MASTER in self.seats

    def may_sit_on(self, side: int) -> bool:
        """Not once they have seen the other side's orders, but for the game master."""
        return self.is_master or self.knows <= {side}


@dataclass(eq=False)
class Room:
    code: str = field(default_factory=new_code)
    people: dict[int, Person] = field(default_factory=lambda: {HOST: Person(HOST, "The host")})
    """By id, in the order in which they came. The host's token is the key to the host's page."""
    options: Options = field(default_factory=Options)
    started: bool = False
    battles: int = 0
    """How many it has had before this one."""
    last_person: int = HOST

    @property
    def host(self) -> Person:
        return self.people[HOST]

    @property
    def guests(self) -> list[Person]:
        """Those who have joined."""
        return [person for person in self.people.values() if person.name and person.id != HOST]

    @property
    def holders(self) -> dict[str, Person]:
        return {seat: person for person in self.people.values() for seat in person.seats}

    def person(self, number: int) -> Person:
        if number not in self.people:
            raise RefusalError("stale", "That person has left the table.")
        return self.people[number]

    def admit(self, token: str) -> Person:
        """The person who has this token, or else a newcomer."""
        for person in self.people.values():
            if has_token(person.token, token):
                return person
        self._check_open()
        self.last_person += 1
        person = self.people[self.last_person] = Person(self.last_person)
        return person

    def _check_open(self) -> None:
        if self.options.locked:
            raise RefusalError("shut_out", "The host has locked this table.")
        if len(self.guests) >= limits.PEOPLE:
            raise RefusalError("shut_out", f"This table has had {limits.PEOPLE} people. The host can remove some.")

    def sit(self, person: Person, name: str, seats: Sequence[str], places: Mapping[str, Place]) -> None:
        """They hold these seats and no others. The game master's waits for the host's approval."""
        if not person.name:
            self._check_open()
        others = (each.name for each in self.people.values() if each is not person)
        name, holders = checked_name(name or person.name, others), self.holders
        for seat in seats:
            if seat != MASTER and seat not in places:
                raise RefusalError("wrong_seat", "This battle has no such seat.")
            if holders.get(seat, person) is not person:
                raise RefusalError("taken", f"{holders[seat].name} has just taken that seat. Choose another.")
        master = MASTER in seats and (person.is_master or person.id == HOST)
        sides = {places[seat].side for seat in seats if seat != MASTER}
        if len(sides) > 1 and not master:
            raise RefusalError("wrong_seat", "Only the game master may sit on both sides.")
        if sides and not master and not person.knows <= sides:
            raise RefusalError("wrong_seat", "You have seen the other side's orders, so you cannot sit on this one.")
        person.name, person.wants_master = name, MASTER in seats and not master
        person.seats = tuple(seat for seat in dict.fromkeys(seats) if master or seat != MASTER)

    def approve(self, person: Person, yes: bool) -> None:
        if not person.wants_master:
            raise RefusalError("stale", f"{person.name} is not asking to be the game master.")
        if yes and (master := self.holders.get(MASTER)):
            raise RefusalError("taken", f"{master.name} is the game master. Free that seat first.")
        person.wants_master, person.seats = False, (MASTER,) * yes + person.seats

    def free(self, seat: str) -> None:
        """A game master who loses that seat loses the others too, as they may be on both sides."""
        if not (holder := self.holders.get(seat)):
            raise RefusalError("stale", "Nobody has that seat.")
        holder.seats = tuple(each for each in holder.seats if seat not in (each, MASTER))

    def remove(self, person: Person) -> None:
        if person.id == HOST:
            raise RefusalError("illegal", "The host cannot be removed.")
        del self.people[person.id]

    def sides_seen_by(self, person: Person, places: Mapping[str, Place]) -> frozenset[int]:
        return frozenset((0, 1) if person.is_master else [places[seat].side for seat in person.seats])
