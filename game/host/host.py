"""The one owner of a battle. Every seat, in a window or out of one, reads and changes the battle through it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from copy import copy
from typing import assert_never

from game import limits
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
from game.host.seats import GAME_MASTER, Seat
from game.host.snapshot import ComingTurn, Snapshot
from game.host.standing import Standing, seat_for
from game.rules import edits
from game.rules.actions import usual_action
from game.rules.events import Edit
from game.rules.legality import IllegalScriptError, lacks_words, objection
from game.rules.orders import Order, Script
from game.rules.questions import KINDS, Answer, Kind, Question
from game.rules.referee import StopsAt
from game.rules.scenario import Scenario


class Host(Standing):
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
        super().__init__(History(scenario, seed, turns), mission, replay)
        self.stops_at: Collection[Kind] = ()
        """What to ask about: the game master about wounds, and each person about their own side's rolls and moves."""
        self.asked: StopsAt | None = None
        """If given, it says in place of that which questions of those kinds are asked."""
        self._stand_ins = stand_ins

    @classmethod
    def resumed(cls, snapshot: Snapshot, stand_ins: StandIns = NO_STAND_INS) -> "Host":
        host = cls(snapshot.scenario, snapshot.seed, snapshot.turns, mission=snapshot.mission, stand_ins=stand_ins)
        host.delegated, host.aided, host._play.coming = snapshot.delegated, snapshot.aided, snapshot.coming
        return host

    def taken_over(self, side: int, turns: int) -> "Host":
        """A new battle that is this one for its first `turns` turns, and then has a person in command of `side`."""
        captains = [DEFAULT_CAPTAIN if each.captain == HUMAN else each.captain for each in self.scenario.sides]
        captains[side] = HUMAN
        host = Host(self.scenario.captained_by(*captains), self.history.seed)
        scenario, host.history = host.scenario, copy(self.history)
        host.history.scenario, host._play.history = scenario, host.history
        host.history.go_back_to(turns)
        return host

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
        asked = self.asked or (lambda question: seat_for(question) == GAME_MASTER or question.side in self.people)

        def stops_at(question: Question) -> bool:
            return question.kind in kinds and asked(question)

        from_an_old_save = self.stopped and not self.coming.asking  # which tells only the kinds that it stopped on
        if self.company and not from_an_old_save:
            return self.company.stops_at
        return stops_at if kinds else None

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
        open_to_seat = {each for each in self._play.questions if seat in (GAME_MASTER, seat_for(each))}
        for question, answer in answers.items():
            if question not in open_to_seat:
                raise RefusedError("That question is not open to you.")
            if reason := question.objection(answer):
                raise RefusedError(reason)
            if question.kind == "words" and answer is not None:
                self._check_speech(str(answer))
        self._play.answer(answers)

    def _check_speech(self, words: str) -> None:
        if lacks_words(self.board.rules, Order(usual_action("spoken"), words=words)):
            raise RefusedError("A Speech needs a detail: a phrase of three letters or more.")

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
