"""The one owner of a battle. Every seat, in a window or out of one, reads and changes the battle through it."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from threading import RLock
from typing import NamedTuple, assert_never

from game.captains.captain import Luck
from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.host.history import History, StopsAt, TurnInputs, UnplayableError
from game.host.intents import Commit, Delegate, Intent, RefusedError, Reply, Undo, why_unrecordable
from game.host.match import NO_STAND_INS, StandIns, captains_of, computer_scripts
from game.host.seats import GAME_MASTER, Seat, captain
from game.host.views import SeatView, turn_seen_by
from game.rules.battle import Board
from game.rules.events import Detail
from game.rules.legality import IllegalScriptError, objection
from game.rules.orders import Script
from game.rules.questions import Answer, Answers, Kind, Question
from game.rules.scenario import Scenario
from game.rules.turn import Turn


class ComingTurn(NamedTuple):
    """What has been given towards the turn after the last whole one."""

    scripts: Mapping[int, Script] = {}
    answers: Answers = {}
    stops_at: frozenset[Kind] = frozenset()
    """Empty until the turn has begun and stopped. It then keeps these stops, whatever the host's become."""


class Snapshot(NamedTuple):
    """All that a host needs to go on exactly as it would have."""

    scenario: Scenario
    seed: int
    turns: Sequence[TurnInputs] = ()
    mission: str = ""
    delegated: frozenset[int] = frozenset()
    coming: ComingTurn = ComingTurn()


class Host:
    """It never plays a turn unasked: call `advance` when nobody is awaited. That may be done on another thread."""

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        turns: Sequence[TurnInputs] = (),
        *,
        mission: str = "",
        replay: bool = False,
        stand_ins: StandIns = NO_STAND_INS,
    ) -> None:
        """`turns` are played first, as they were recorded. A `replay` has no people in it, and ends where they do."""
        self.history, self.mission, self.replay = History(scenario, seed, turns), mission, replay
        self.people = [] if replay else [number for number, side in enumerate(scenario.sides) if side.captain == HUMAN]
        """The sides that a person captains."""
        self.stops_at: Collection[Kind] = ()
        """What to ask about: the game master about wounds, and each person about their own side's rolls and moves."""
        self.changes = 0
        """Rises with each intent that is taken and each new turn, so that others can tell when to look again."""
        self._stand_ins, self._lock = stand_ins, RLock()
        self.delegated = frozenset[int]()
        """People's squadrons that the computer plots for."""
        self._coming = ComingTurn()
        self._questions: Sequence[Question] = ()

    @classmethod
    def resumed(cls, snapshot: Snapshot, stand_ins: StandIns = NO_STAND_INS) -> "Host":
        host = cls(snapshot.scenario, snapshot.seed, snapshot.turns, mission=snapshot.mission, stand_ins=stand_ins)
        host.delegated, host._coming = snapshot.delegated, snapshot.coming
        return host

    def snapshot(self) -> Snapshot:
        with self._lock:
            history = self.history
            return Snapshot(history.scenario, history.seed, history.inputs, self.mission, self.delegated, self._coming)

    def taken_over(self, side: int, turns: int) -> "Host":
        """A new battle that is this one for its first `turns` turns, and then has a person in command of `side`."""
        captains = [DEFAULT_CAPTAIN if each.captain == HUMAN else each.captain for each in self.scenario.sides]
        captains[side] = HUMAN
        host = Host(self.scenario.captained_by(*captains), self.history.seed)
        scenario, host.history = host.scenario, copy(self.history)
        host.history.scenario = scenario
        host.history.go_back_to(turns)
        return host

    @property
    def scenario(self) -> Scenario:
        return self.history.scenario

    @property
    def board(self) -> Board:
        return self.history.board

    @property
    def stopped(self) -> bool:
        """Whether a turn has begun and awaits answers."""
        return bool(self._coming.stops_at)

    @property
    def behind(self) -> bool:
        """Whether it has yet to reach the point at which its record or its snapshot ends. `advance` gets it there."""
        return self.history.behind or (self.stopped and not self._questions)

    @property
    def over(self) -> bool:
        return not self.behind and (self.replay or self.board.outcome is not None)

    @property
    def turns(self) -> int:
        """How many there are to see, counting one that has stopped. It never waits for a turn being played."""
        return self.history.length + self.stopped

    @property
    def has_secrets(self) -> bool:
        """Whether its record would show one person the orders that another has yet to play."""
        return len(self.people) > 1 and not self.over

    def awaited(self) -> list[Seat]:
        with self._lock:
            if self._questions:
                return list(dict.fromkeys(map(_seat_for, self._questions)))
            return [captain(side) for side in self.people if self._to_plot(side)]

    def view(self, seat: Seat) -> SeatView:
        with self._lock:
            board, history = self.board, self.history
            known = {each.id for each in board.squadrons if seat.knows_secrets_of(each.side)}
            plotted = {number: script for entry in history.entries for number, script in entry.inputs.scripts.items()}
            return SeatView(
                seat,
                board,
                self.awaited(),
                self._to_plot(seat.side),
                [question for question in self._questions if seat in (GAME_MASTER, _seat_for(question))],
                {number: plan for number, plan in enumerate(history.battle.plans) if plan and number in known},
                {number: script for number, script in self._coming.scripts.items() if number in known},
                {number: script for number, script in plotted.items() if number in known},
                self.delegated & known,
                Luck(history.seed, len(self.scenario.sides) + (seat.side or 0), board.turn).seed(),
            )

    def turn(self, seat: Seat, number: int, detail: Detail = "shots") -> Turn:
        """A turn's events as the seat may see them, or those so far of the turn that has stopped."""
        with self._lock:
            history, coming = self.history, self._coming
            if self._questions and number > len(history.entries):
                inputs = TurnInputs(coming.scripts, coming.answers)
                return turn_seen_by(seat, history.preview(inputs, self._stops(coming.stops_at), detail), inputs.scripts)
        return turn_seen_by(seat, history.turn(number, detail), history.entries[number - 1].inputs.scripts)

    def submit(self, seat: Seat, intent: Intent) -> None:
        """Raises `RefusedError`, and changes nothing, unless the seat may do this now."""
        with self._lock:
            match intent:
                case Commit():
                    self._commit(seat, intent.scripts)
                case Delegate():
                    self._delegate(seat, intent.squadron, intent.to_computer)
                case Reply():
                    self._reply(seat, intent.answers)
                case Undo():
                    self._undo(seat)
                case _:
                    assert_never(intent)
            self.changes += 1

    def advance(self) -> bool:
        """Play one turn, to its end or to its first question, unless someone is awaited. Says whether it did."""
        with self._lock:
            if self.history.behind:
                self.history.play_recorded()
                return True
            if self.over or self.awaited():
                return False
            battle, coming = self.history.battle, self._coming
        captains = captains_of(self.scenario, self._stand_ins)
        scripts = computer_scripts(captains, battle, self.history.seed, coming.scripts)  # slow, so it is not locked
        with self._lock:
            if self.history.battle is not battle or self._coming is not coming:
                return False  # the game master undid something meanwhile
            try:
                self._play(ComingTurn(scripts, coming.answers, coming.stops_at or frozenset(self.stops_at)))
            except IllegalScriptError as error:
                if not coming.scripts:
                    raise
                raise UnplayableError(f"The save's turn {self.board.turn + 1} cannot be played. {error}") from None
            self.changes += 1
        return True

    def play_on(self) -> "Host":
        """Until someone is awaited, or the battle is over."""
        while self.advance():
            pass
        return self

    def _play(self, coming: ComingTurn) -> None:
        turn = self.history.play(TurnInputs(coming.scripts, coming.answers), self._stops(coming.stops_at))
        self._coming, self._questions = coming if turn.questions else ComingTurn(), turn.questions

    def _stops(self, kinds: Collection[Kind]) -> StopsAt | None:
        def stops_at(question: Question) -> bool:
            return question.kind in kinds and (_seat_for(question) == GAME_MASTER or question.side in self.people)

        return stops_at if kinds else None

    def _to_plot(self, side: int | None) -> list[int]:
        nothing_to_choose = not self.board.rules.crews and self.scenario.units == 2
        if side is None or side not in self.people or self.behind or self.stopped or self.over or nothing_to_choose:
            return []
        settled = self.delegated.union(self._coming.scripts)
        return [squadron for squadron in self.board.waiting(side) if squadron not in settled]

    def _commit(self, seat: Seat, scripts: Mapping[int, Script]) -> None:
        to_plot = self._to_plot(seat.side)
        for squadron, script in scripts.items():
            if squadron not in to_plot:
                raise RefusedError("That squadron is not waiting for a script from you.")
            if reason := objection(self.board, squadron, script) or why_unrecordable(script):
                raise RefusedError(reason)
        self._coming = self._coming._replace(scripts={**self._coming.scripts, **scripts})

    def _delegate(self, seat: Seat, squadron: int, to_computer: bool) -> None:
        own = [each.id for each in self.board.squadrons if each.side == seat.side and each.side in self.people]
        if squadron not in own:
            raise RefusedError("That squadron is not yours.")
        self.delegated = self.delegated | {squadron} if to_computer else self.delegated - {squadron}

    def _reply(self, seat: Seat, answers: Mapping[Question, Answer]) -> None:
        if not answers:
            raise RefusedError("A reply needs an answer.")
        for question, answer in answers.items():
            if question not in self._questions or seat not in (GAME_MASTER, _seat_for(question)):
                raise RefusedError("That question is not open to you.")
            if reason := question.objection(answer):
                raise RefusedError(reason)
        given = {question.key: answer for question, answer in answers.items()}
        self._play(self._coming._replace(answers={**self._coming.answers, **given}))

    def _undo(self, seat: Seat) -> None:
        if seat != GAME_MASTER or self.replay:
            raise RefusedError("Only the game master of a live battle can undo a turn.")
        if not self.turns:
            raise RefusedError("There is no turn to undo.")
        self.history.catch_up().go_back_to(self.turns - 1)
        self._coming, self._questions = ComingTurn(), ()


def _seat_for(question: Question) -> Seat:
    return GAME_MASTER if question.kind == "wound" else captain(question.side)
