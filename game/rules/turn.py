"""One turn: the only way a battle changes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.battle import Battle, Board, Outcome
from game.rules.dice import Dice
from game.rules.events import BattleEnded, Detail, Event
from game.rules.legality import IllegalScriptError
from game.rules.orders import Script
from game.rules.questions import Question, Referee, TurnStoppedError
from game.rules.steps.apply import apply, fire_one_volley_each
from game.rules.steps.counter import counter
from game.rules.steps.end import outcome
from game.rules.steps.move import move
from game.rules.steps.plot import aim, plot, reveal
from game.rules.steps.remove import remove
from game.rules.steps.roll import roll
from game.rules.steps.saves import saves
from game.rules.turn_state import TurnState

WITH_CREWS = (reveal, roll, counter, apply, remove, saves, move)
WITHOUT_CREWS = (fire_one_volley_each, remove)


class Turn(NamedTuple):
    """A turn's result. If it stopped on `questions`, `events` and `after` go only as far as it got."""

    before: Battle
    after: Battle
    events: list[Event]
    questions: Sequence[Question] = ()

    @property
    def number(self) -> int:
        return self.before.board.turn + 1


def resolve(
    battle: Battle, scripts: Mapping[int, Script], dice: Dice, detail: Detail = "shots", referee: Referee | None = None
) -> Turn:
    """Play a turn. `scripts` holds one for each squadron whose script has run out.

    With a `referee` the turn may stop on questions. To go on, resolve `battle` again with the dice put back and the
    answers added.
    """
    if battle.board.outcome:
        raise IllegalScriptError("The battle is over.")
    turn = TurnState(battle, dice, detail, referee)
    plot(turn, scripts)
    aim(turn)
    try:
        for step in WITH_CREWS if turn.rules.crews else WITHOUT_CREWS:
            step(turn)
    except TurnStoppedError:
        assert referee is not None
        return Turn(battle, _frozen(turn, None), turn.events, referee.open)
    ended = outcome(turn)
    if ended and turn.telling:
        turn.tell(BattleEnded(*ended))
    return Turn(battle, _frozen(turn, ended), turn.events)


def _frozen(turn: TurnState, ended: Outcome | None) -> Battle:
    board = turn.board
    squadrons = tuple([squadron.frozen() for squadron in turn.all_squadrons])
    plans = tuple([squadron.plan if squadron.orders_left else None for squadron in turn.all_squadrons])
    turn.clear()
    return Battle(Board(board.rules, board.stats, board.turn_limit, board.turn + 1, squadrons, ended), plans)
