"""A battle as it stands, and what each seat may see of it. `Host` adds the ways to change it."""

from collections.abc import Sequence
from threading import RLock
from typing import NamedTuple

from game.captains.captain import Luck
from game.captains.names import HUMAN
from game.host.history import History
from game.host.seats import GAME_MASTER, Seat, captain
from game.host.snapshot import ComingTurn, Snapshot
from game.host.turn_in_play import TurnInPlay
from game.host.views import SeatView, Undoable, turn_seen_by
from game.rules.battle import Board
from game.rules.events import Answered, Detail, Edited
from game.rules.questions import Question
from game.rules.referee import StopsAt
from game.rules.scenario import Scenario
from game.rules.turn import Turn

DICE_ROLLED = "This turn's dice have been rolled. Make the change once its last roll and ruling are in."


class Company(NamedTuple):
    """The people at a table. It takes the place of a host's `people`, `delegated` and `stops_at`."""

    squadrons: frozenset[int]
    """Those that a person plots for."""
    stops_at: StopsAt


class Standing:
    def __init__(self, history: History, mission: str, replay: bool) -> None:
        self.history, self.mission, self.replay = history, mission, replay
        sides = history.scenario.sides
        self.people = [] if replay else [number for number, side in enumerate(sides) if side.captain == HUMAN]
        """The sides that a person captains."""
        self.company: Company | None = None
        self.changes = 0
        """Rises with each intent that is taken and each new turn, so that others can tell when to look again."""
        self.undos = 0
        """Rises each time that something which has been shown is taken back."""
        self.aided = False
        """Whether a turn or an answer was undone, or a person plotted for a mission's enemy. No record shows it."""
        self.lock = RLock()
        """Hold it to read several things as they stand at one moment."""
        self.delegated = frozenset[int]()
        """People's squadrons that the computer plots for."""
        self._play = TurnInPlay(self.history, ComingTurn())

    def snapshot(self) -> Snapshot:
        with self.lock:
            history, present = self.history, (self.delegated, self._play.coming, self.aided)
            return Snapshot(history.scenario, history.seed, history.inputs, self.mission, *present)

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
                return list(dict.fromkeys(map(seat_for, self._play.questions)))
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
                [question for question in play.questions if seat in (GAME_MASTER, seat_for(question))],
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

    def seal(self) -> bool:
        """If the battle is over, nothing in it can be undone from now on. Says whether it is."""
        with self.lock:
            if self.over and not self.replay:
                self.replay, self.changes = True, self.changes + 1
            return self.over

    def undoable(self) -> Undoable:
        with self.lock:
            if self.behind or self.replay:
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
        turn = history.again(entry, detail)
        return turn_seen_by(seat, turn._replace(after=present) if changed else turn, entry.inputs.scripts)

    def _to_plot(self, side: int | None) -> list[int]:
        board = self.history.board
        nothing_to_choose = not board.rules.crews and self.scenario.units == 2
        if side is None or self.behind or self.stopped or self.over or nothing_to_choose:
            return []
        waiting = [squadron for squadron in board.waiting(side) if squadron not in self._play.coming.scripts]
        if self.company:
            return [squadron for squadron in waiting if squadron in self.company.squadrons]
        return [squadron for squadron in waiting if side in self.people and squadron not in self.delegated]


def seat_for(question: Question) -> Seat:
    return GAME_MASTER if question.kind == "wound" else captain(question.side)
