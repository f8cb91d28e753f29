"""Putting a turn's questions: to the answers that have been given, or else to people."""

from collections import Counter
from collections.abc import Callable

from game.rules.events import Answered
from game.rules.legality import IllegalScriptError
from game.rules.modifiers import NamedDice
from game.rules.pool import Pool
from game.rules.questions import Answer, Answers, Key, Kind, Question

StopsAt = Callable[[Question], bool]


class TurnStoppedError(Exception):
    """The turn can go no further until its open questions are answered."""


class Referee:
    """Gives one turn the answers that people have given, and notes the questions that are still open."""

    def __init__(self, answers: Answers, stops_at: StopsAt) -> None:
        self._answers, self._stops_at = answers, stops_at
        self._asked = Counter[Kind]()
        self.open: list[Question] = []
        self.passed: set[Key] = set()
        """Those that nobody was asked, and so the game has settled."""
        self.answered: dict[Question, Answer] = {}
        self.tell: Callable[[Answered], object] | None = None
        """It marks each answer among the turn's events."""

    def ask(
        self,
        kind: Kind,
        side: int,
        unit: int,
        member: int | None = None,
        size: int = 0,
        *,
        pool: Pool | None = None,
        modifiers: tuple[NamedDice, ...] = (),
        words: str = "",
        tied: tuple[int, ...] = (),
        ready: bool = True,
    ) -> Answer:
        """A question that is not `ready` waits on another. It only takes its number."""
        question = Question(kind, self._asked[kind], side, unit, member, size, pool, modifiers, words, tied)
        self._asked[kind] += 1
        if not ready:
            return None
        if question.key not in self._answers:
            if self._stops_at(question):
                self.open.append(question)
            else:
                self.passed.add(question.key)
            return None
        answer = self.answered[question] = self._answers[question.key]
        if reason := question.objection(answer):
            raise IllegalScriptError(reason)
        if self.tell and answer is not None:
            self.tell(Answered(unit, member, kind, answer))
        return answer

    def has_answered(self, kind: Kind) -> bool:
        """A record of version 2 may hold a chosen move under any rules, and must play as it did."""
        return any(each == kind for each, _ in self._answers)

    def is_open(self, kind: Kind) -> bool:
        """Whether the question of this kind that was asked last awaits its answer."""
        return bool(self.open) and self.open[-1].key == (kind, self._asked[kind] - 1)

    def wait_for(self, *kinds: Kind) -> None:
        """Stop the turn if a question of these kinds is open. A step asks all that it can before it waits."""
        if any(question.kind in kinds for question in self.open):
            raise TurnStoppedError
