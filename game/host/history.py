"""The turns of a battle so far. It remembers how each began, so that any can be worked out again in full."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any, NamedTuple

from game.errors import UserError
from game.report.summary import Totals, totals_of
from game.rules.battle import Battle, Board
from game.rules.dice import Dice
from game.rules.edits import edited
from game.rules.events import Detail, Edit
from game.rules.legality import IllegalScriptError
from game.rules.opening import open_battle
from game.rules.orders import Script
from game.rules.questions import Answer, Answers, Key, Question
from game.rules.referee import Referee, StopsAt
from game.rules.scenario import Scenario
from game.rules.turn import Turn, resolve

KEPT_TURNS = 8


class UnplayableError(UserError):
    """A recorded turn that the rules refuse."""


class TurnInputs(NamedTuple):
    """All that people and captains put into a turn."""

    scripts: Mapping[int, Script]
    answers: Answers = {}
    edits: tuple[Edit, ...] = ()


class Entry(NamedTuple):
    before: Battle
    dice: tuple[Any, ...]
    """Their state as the turn began."""
    inputs: TurnInputs
    after: Board
    totals: Totals
    answered: Mapping[Question, Answer] = {}
    """In the order given, with those that were left to the game."""

    def turn(self, detail: Detail) -> Turn:
        """Again, with the same dice."""
        return _resolved(self.before, self.dice, self.inputs, detail).turn


class Resolved(NamedTuple):
    turn: Turn
    dice: Dice
    answered: Mapping[Question, Answer]
    passed: Set[Key]


class History:
    def __init__(self, scenario: Scenario, seed: int, recorded: Sequence[TurnInputs] = ()) -> None:
        """The `recorded` turns are known, but each is played only when it is needed."""
        self.scenario, self.seed, self._recorded = scenario, seed, list(recorded)
        self.battle, self._dice = open_battle(scenario), Dice(seed).mark()
        self.opening = self.battle.board
        self.entries: list[Entry] = []
        self._lately: list[tuple[Entry, Turn]] = []
        """The last few turns played, in totals, which every seat at a table asks for many times."""

    @property
    def length(self) -> int:
        """How many turns are known: played already, or recorded."""
        return max(len(self.entries), len(self._recorded))

    @property
    def behind(self) -> bool:
        """Whether a recorded turn has yet to be played."""
        return len(self.entries) < len(self._recorded)

    @property
    def inputs(self) -> list[TurnInputs]:
        """What went into each known turn."""
        played = [entry.inputs for entry in self.entries]
        return played + self._recorded[len(played) :]

    @property
    def board(self) -> Board:
        return self.battle.board

    def play(self, inputs: TurnInputs, stops_at: StopsAt | None = None) -> Resolved:
        """Play the next turn. One that stops on a question is not kept."""
        turn, dice, answered, _ = resolved = _resolved(self.battle, self._dice, inputs, "totals", stops_at)
        if not turn.questions:
            kept = inputs._replace(answers={key: each for key, each in inputs.answers.items() if each is not None})
            self.entries.append(Entry(self.battle, self._dice, kept, turn.after.board, totals_of(turn), answered))
            self.battle, self._dice = turn.after, dice.mark()
            self._lately = [*self._lately, (self.entries[-1], turn)][-KEPT_TURNS:]
        return resolved

    def preview(self, inputs: TurnInputs, stops_at: StopsAt | None, detail: Detail) -> Turn:
        """The next turn, without keeping it."""
        return _resolved(self.battle, self._dice, inputs, detail, stops_at).turn

    def play_recorded(self) -> None:
        try:
            self.play(self._recorded[len(self.entries)])
        except IllegalScriptError as error:
            raise UnplayableError(f"Turn {len(self.entries) + 1} of the record cannot be played. {error}") from None

    def catch_up(self) -> "History":
        while self.behind:
            self.play_recorded()
        return self

    def turn(self, number: int, detail: Detail = "shots") -> Turn:
        return self.entries[number - 1].turn(detail)

    def again(self, entry: Entry, detail: Detail) -> Turn:
        """It may be called on any thread."""
        kept = [turn for each, turn in self._lately if each is entry and detail == "totals"]
        return kept[0] if kept else entry.turn(detail)

    def turns(self, detail: Detail) -> Iterator[Turn]:
        return (self.turn(number + 1, detail) for number in range(len(self.entries)))

    def go_back_to(self, turns: int) -> None:
        """Forget all but the first `turns` turns, which have been played."""
        if turns < len(self.entries):
            self.battle, self._dice = self.entries[turns].before, self.entries[turns].dice
        self.entries, self._recorded = self.entries[:turns], []


def _resolved(
    battle: Battle, mark: tuple[Any, ...], inputs: TurnInputs, detail: Detail, stops_at: StopsAt | None = None
) -> Resolved:
    dice = Dice(0)
    dice.rewind(mark)
    referee = Referee(inputs.answers, stops_at or (lambda _: False)) if stops_at or inputs.answers else None
    battle, changes = edited(battle, inputs.edits)
    turn = resolve(battle, inputs.scripts, dice, detail, referee)
    if detail != "nothing":
        turn.events[:0] = changes
    answered: dict[Question, Answer] = {}
    if referee:
        questions = {question.key: question for question in referee.answered}
        answered = {questions[key]: answer for key, answer in inputs.answers.items() if key in questions}
    return Resolved(turn, dice, answered, referee.passed if referee else frozenset())
