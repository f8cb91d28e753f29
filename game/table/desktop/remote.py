"""A battle that is played on another computer, standing in for its host at this one."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.host.history import Entry, History, TurnInputs
from game.host.host import Host
from game.host.intents import Commit, Delegate, Intent, RefusedError, Reply
from game.host.seats import Seat, captain
from game.host.snapshot import ComingTurn
from game.host.views import SeatView
from game.records.scripts import scripts_data
from game.report.summary import totals_of
from game.rules.battle import Board
from game.rules.events import Detail, Edited, ShotFired
from game.rules.questions import Question
from game.rules.scenario import Scenario
from game.rules.turn import Turn
from game.table.asking import question_id
from game.table.desktop.wire import Present

ANSWERS_A_MESSAGE = 400


class Mirror(NamedTuple):
    """The battle at one moment, as the host has told it."""

    present: Present
    board: Board
    turns: Sequence[Turn]
    whole: History | None
    """Once it is over, with its seed and both sides' orders."""


class RemoteHost(Host):
    """It plays no turn, and has neither the seed nor the enemy's orders. What it is asked to do, it sends on."""

    def __init__(
        self, scenario: Scenario, mirror: Mirror, send: Callable[..., object], command: Callable[[list[int]], object]
    ) -> None:
        """`send` takes a message's type and fields, and `command` the squadrons whose seats to hold."""
        super().__init__(scenario, 0)
        self.people = [] if mirror.present.side is None else [mirror.present.side]
        self._send, self._command = send, command
        self._sent: set[int | Question] = set()
        """The squadrons and questions that it has sent for, and that the host has yet to hear of."""
        self._luck = secrets.randbits(32)
        self.mirror = mirror._replace(turns=())
        self.follow(mirror)

    def follow(self, mirror: Mirror) -> None:
        present, stopped = mirror.present, bool(mirror.turns and mirror.turns[-1].questions)
        whole = mirror.turns[: len(mirror.turns) - stopped]
        with self.lock:
            known = zip(self.mirror.turns, self.history.entries, strict=False)
            kept = {id(turn): entry for turn, entry in known}
            self.history.entries = [kept.get(id(turn)) or _entry(turn) for turn in whole]
            self._play.questions = questions = mirror.turns[-1].questions if stopped else ()
            self._play.coming = ComingTurn(
                present.committed,
                dict.fromkeys(each.key for each in questions),  # so that it differs each time that the turn goes on
                frozenset(each.kind for each in questions),
                tuple(each.edit for each in present.changes),
            )
            own = {each.id for each in mirror.board.squadrons if each.side == present.side}
            self.mirror, self.undos, self.delegated = mirror, present.undos, frozenset(own - set(present.plots_for))
            self.changes += 1

    def all_answered(self) -> None:
        """The host has replied to all that was sent, so whatever it still awaits is to be done again."""
        if self._sent:
            self._sent = set()
            self.changes += 1

    @property
    def board(self) -> Board:
        return self.mirror.board

    @property
    def over(self) -> bool:
        return self.mirror.whole is not None

    @property
    def to_answer(self) -> list[Question]:
        return [each for each in self.mirror.present.asked if each not in self._sent]

    @property
    def to_plot(self) -> list[int]:
        return [each for each in self.mirror.present.to_plot if each not in self._sent]

    def changes_made(self) -> list[Edited]:
        return self.mirror.present.changes

    def awaited(self) -> list[Seat]:
        return [captain(side) for side in self.people if self.to_plot or self.to_answer]

    def view(self, seat: Seat) -> SeatView:
        present, board = self.mirror.present, self.board
        scripts = present.plans, present.committed, present.last_scripts
        return SeatView(
            seat, board, self.awaited(), self.to_plot, self.to_answer, *scripts, self.delegated, self._luck + board.turn
        )

    def turn(self, seat: Seat, number: int, detail: Detail = "shots") -> Turn:
        turn = self.mirror.turns[number - 1]
        if detail == "shots":
            return turn
        return turn._replace(events=[event for event in turn.events if not isinstance(event, ShotFired)])

    def advance(self) -> bool:
        return False

    def submit(self, seat: Seat, intent: Intent) -> None:
        """A refusal comes later, from the host."""
        moment = self.mirror.present.moment
        match intent:
            case Commit():
                self._sent |= set(intent.scripts)
                for script in scripts_data(intent.scripts):  # one at a time, as a message is small
                    self._send("commit", moment=moment, scripts=[script])
            case Reply():
                self._sent |= set(intent.answers)
                answers = [(question_id(question), answer) for question, answer in intent.answers.items()]
                for first in range(0, len(answers), ANSWERS_A_MESSAGE):
                    self._send("answer", moment=moment, answers=dict(answers[first : first + ANSWERS_A_MESSAGE]))
            case Delegate():
                squadron = {intent.squadron}
                self.delegated = self.delegated | squadron if intent.to_computer else self.delegated - squadron
                own = [each.id for each in self.board.squadrons if each.side in self.people]
                self._command([each for each in own if each not in self.delegated])
            case _:
                raise RefusedError("Only the game master can do that.")
        self.changes += 1


def _entry(turn: Turn) -> Entry:
    edits = tuple(event.edit for event in turn.events if isinstance(event, Edited))
    return Entry(turn.before, (), TurnInputs({}, edits=edits), turn.after.board, totals_of(turn))
