"""The table: the one thing that the server, the window and the command line talk to."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from game.host.host import Host
from game.host.intents import Intent
from game.table import messages as m
from game.table.acts import as_master, carry_out
from game.table.desktop.wire import VERSION as DESKTOP_VERSION
from game.table.drafts import Drafts
from game.table.look import Look
from game.table.overview import Guest, Overview
from game.table.patience import AWAY_WAIT, Patience
from game.table.refusal import RefusalError
from game.table.room import HOST, Person, Room
from game.table.sitting import Sitting
from game.table.stages import Shown
from game.table.states import States


class Table:
    """Any thread may call it. `overview`, `reached`, `show` and `may_advance` never wait for another.

    It plays no turn itself. Whoever presents the battle calls `host.advance` when `may_advance`, and says through
    `show` how much the room has seen. The server calls `tick` several times a second.
    """

    noun, head = "table", "host"

    def __init__(
        self,
        host: Host,
        room: Room | None = None,
        has_window: bool = False,
        clock: Callable[[], float] = time.monotonic,
        away_wait: float = AWAY_WAIT,
    ) -> None:
        self.room, self.has_window, self.clock = room or Room(), has_window, clock
        self.lock = RLock()
        self.changes = 0
        """Rises whenever there is something new to save."""
        self.url = ""
        """Where phones join, for the host's page to show. Whoever starts the server sets it."""
        self.keep: Callable[[], None] = lambda: None
        """Returns once all that has happened is on the disk. Whoever keeps the table sets it. Call it with no lock."""
        self._closed = False
        self.room.host.present = has_window
        self._patience = Patience(away_wait)
        self._settled_at: object = None
        self._sit_down(host)

    def _sit_down(self, host: Host) -> None:
        with host.lock:
            self.sitting = Sitting(host, self.room, self.has_window, self._patience)
            self.reached = self.shown = self._wanted = self.sitting.reached
            self.overview = Overview(self.room.code, (), self.room.options, self.room.started)
            self._undos, self._states = host.undos, States(self.sitting, self.overview)
        self.tick()

    def next_battle(self, host: Host, started: bool = False) -> None:
        """People keep the seats that the new battle has."""
        with self.lock:
            self.room.battles, self.room.started = self.room.battles + 1, started
            for person in self.room.people.values():
                person.knows = frozenset()
            self.changes += 1
            self._sit_down(host)

    @property
    def host(self) -> Host:
        return self.sitting.host

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def host_token(self) -> str:
        return self.room.host.token

    @property
    def drafts(self) -> Drafts:
        return self.sitting.drafts

    @property
    def moment(self) -> str:
        return self.sitting.moment

    @property
    def caught_up(self) -> bool:
        return self.shown >= self.reached

    @property
    def may_advance(self) -> bool:
        return self.room.started and not self.room.options.paused

    def show(self, shown: Shown) -> None:
        """The room has seen this much. Watching an earlier turn again takes nothing back."""
        self._wanted = max(self._wanted, min(shown, self.reached))

    @contextmanager
    def _held(self) -> Iterator[Sitting]:
        with self.lock, self.host.lock:
            if self._settled_at != (self.host.changes, self._wanted, self.url):  # all that changes behind its back
                self._settle()
            yield self.sitting

    def tick(self) -> None:
        """Take in whatever has happened, and act for anyone whose time has run out."""
        with self.lock, self.host.lock:
            self._settle()
            sitting, now = self.sitting, self.clock()
            for wait in self.overview.waits:
                if wait.ends is not None and wait.ends <= now:
                    sitting.act_for(self.room.people[wait.person])
                    self._settle()
                    break

    def _settle(self) -> None:
        sitting, room, host = self.sitting, self.room, self.host
        sitting.refresh()
        self.reached = sitting.reached
        if host.undos != self._undos or self._wanted.turn > self.reached.turn:  # `show` may have crossed the undo
            self._undos, self._wanted = host.undos, self.reached
        self.shown = self._wanted
        self._settled_at = self.host.changes, self.shown, self.url
        people = tuple(Guest.of(each) for each in room.people.values() if each.name and (each.id != HOST or each.seats))
        waits = tuple(sitting.waits(self.clock())) if room.started and self.caught_up else ()
        self.overview = Overview(room.code, people, room.options, room.started, waits)
        self._states.follow(self.shown, self.overview, self.url)

    def read(self, text: str) -> m.Message:
        return m.parse(text)

    def arrive(self, hello: m.Hello) -> Person:
        """The person whose token it is, or else a newcomer. Raises `RefusalError`."""
        m.check_protocol(hello)
        if hello.desktop not in (None, DESKTOP_VERSION):
            raise RefusalError("shut_out", "Both computers need the same version of Rangeband. A browser can join.")
        with self._held():
            person = self.room.admit(hello.token)
            person.present, person.at_desktop = True, hello.desktop is not None
            self._settle()
            return person

    def depart(self, person: Person) -> None:
        """Their socket has closed. They keep their seats."""
        with self._held():
            person.present = person.id == HOST and self.has_window
            if not person.name:
                self.room.people.pop(person.id, None)
            self._settle()

    def has(self, person: Person) -> bool:
        """Not once the host has removed them."""
        return self.room.people.get(person.id) is person

    def close(self) -> None:
        """No client can change anything from now on."""
        with self.lock:
            self._closed = True

    def receive(self, person: Person, act: m.Act) -> bool:
        """From a client. Says whether the battle or the room has changed, as opposed to a draft or nothing.

        Raises `RefusalError`, and changes nothing, unless the person may do this now.
        """
        with self.lock:
            self._check_heard(person)
            m.check_is_new(act, person.last_id)
            person.last_id = act.id
            masterly = isinstance(act, m.MakeChange | m.TakeBack) and (person.is_master or person.id == HOST)
            self.changes += masterly
        if masterly:
            self.keep()  # its id first: of all acts only these would count again, if they were resent after a kill
        with self.lock:
            self._check_heard(person)
            before = self.host.changes, self.overview._replace(waits=())
            self.act(act, person)
            return before != (self.host.changes, self.overview._replace(waits=()))

    def _check_heard(self, person: Person) -> None:
        if not self.has(person):
            raise RefusalError("shut_out", "The host has removed you from the table.")
        if self._closed:
            raise RefusalError("not_now", "The table has closed.")

    def act(self, act: m.Act, person: Person | None = None) -> None:
        """With no person, it is the host's, from the window."""
        with self._held() as sitting:
            person = person or self.room.host
            carry_out(sitting, person, act)
            self.changes += 1
            self._states.forget(person)
            self._settle()

    def submit(self, intent: Intent) -> None:
        """From the window's own tools and question panels, which make intents and not messages."""
        with self._held() as sitting:
            as_master(sitting, self.room.host, intent)
            self.changes += 1
            self._settle()

    def look(self, person: Person) -> Look:
        with self._held():
            return self._states.look(person)

    def paper(self, name: str) -> None:
        """A table has no file for its host's page to fetch."""

    def messages_for(self, person: Person) -> dict[str, str]:
        """By any name, in the order in which to send them. The server sends each that their socket has not had."""
        if not person.at_desktop:
            return {"state": self.state(person)}
        with self._held():
            return self._states.for_desktop(person)

    def state(self, person: Person) -> str:
        """The whole of what their phone shows, as JSON. Until something changes it is the very same string."""
        with self.lock:
            if known := self._states.known(person):
                return known
            with self._held():
                return self._states.state(person)
