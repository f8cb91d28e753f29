"""One turn: the only way a battle changes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.battle import Battle, Board
from game.rules.dice import Dice
from game.rules.events import BattleEnded, Detail, Event
from game.rules.legality import IllegalScriptError
from game.rules.orders import Script
from game.rules.steps.apply import apply, fire_one_volley_each
from game.rules.steps.counter import counter
from game.rules.steps.end import outcome
from game.rules.steps.move import move
from game.rules.steps.plot import aim, plot, reveal
from game.rules.steps.remove import remove
from game.rules.steps.roll import roll
from game.rules.steps.saves import Question, UnansweredError, saves
from game.rules.table import Table


class Turn(NamedTuple):
    """A turn's result. If it stopped on a `question`, `after` is still `before`, and `events` run up to it."""

    before: Battle
    after: Battle
    events: list[Event]
    question: Question | None = None

    @property
    def number(self) -> int:
        return self.before.board.turn + 1


def resolve(
    battle: Battle,
    scripts: Mapping[int, Script],
    dice: Dice,
    detail: Detail = "shots",
    rulings: Iterable[bool] | None = None,
) -> Turn:
    """Play a turn. `scripts` holds one for each squadron whose script has run out.

    With `rulings`, a game master says whether each NPC's wound is fatal. When they run out the turn stops on a
    question, with the dice put back: resolve it again with the answer added.
    """
    if battle.board.outcome:
        raise IllegalScriptError("The battle is over.")
    table = Table(battle, dice, detail)
    plot(table, scripts)
    aim(table)
    if not table.rules.crews:
        fire_one_volley_each(table)
        remove(table)
    elif rulings is None:
        _crew_steps(table, None)
    else:
        mark = dice.mark()
        try:
            _crew_steps(table, rulings)
        except UnansweredError as stop:
            dice.rewind(mark)
            return Turn(battle, battle, table.events, stop.question)
    return Turn(battle, _closed(table), table.events)


def _crew_steps(table: Table, rulings: Iterable[bool] | None) -> None:
    reveal(table)
    roll(table)
    counter(table)
    apply(table)
    remove(table)
    saves(table, None if rulings is None else iter(rulings))
    move(table)


def _closed(table: Table) -> Battle:
    board, ended = table.board, outcome(table)
    if ended and table.telling:
        table.tell(BattleEnded(*ended))
    squadrons = tuple([wing.frozen() for wing in table.all_wings])
    plans = tuple([wing.plan if wing.orders_left else None for wing in table.all_wings])
    table.clear()
    return Battle(Board(board.rules, board.forces, board.turn_limit, board.turn + 1, squadrons, ended), plans)
