"""One battle and the room that plays it: whom it waits for, and what happens when they do not answer."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import partial

from game.host.host import Host
from game.host.intents import Commit, Reply
from game.host.seats import GAME_MASTER, WATCHER, captain
from game.host.standing import Company
from game.host.views import SeatView
from game.report.narration import Narrator
from game.report.story.teller import Teller
from game.rules.legality import objection
from game.rules.orders import Script
from game.rules.questions import Kind, Question
from game.table.asking import DOING, Seating
from game.table.drafts import Desk, Drafts, settled
from game.table.look import seat_of
from game.table.overview import Wait
from game.table.patience import Patience
from game.table.places import MASTER, Place, places_of, players_of
from game.table.plotting import spoken_for
from game.table.room import HOST, Person, Room
from game.table.stages import Shown, stage_reached

PLOTTING = "plot"


class Sitting:
    """It takes no lock: the table holds its own and the host's."""

    def __init__(self, host: Host, room: Room, has_window: bool, patience: Patience) -> None:
        self.host, self.room, self.has_window, self.patience = host, room, has_window, patience
        self.narrator = Narrator(host.scenario, host.history.opening)
        self.teller = Teller(host.scenario, lambda number: host.turn(WATCHER, number, "totals"), self.narrator.roster)
        self.places = places_of(host.history.opening)
        for person in room.people.values():
            kept = [seat for seat in person.seats if seat == MASTER or seat in self.places]
            sides = {self.places[seat].side for seat in kept if seat != MASTER}
            person.seats = tuple(kept) if person.is_master or len(sides) < 2 else ()
        self.drafts = Drafts(host.history.opening)
        self._excused: set[tuple[str, int]] = set()
        """The squadrons that the computer plots for in a person's place, each with the moment."""
        self._hurried: dict[tuple[int | None, Kind], str] = {}
        """Each person and kind of question on which time has run out, with the moment."""
        self.questions: Sequence[Question] = ()
        self.to_plot: Sequence[int] = ()
        self._read_at = -1
        self._seat(self._seating())
        self._tell_host()
        while host.behind:
            host.advance()
        self.refresh()

    @property
    def moment(self) -> str:
        return f"{self.room.battles}.{self.host.history.length + 1}.{self.host.undos}"

    @property
    def reached(self) -> Shown:
        return Shown(self.host.turns, stage_reached(self.questions))

    def may_start(self, person: Person) -> bool:
        """With no window, whoever joined first of those who are here may."""
        first = next((each for each in self.room.guests if each.present), None)
        return not self.room.started and (person.id == HOST or (person is first and not self.has_window))

    def _seating(self) -> Seating:
        holders = {seat: person.id for seat, person in self.room.holders.items()}
        last_resort = HOST if self.has_window else None
        return Seating(self.narrator.roster, self.places, holders, self.room.options.dice, last_resort)

    def _seat(self, seating: Seating) -> None:
        self.seating, self._stops_at = seating, partial(self._is_waited_for, seating)

    def _is_waited_for(self, at_first: Seating, question: Question) -> bool:
        """A turn passes at once what nobody will answer now. To stop at each of a fleet's rolls would take minutes."""
        person = self.seating.asked(question)
        hurried = self._hurried.get((person, question.kind))
        return person is not None and at_first.stops_at(question) and not (hurried and hurried == self.moment)

    def _tell_host(self) -> None:
        moment = self.moment
        squadrons = frozenset(each for each in self.seating.plotters if (moment, each) not in self._excused)
        self.host.company = Company(squadrons, self._stops_at)

    def refresh(self) -> None:
        """Call it after any change. The game settles each question whose person has left their seat."""
        host, company, roster = self.host, self.host.company, self.narrator.roster
        people = ((person.name, person.seats) for person in self.room.people.values())
        roster.players = players_of(people, self.places, roster.squadrons)
        if (seating := self._seating()) != self.seating:  # an equal one would still make the company look new
            self._seat(seating)
        self._tell_host()
        if self.room.started:
            for person in self.room.people.values():
                person.knows |= self.room.sides_seen_by(person, self.places)
        if company == host.company and self._read_at == host.changes and not self._orphans():
            return
        self.questions = host.questions
        while orphans := self._orphans():
            self._leave_to_the_game(orphans)
        self._tell_host()
        self.to_plot = [squadron for side in (0, 1) for squadron in host.view(captain(side)).to_plot]
        self._read_at = host.changes

    def _orphans(self) -> list[Question]:
        """In a lobby there are none, as their people may yet sit down."""
        return [each for each in self.questions if self.room.started and self.seating.asked(each) is None]

    def _leave_to_the_game(self, questions: Sequence[Question]) -> None:
        self.host.submit(GAME_MASTER, Reply({question: question.left_to_the_game for question in questions}))
        self.questions = self.host.questions

    def held_by(self, person: Person) -> list[Place]:
        return [self.places[seat] for seat in person.seats if seat in self.places]

    def asked_of(self, person: Person) -> list[Question]:
        return [question for question in self.questions if self.seating.asked(question) == person.id]

    def to_plot_by(self, person: Person) -> list[int]:
        plotters = self.seating.plotters
        return [squadron for squadron in self.to_plot if plotters.get(squadron) == person.id]

    def desk_of(self, person: Person) -> tuple[SeatView, Desk]:
        """Of someone who has a script to plot."""
        view = self.host.view(seat_of(person, self.places))
        return view, self.drafts.desk(view, person.id, self.to_plot_by(person))

    def drafted(self, person: Person, squadrons: Iterable[int]) -> dict[int, Script]:
        (view, desk), holders = self.desk_of(person), self.seating.holders
        return {each: spoken_for(settled(view, desk, each), self.places, holders).script for each in squadrons}

    def commit_drafted(self, scripts: Mapping[int, Script]) -> None:
        """They must be legal. A game master's may be for both sides."""
        for squadron, script in scripts.items():
            self.host.submit(captain(self.host.board.squadrons[squadron].side), Commit({squadron: script}))

    def excuse(self, squadrons: Iterable[int]) -> None:
        """The computer plots the script that each is waiting for."""
        self._excused |= {(self.moment, squadron) for squadron in squadrons}

    def waits(self, now: float) -> list[Wait]:
        """One for each person who is awaited."""
        plotters, squadrons = self.seating.plotters, self.host.history.opening.squadrons
        doing = {plotters[squadron]: (PLOTTING, squadrons[squadron].side) for squadron in self.to_plot}
        for question in self.questions:
            if (person := self.seating.asked(question)) is not None:
                doing.setdefault(person, (DOING[question.kind], question.side))
        people, moment = [self.room.people[number] for number in doing], self.moment
        awaited: list[tuple[Person, Hashable]] = [(each, (moment, doing[each.id][0])) for each in people]
        ends = self.patience.ends(self.room, awaited, now)
        return [
            Wait(each.id, each.name, *doing[each.id], each.present, end) for each, end in zip(people, ends, strict=True)
        ]

    def act_for(self, person: Person) -> None:
        """Their time has run out. A legal draft that has been touched is committed, and the computer does the rest."""
        self.patience.ran_out(person)
        board, squadrons = self.host.board, self.to_plot_by(person)
        if touched := [each for each in squadrons if self.drafts.is_touched(board, each)]:
            scripts = self.drafted(person, touched)
            self.commit_drafted(
                {each: script for each, script in scripts.items() if not objection(board, each, script)}
            )
        self.excuse(squadrons)
        if questions := self.asked_of(person):
            self._hurried |= {(person.id, each.kind): self.moment for each in questions}
            self._leave_to_the_game(questions)
        self.refresh()
