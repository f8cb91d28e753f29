"""What the host has at hand on every page of a table: who is there, and the ways to the controls and the door."""

from functools import partial

from game.table import messages as m
from game.table.overview import Guest
from game.table.room import HOST
from game.ui import keys
from game.ui.battle.hosted.company import Company
from game.ui.battle.hosted.controls import HostControls
from game.ui.battle.hosted.name_plates import Greetings
from game.ui.battle.watching import Options
from game.ui.common.doorway import CodeOverlay
from game.ui.common.invitation import Invitation, invitation_to
from game.ui.common.venue import Venue
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import InputAction

PAN = 0.6
KEPT = "The battle is saved. Continue in the menu opens the table again, and everyone gets their seat back."
NOT_KEPT = "Every phone will be told that the table has closed."


class HostDesk:
    def __init__(self, window: GameWindow, venue: Venue, leave: Callback) -> None:
        self.window, self.venue, self._leave = window, venue, leave
        self.company = Company(venue.table.overview, venue.table.sitting.places)
        self.greetings = Greetings(self.company.overview)

    @property
    def invitation(self) -> Invitation:
        return invitation_to(self.venue.hosting)

    @property
    def has_guests(self) -> bool:
        return any(each.present and each.id != HOST for each in self.company.overview.people)

    def update(self) -> None:
        """Take in who has come, with a sound from their side of the room."""
        table, last = self.venue.table, self.company
        overview, places = table.overview, table.sitting.places
        if overview == last.overview and places is last.places:
            return
        self.company = Company(overview, places)
        for person in self.greetings.update(overview, self.window.clock):
            seats = self.company.seats_of(person)
            self.window.speaker.play("success" if seats else "contact", PAN * (2 * seats[0].side - 1) if seats else 0)

    def approve(self, person: Guest, yes: bool) -> None:
        self.venue.send(m.Approve(person=person.id, yes=yes))

    def approval(self) -> dict[InputAction, Callback]:
        person = self.company.applicant
        return {keys.APPROVE: partial(self.approve, person, True)} if person else {}

    def open_controls(self, ways: Options, more: Options | None = None) -> None:
        self.window.open(HostControls(self.window, self.venue, lambda: self.company, [*(more or ()), *ways]))

    def open_code(self) -> None:
        self.window.open(CodeOverlay(self.venue.hosting, self.window.close))

    def ask_leave(self) -> None:
        if not self.has_guests:
            self._leave()
            return
        words = KEPT if self.venue.can_resume else NOT_KEPT
        self.window.open(Dialog("Close the table?", words, [("Stay", self.window.close), ("Close it", self._leave)]))
