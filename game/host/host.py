"""The one owner of a battle. Every seat, in a window or out of one, reads and changes the battle through it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from copy import copy
from threading import RLock
from typing import NamedTuple, assert_never

from game import limits
from game.captains.captain import Luck
from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.host.history import History, TurnInputs, UnplayableError
from game.host.intents import (
    Change,
    Commit,
    Delegate,
    Intent,
    RefusedError,
    Reply,
    Undo,
    UndoAnswer,
    UndoChange,
    why_unrecordable,
)
from game.host.match import NO_STAND_INS, StandIns, captains_of, computer_scripts
from game.host.seats import GAME_MASTER, Seat, captain
from game.host.snapshot import ComingTurn, Snapshot
from game.host.turn_in_play import TurnInPlay
from game.host.views import SeatView, Undoable, turn_seen_by
from game.rules import edits
from game.rules.actions import usual_action
from game.rules.battle import Board
from game.rules.events import Answered, Detail, Edit, Edited
from game.rules.legality import IllegalScriptError, lacks_words, objection
from game.rules.orders import Order, Script
from game.rules.questions import KINDS, Answer, Kind, Question
from game.rules.referee import StopsAt
from game.rules.scenario import Scenario
from game.rules.turn import Turn

DICE_ROLLED = "This turn's dice have been rolled. Make the change once its last roll and ruling are in."


class Company(NamedTuple):
    """The people at a table. It takes the place of a host's `people`, `delegated` and `stops_at`."""

    squadrons: frozenset[int]
    """Those that a person plots for."""
    stops_at: StopsAt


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
        self.asked: StopsAt | None = None
        """If given, it says in place of that which questions of those kinds are asked."""
        self.company: Company | None = None
        self.changes = 0
        """Rises with each intent that is taken and each new turn, so that others can tell when to look again."""
        self.undos = 0
        """Rises each time that something which has been shown is taken back."""
        self.aided = False
        """Whether a turn or an answer was undone, or a person plotted for a mission's enemy. No record shows it."""
        self._stand_ins = stand_ins
        self.lock = RLock()
        """Hold it to read several things as they stand at one moment."""
        self.delegated = frozenset[int]()
        """People's squadrons that the computer plots for."""
        self._play = TurnInPlay(self.history, ComingTurn())

    @classmethod
    def resumed(cls, snapshot: Snapshot, stand_ins: StandIns = NO_STAND_INS) -> "Host":
        host = cls(snapshot.scenario, snapshot.seed, snapshot.turns, mission=snapshot.mission, stand_ins=stand_ins)
        host.delegated, host.aided, host._play.coming = snapshot.delegated, snapshot.aided, snapshot.coming
        return host

    def snapshot(self) -> Snapshot:
        with self.lock:
            history, present = self.history, (self.delegated, self._play.coming, self.aided)
            return Snapshot(history.scenario, history.seed, history.inputs, self.mission, *present)

    def taken_over(self, side: int, turns: int) -> "Host":
        """A new battle that is this one for its first `turns` turns, and then has a person in command of `side`."""
        captains = [DEFAULT_CAPTAIN if each.captain == HUMAN else each.captain for each in self.scenario.sides]
        captains[side] = HUMAN
        host = Host(self.scenario.captained_by(*captains), self.history.seed)
        scenario, host.history = host.scenario, copy(self.history)
        host.history.scenario, host._play.history = scenario, host.history
        host.history.go_back_to(turns)
        return host

    @property
    def scenario(self) -> Scenario:
        return self.history.scenario

    @property
    def board(self) -> Board:
        """After the last whole turn, with any changes that the game master has made since."""
        return self._play.battle.board

    @property
    def coming(self) -> ComingTurn:
        """What has been given towards the next turn, secrets and all. It never waits for a turn being played."""
        return self._play.coming

    @property
    def questions(self) -> Sequence[Question]:
        """All on which the turn has stopped. It never waits for a turn being played."""
        return self._play.questions

    def changes_made(self) -> list[Edited]:
        """By the game master, since the last whole turn."""
        with self.lock:
            return self._play.changes

    @property
    def stopped(self) -> bool:
        """Whether a turn has begun and awaits answers."""
        return bool(self._play.coming.stops_at)

    @property
    def settled(self) -> Sequence[Question]:
        """The questions that have been answered in the turn that has stopped."""
        return tuple(self._play.answered)

    @property
    def behind(self) -> bool:
        """Whether it has yet to reach the point at which its record or its snapshot ends. `advance` gets it there."""
        return self.history.behind or self._play.changes_pending or (self.stopped and not self._play.questions)

    @property
    def over(self) -> bool:
        return not self.behind and (self.replay or self.history.board.outcome is not None)

    @property
    def turns(self) -> int:
        """How many there are to see, counting one that has stopped. It never waits for a turn being played."""
        return self.history.length + self.stopped

    @property
    def has_secrets(self) -> bool:
        """Whether its record would show one person the orders that another has yet to play."""
        return (len(self.people) > 1 or self.company is not None) and not self.over

    def awaited(self) -> list[Seat]:
        with self.lock:
            if self._play.questions:
                return list(dict.fromkeys(map(_seat_for, self._play.questions)))
            return [captain(side) for side in (0, 1) if self._to_plot(side)]

    def view(self, seat: Seat) -> SeatView:
        with self.lock:
            board, history, play = self.board, self.history, self._play
            known = {each.id for each in board.squadrons if seat.knows_secrets_of(each.side)}
            plotted = {number: script for entry in history.entries for number, script in entry.inputs.scripts.items()}
            return SeatView(
                seat,
                board,
                self.awaited(),
                self._to_plot(seat.side),
                [question for question in play.questions if seat in (GAME_MASTER, _seat_for(question))],
                {number: plan for number, plan in enumerate(history.battle.plans) if plan and number in known},
                {number: script for number, script in play.coming.scripts.items() if number in known},
                {number: script for number, script in plotted.items() if number in known},
                self.delegated & known,
                Luck(history.seed, len(self.scenario.sides) + (seat.side or 0), board.turn).seed(),
            )

    def why_no_changes(self) -> str:
        """Why the game master can make no change just now, or nothing."""
        if self.behind:
            return "The battle is still being opened."
        return "The battle is over." if self.over else DICE_ROLLED * self._play.dice_rolled

    def undoable(self) -> Undoable:
        with self.lock:
            if self.behind:
                return Undoable(None, None, [])
            play, turns = self._play, self.turns
            change = play.changes[-1] if play.changes and not self.why_no_changes() else None
            answer = None
            if (last := play.last_answer()) and (given := last[1]) is not None:
                answer = Answered(last[0].unit, last[0].member, last[0].kind, given)
            return Undoable(change, answer, [each for each in (turns, turns - 1)[: 1 + self.stopped] if each > 0])

    def turn(self, seat: Seat, number: int, detail: Detail = "shots") -> Turn:
        """A turn's events as the seat may see them, or those so far of the turn that has stopped.

        The last whole turn ends on the board as the game master has changed it since.
        """
        with self.lock:
            history, play = self.history, self._play
            if play.questions and number > len(history.entries):
                return turn_seen_by(seat, play.so_far(detail), play.coming.scripts)
            entry, changed = history.entries[number - 1], number == len(history.entries) and play.changes
            present = play.battle
        turn = entry.turn(detail)
        return turn_seen_by(seat, turn._replace(after=present) if changed else turn, entry.inputs.scripts)

    def submit(self, seat: Seat, intent: Intent) -> None:
        """Raises `RefusedError`, and changes nothing, unless the seat may do this now."""
        with self.lock:
            match intent:
                case Commit():
                    self._commit(seat, intent.scripts)
                case Delegate():
                    self._delegate(seat, intent.squadron, intent.to_computer)
                case Reply():
                    self._reply(seat, intent.answers)
                case _ if seat != GAME_MASTER or self.replay:
                    raise RefusedError("Only the game master of a live battle can change it, or undo anything.")
                case Change():
                    self._change(intent.edit)
                case Undo() | UndoChange() | UndoAnswer():
                    self._undo(intent)
                case _:
                    assert_never(intent)
            self.changes += 1

    def advance(self) -> bool:
        """Play one turn, to its end or to its first question, unless someone is awaited. Says whether it did."""
        play = self._play
        with self.lock:
            if self.history.behind:
                self.history.play_recorded()
                return True
            if play.changes_pending:
                with self._from_a_save():
                    play.make_changes(play.coming.edits)
                return True
            if self.over or self.awaited():
                return False
            coming, battle = play.coming, play.battle
        captains = captains_of(self.scenario, self._stand_ins)
        scripts = computer_scripts(captains, battle, self.history.seed, coming.scripts)  # slow, so it is not locked
        with self.lock:
            if play.coming is not coming or self.awaited():
                return False  # meanwhile the game master has changed something, or someone has taken a seat
            kinds = coming.stops_at or self._kinds()
            play.stops_at = self._stops(kinds)
            with self._from_a_save() if coming.scripts or coming.stops_at else nullcontext():
                play.begin(coming._replace(scripts=scripts, stops_at=kinds))
            self.changes += 1
        return True

    def play_on(self) -> "Host":
        """Until someone is awaited, or the battle is over."""
        while self.advance():
            pass
        return self

    @contextmanager
    def _from_a_save(self) -> Iterator[None]:
        """What people give is checked as they give it, so only a file can hold what the rules refuse."""
        try:
            yield
        except IllegalScriptError as error:
            raise UnplayableError(f"The save's turn {self.history.board.turn + 1} cannot be played. {error}") from None

    def _kinds(self) -> frozenset[Kind]:
        return frozenset(KINDS if self.company else self.stops_at)

    def _stops(self, kinds: Collection[Kind]) -> StopsAt | None:
        asked = self.asked or (lambda question: _seat_for(question) == GAME_MASTER or question.side in self.people)

        def stops_at(question: Question) -> bool:
            return question.kind in kinds and asked(question)

        return self.company.stops_at if self.company else stops_at if kinds else None

    def _to_plot(self, side: int | None) -> list[int]:
        board = self.history.board
        nothing_to_choose = not board.rules.crews and self.scenario.units == 2
        if side is None or self.behind or self.stopped or self.over or nothing_to_choose:
            return []
        waiting = [squadron for squadron in board.waiting(side) if squadron not in self._play.coming.scripts]
        if self.company:
            return [squadron for squadron in waiting if squadron in self.company.squadrons]
        return [squadron for squadron in waiting if side in self.people and squadron not in self.delegated]

    def _commit(self, seat: Seat, scripts: Mapping[int, Script]) -> None:
        to_plot, play = self._to_plot(seat.side), self._play
        for squadron, script in scripts.items():
            if squadron not in to_plot:
                raise RefusedError("That squadron is not waiting for a script from you.")
            if reason := objection(self.board, squadron, script) or why_unrecordable(script):
                raise RefusedError(reason)
        play.coming = play.coming._replace(scripts={**play.coming.scripts, **scripts})
        self.aided |= bool(self.mission and seat.side and scripts)

    def _delegate(self, seat: Seat, squadron: int, to_computer: bool) -> None:
        own = [each.id for each in self.board.squadrons if each.side == seat.side and each.side in self.people]
        if squadron not in own:
            raise RefusedError("That squadron is not yours.")
        self.delegated = self.delegated | {squadron} if to_computer else self.delegated - {squadron}

    def _reply(self, seat: Seat, answers: Mapping[Question, Answer]) -> None:
        if not answers:
            raise RefusedError("A reply needs an answer.")
        open_to_seat = {each for each in self._play.questions if seat in (GAME_MASTER, _seat_for(each))}
        for question, answer in answers.items():
            if question not in open_to_seat:
                raise RefusedError("That question is not open to you.")
            if reason := question.objection(answer):
                raise RefusedError(reason)
            speech = Order(usual_action("spoken"), words=str(answer))
            if question.kind == "words" and answer is not None and lacks_words(self.board.rules, speech):
                raise RefusedError("A Speech needs a detail: a phrase of three letters or more.")
        self._play.answer(answers)

    def _change(self, edit: Edit) -> None:
        if reason := self.why_no_changes() or edits.objection(self.board, edit):
            raise RefusedError(reason)
        made = edits.followed_by(self._play.changes, edit)
        if len(made) > limits.EDITS:
            raise RefusedError(f"A turn takes at most {limits.EDITS} changes.")
        self._play.set_edits(made)

    def _undo(self, intent: Undo | UndoChange | UndoAnswer) -> None:
        while self.behind:
            self.advance()
        play, undoable = self._play, self.undoable()
        if isinstance(intent, UndoChange):
            if not undoable.change:
                raise RefusedError("There is no change to undo.")
            play.set_edits(play.coming.edits[:-1])
            return
        if isinstance(intent, UndoAnswer):
            if not undoable.answer:
                raise RefusedError("There is no typed roll, ruling or choice to undo.")
            kinds = self._kinds() | {undoable.answer.kind}
            play.take_back_answer(ComingTurn(stops_at=kinds), self._stops(kinds))
        else:
            number = self.turns if intent.turn is None else intent.turn
            if not 1 <= number <= self.turns:
                raise RefusedError("There is no turn to undo.")
            play.take_back_turn(number)
        self.undos, self.aided = self.undos + 1, True


def _seat_for(question: Question) -> Seat:
    return GAME_MASTER if question.kind == "wound" else captain(question.side)
