"""What each person is sent. Each thing is worked out once, and kept until the table changes."""

from game.host.seats import GAME_MASTER, WATCHER, Seat
from game.table import messages as m
from game.table.desktop.sending import Desktops
from game.table.look import Look, Scene, scene_for, seat_of
from game.table.overview import Overview
from game.table.room import HOST, Person
from game.table.sitting import Sitting
from game.table.stages import Shown
from game.table.views.state import own_parts, public_parts


class States:
    """For one battle. It takes no lock: the table holds its own and the host's."""

    def __init__(self, sitting: Sitting, overview: Overview) -> None:
        self._sitting, self._desktops = sitting, Desktops(sitting)
        self._shown, self._overview, self._url = sitting.reached, overview, ""
        self._stamp: object = None
        self._scenes: dict[Seat, Scene] = {}
        self._public: str | None = None
        self._states: dict[int, str] = {}
        self._for_desktops: dict[int, dict[str, str]] = {}

    def follow(self, shown: Shown, overview: Overview, url: str) -> None:
        if (stamp := (self._sitting.host.changes, shown, overview, url)) != self._stamp:
            self._shown, self._overview, self._url = shown, overview, url
            self._stamp, self._scenes, self._public, self._states, self._for_desktops = stamp, {}, None, {}, {}

    def forget(self, person: Person) -> None:
        """After an act of theirs, which may have changed what nobody else is sent."""
        self._states.pop(person.id, None)
        self._for_desktops.pop(person.id, None)

    @property
    def _caught_up(self) -> bool:
        return self._shown >= self._sitting.reached

    def _scene(self, seat: Seat) -> Scene:
        if seat not in self._scenes:
            host, narrator, teller = self._sitting.host, self._sitting.narrator, self._sitting.teller
            self._scenes[seat] = scene_for(host, seat, narrator, teller, self._shown, self._caught_up)
        return self._scenes[seat]

    def look(self, person: Person) -> Look:
        sitting, seat = self._sitting, seat_of(person, self._sitting.places)
        due, master = sitting.room.started and self._caught_up, seat == GAME_MASTER
        asked = sitting.asked_of(person) if due and (person.seats or person.id == HOST) else []
        theirs, open_ones = set(asked), sitting.questions if due and person.seats else ()
        to_plot = sitting.to_plot_by(person) if due else []
        return Look(
            self._scene(seat),
            self._overview,
            sitting.places,
            person,
            sitting.held_by(person),
            to_plot,
            sitting.drafts.desk(self._scene(seat).view, person.id, to_plot) if to_plot else None,
            asked,
            [each for each in open_ones if each not in theirs and sitting.seating.may_answer(person.id, each)],
            sitting.may_start(person),
            self._url,
            sitting.host.undoable() if master else None,
            sitting.host.why_no_changes() if master else "",
        )

    def for_desktop(self, person: Person) -> dict[str, str]:
        if person.id not in self._for_desktops:
            self._for_desktops[person.id] = self._desktops.messages_for(person, self._overview)
        return self._for_desktops[person.id]

    def known(self, person: Person) -> str | None:
        """Their state, if it has been worked out. This alone needs no lock on the host."""
        return self._states.get(person.id)

    def state(self, person: Person) -> str:
        self._states[person.id] = f"{{{self._public_parts()},{m.members(own_parts(self.look(person)))}}}"
        return self._states[person.id]

    def _public_parts(self) -> str:
        if self._public is None:
            public = public_parts(self._scene(WATCHER), self._overview, self._sitting.places)
            self._public = m.members({"type": "state", "moment": self._sitting.moment, **public})
        return self._public
