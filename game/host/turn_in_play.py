"""The turn that is coming: what has been given towards it, the questions on which it has stopped, and going back."""

from collections.abc import Hashable, Mapping, Sequence, Set

from game.host.history import History
from game.host.snapshot import ComingTurn
from game.rules.battle import Battle
from game.rules.edits import edited
from game.rules.events import Detail, Edit, Edited
from game.rules.questions import BEFORE_THE_DICE, Answer, Key, Question
from game.rules.referee import StopsAt
from game.rules.turn import Turn


class TurnInPlay:
    """It checks nothing, and takes no lock: the host does both. `battle` may be read on any thread.

    A turn is played again from its start for each answer. It never then stops at a question that it has gone past, as
    an answer there would change dice that have been seen.
    """

    def __init__(self, history: History, coming: ComingTurn) -> None:
        self.history, self.coming = history, coming
        self.questions: Sequence[Question] = ()
        self.answered: Mapping[Question, Answer] = {}
        """In the order given."""
        self.stops_at: StopsAt | None = None
        """Those of the turn that has begun."""
        self._passed: Set[Key] = frozenset()
        self._stopped: Turn | None = None
        """As far as it has gone, in totals."""
        self._edited: tuple[Battle, Battle, list[Edited]] | None = None
        """The battle before the changes and after them."""

    @property
    def battle(self) -> Battle:
        """After the last whole turn, with the game master's changes."""
        battle, known = self.history.battle, self._edited
        return known[1] if known and known[0] is battle else battle

    @property
    def changes(self) -> list[Edited]:
        known = self._edited
        return known[2] if known and known[0] is self.history.battle else []

    @property
    def changes_pending(self) -> bool:
        """Whether it has been given changes, from a snapshot, that `make_changes` has yet to make."""
        return bool(self.coming.edits) and self._edited is None

    def make_changes(self, edits: tuple[Edit, ...]) -> None:
        battle = self.history.battle
        self._edited = battle, *edited(battle, edits)
        self.coming = self.coming._replace(edits=edits)

    @property
    def dice_rolled(self) -> bool:
        return any(question.kind not in BEFORE_THE_DICE for question in self.questions)

    def begin(self, coming: ComingTurn) -> None:
        """Play a new turn to its first open question or its end, or a resumed one to where it had stopped."""
        self._play(coming, _only(coming.asking) if coming.asking else self.stops_at)

    def _play(self, coming: ComingTurn, stops_at: StopsAt | None) -> None:
        turn, _, answered, passed = self.history.play(coming.inputs, stops_at)
        if turn.questions:
            asking = frozenset(question.key for question in turn.questions)
            coming = coming._replace(answers=_by_key(answered), asking=asking)
        else:
            coming, answered, passed = ComingTurn(), {}, frozenset()
        self._stopped = turn if turn.questions else None
        self.coming, self.answered, self._passed, self.questions = coming, answered, passed, turn.questions

    def so_far(self, detail: Detail) -> Turn:
        if self._stopped and detail == "totals":
            return self._stopped
        return self.history.preview(self.coming.inputs, _only(self.coming.asking), detail)

    def answer(self, answers: Mapping[Question, Answer]) -> None:
        asking, passed, usual = self.coming.asking, self._passed, self.stops_at

        def stops_at(question: Question) -> bool:
            return question.key in asking or (question.key not in passed and usual is not None and usual(question))

        self._play(self.coming._replace(answers={**self.coming.answers, **_by_key(answers)}), stops_at)

    def set_edits(self, edits: tuple[Edit, ...]) -> None:
        """A turn that has stopped begins again. It keeps each answer whose question is still the same."""
        self.make_changes(edits)
        if not self.questions:
            return
        earlier = [(_gist(question), answer) for question, answer in self.answered.items()]
        self._play(self.coming._replace(answers={}), self.stops_at)
        for gist, answer in earlier:
            if same := next((each for each in self.questions if _gist(each) == gist), None):
                self.answer({same: answer})

    def last_answer(self) -> tuple[Question, Answer] | None:
        """The last that was not left to the game, in the turn that has stopped or else the one before it."""
        entries = self.history.entries
        answers = [*(entries[-1].answered.items() if entries else ()), *self.answered.items()]
        return next(((question, answer) for question, answer in reversed(answers) if answer is not None), None)

    def take_back_answer(self, coming: ComingTurn, stops_at: StopsAt | None) -> None:
        """`coming` has the kinds of question, and `stops_at` the questions, for a turn that has to begin again."""
        answered = self.answered
        if all(answer is None for answer in answered.values()):
            entry = self.history.entries[-1]
            self.history.go_back_to(len(self.history.entries) - 1)
            answered, self.stops_at = entry.answered, stops_at
            self.coming = coming._replace(scripts=entry.inputs.scripts)
            self.make_changes(entry.inputs.edits)
        given = list(_by_key(answered).items())
        last = max(place for place, (_, answer) in enumerate(given) if answer is not None)
        asking = self.coming.asking | {key for key, _ in given[last:]}
        self._play(self.coming._replace(answers=dict(given[:last])), _only(asking))

    def take_back_turn(self, number: int) -> None:
        entries = self.history.entries
        edits = entries[number - 1].inputs.edits if number <= len(entries) else self.coming.edits
        self.history.go_back_to(number - 1)
        self.coming, self.questions, self.answered = ComingTurn(), (), {}
        self.make_changes(edits)


def _only(keys: Set[Key]) -> StopsAt:
    return lambda question: question.key in keys


def _by_key(answers: Mapping[Question, Answer]) -> dict[Key, Answer]:
    return {question.key: answer for question, answer in answers.items()}


def _gist(question: Question) -> Hashable:
    """What an answer depends on."""
    return question.kind, question.unit, question.member, question.size, question.words
