"""One turn: the only way a battle changes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.battle import Battle, Board
from game.rules.dice import Dice
from game.rules.edits import lapsed_from
from game.rules.events import BattleEnded, Detail, Event
from game.rules.legality import IllegalScriptError
from game.rules.orders import Script
from game.rules.questions import Question
from game.rules.referee import Referee, TurnStoppedError
from game.rules.steps.aim import aim
from game.rules.steps.apply import apply, fire_one_volley_each
from game.rules.steps.arrive import arrive
from game.rules.steps.counter import counter
from game.rules.steps.end import judge_objectives, outcome
from game.rules.steps.move import fly_routes, move
from game.rules.steps.plot import plot, reveal
from game.rules.steps.remove import remove
from game.rules.steps.roll import roll
from game.rules.steps.saves import saves
from game.rules.steps.withdraw import withdraw
from game.rules.turn_state import TurnState

WITH_CREWS = (reveal, roll, counter, apply, remove, saves, fly_routes, move, withdraw)
WITHOUT_CREWS = (fire_one_volley_each, remove, fly_routes)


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
        return Turn(battle, _frozen(turn), turn.events, referee.open)
    board, plans = _frozen(turn)
    if board.tasks:
        board = judge_objectives(turn, board)
    if ended := outcome(board):
        board = board._replace(outcome=ended)
        if turn.telling:
            turn.tell(BattleEnded(*ended))
    elif board.arena.arrives_on or board.arena.arrives_after:
        board = arrive(turn, board)
    return Turn(battle, Battle(lapsed_from(board), plans), turn.events)


def _frozen(turn: TurnState) -> Battle:
    board = turn.board
    squadrons = tuple([squadron.frozen() for squadron in turn.all_squadrons])
    plans = tuple([squadron.plan if squadron.orders_left else None for squadron in turn.all_squadrons])
    turn.clear()
    rest = None, board.arena, board.tasks, 0 if turn.hull_damaged else board.quiet + 1
    return Battle(Board(board.rules, board.stats, board.turn_limit, board.turn + 1, squadrons, *rest), plans)
