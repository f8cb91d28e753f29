"""Who is asked each of a turn's questions. With nobody, the game settles it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.report.roster import Roster
from game.rules.questions import Kind, Question
from game.table.places import MASTER, Place, place_id, seat_of_member
from game.table.room import RealDice

DOING: dict[Kind, str] = {
    "words": "speak",
    "details": "count a Speech",
    "bank": "choose banked dice",
    "order": "roll",
    "shot": "roll shots",
    "defence": "roll defences",
    "save": "roll a Save",
    "lot": "draw lots",
    "death": "roll for a wound",
    "wound": "rule on a wound",
    "move": "steer",
}
"""As in "waiting for Maya to roll"."""


def question_id(question: Question) -> str:
    return f"{question.kind}-{question.number}"


class Seating(NamedTuple):
    """The seats as they stand at one moment. A turn asks nothing that they would not have asked as it began."""

    roster: Roster
    places: Mapping[str, Place]
    holders: Mapping[str, int]
    """Each seat's person, by id."""
    dice: RealDice
    last_resort: int | None
    """Who rolls real dice for the computer's side where there is no game master."""

    def asked(self, question: Question) -> int | None:
        """The person's id."""
        squadron, holder = self.roster.squadron_of[question.unit], self.holders.get
        own = None if question.member is None else holder(seat_of_member(self.places, squadron, question.member))
        leader, master = holder(place_id(squadron)), holder(MASTER)
        candidates: tuple[int | None, ...] = ()
        match question.kind:
            case "words":
                candidates = (own,)
            case "details" if own is not None or leader is not None:
                candidates = master, own, leader
            case "bank" | "move":
                candidates = own, leader
            case "wound":
                candidates = (master,)
            case "order" | "save" if self.dice == "own":
                candidates = (own,)
            case "order" | "save":
                candidates = own, leader, master, self.last_resort
            case "shot" | "defence" | "lot" | "death" if self.dice == "every":
                candidates = leader, master, self.last_resort
        return next((person for person in candidates if person is not None), None)

    def stops_at(self, question: Question) -> bool:
        return self.asked(question) is not None

    def may_answer(self, person: int, question: Question) -> bool:
        """The game master may answer for anyone, and a captain may give out their own unit's banked dice."""
        leader = self.holders.get(place_id(self.roster.squadron_of[question.unit]))
        return person in (self.asked(question), self.holders.get(MASTER), leader if question.kind == "bank" else None)

    @property
    def plotters(self) -> dict[int, int]:
        """The person who plots for each squadron that has one."""
        held = ((self.places.get(seat), person) for seat, person in self.holders.items())
        return {place.squadron: person for place, person in held if place and place.plots}
