"""The turn that is coming: what has been given towards it, the questions on which it has stopped, and going back."""

from collections.abc import Mapping, Sequence

from game.host.history import History
from game.host.snapshot import ComingTurn
from game.rules.battle import Battle
from game.rules.edits import edited
from game.rules.events import Detail, Edit, Edited
from game.rules.questions import BEFORE_THE_DICE, Answer, Question
from game.rules.referee import StopsAt
from game.rules.turn import Turn


class TurnInPlay:
    """It checks nothing, and takes no lock: the host does both."""

    def __init__(self, history: History, coming: ComingTurn) -> None:
        self.history, self.coming = history, coming
        self.questions: Sequence[Question] = ()
        self.answered: Mapping[Question, Answer] = {}
        """In the order given."""
        self.stops_at: StopsAt | None = None
        """Those of the turn that has begun."""
        self._edited: tuple[Battle, tuple[Edit, ...], Battle, list[Edited]] | None = None

    def _with_edits(self) -> tuple[Battle, list[Edited]]:
        battle, edits, known = self.history.battle, self.coming.edits, self._edited
        if not edits or self.history.behind:
            return battle, []
        if known is None or known[0] is not battle or known[1] != edits:
            known = self._edited = battle, edits, *edited(battle, edits)
        return known[2:]

    @property
    def battle(self) -> Battle:
        """After the last whole turn, with the game master's changes."""
        return self._with_edits()[0]

    @property
    def changes(self) -> list[Edited]:
        return self._with_edits()[1]

    @property
    def dice_rolled(self) -> bool:
        return any(question.kind not in BEFORE_THE_DICE for question in self.questions)

    def go_on(self, coming: ComingTurn) -> None:
        """Play the turn with all that has been given, to its end or to its first open question."""
        turn, _, answered = self.history.play(coming.inputs, self.stops_at)
        stopped = bool(turn.questions)
        self.coming, self.answered = (coming, answered) if stopped else (ComingTurn(), {})
        self.questions = turn.questions

    def so_far(self, detail: Detail) -> Turn:
        return self.history.preview(self.coming.inputs, self.stops_at, detail)

    def answer(self, answers: Mapping[Question, Answer]) -> None:
        given = {question.key: answer for question, answer in answers.items()}
        self.go_on(self.coming._replace(answers={**self.coming.answers, **given}))

    def set_edits(self, edits: tuple[Edit, ...]) -> None:
        """A turn that has stopped begins again. It keeps each answer whose question is still the same."""
        if not self.questions:
            self.coming = self.coming._replace(edits=edits)
            return
        earlier = {_gist(question): answer for question, answer in self.answered.items()}
        self.go_on(self.coming._replace(edits=edits, answers={}))
        while same := {each: earlier.pop(_gist(each)) for each in self.questions if _gist(each) in earlier}:
            self.answer(same)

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
            self.coming = coming._replace(scripts=entry.inputs.scripts, edits=entry.inputs.edits)
        keys = [question.key for question in answered]
        last = max(place for place, answer in enumerate(answered.values()) if answer is not None)
        self.go_on(self.coming._replace(answers=dict(zip(keys[:last], answered.values(), strict=False))))

    def take_back_turn(self, number: int) -> None:
        entries = self.history.catch_up().entries
        edits = entries[number - 1].inputs.edits if number <= len(entries) else self.coming.edits
        self.history.go_back_to(number - 1)
        self.coming, self.questions, self.answered = ComingTurn(edits=edits), (), {}


def _gist(question: Question) -> Question:
    return question._replace(number=0)
