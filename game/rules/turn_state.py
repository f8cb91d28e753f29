"""The working state of one turn, which its steps change in place and which is then frozen into the next battle."""

from collections.abc import Sequence
from typing import cast

from game.rules.actions import Action, ActionRule
from game.rules.battle import Battle, Plan, Squadron, Unit
from game.rules.dice import Dice
from game.rules.events import Detail, Event
from game.rules.lines import Line, facing, line_to
from game.rules.modifiers import NamedDice
from game.rules.orders import Order
from game.rules.pool import Pool, circumstances_of
from game.rules.referee import Referee
from game.rules.stats import SquadronStats
from game.rules.terms import Band

NO_ACTION = ActionRule("", None)
"""The rule for a unit whose order is lost."""


class UnitInTurn:
    """A `Unit`, with what it does and suffers this turn."""

    victim: "UnitInTurn | None"
    pool: Pool
    named: tuple[NamedDice, ...] = ()
    action: Action | None = None  # none if its order is lost
    rule = NO_ACTION
    member = 0
    rolled = 0
    left = 0
    shakes = 0
    shaken_by: tuple["UnitInTurn", ...] = ()

    def __init__(self, unit: Unit, stats: SquadronStats, side: int, squadron: int) -> None:
        self.stats, self.side, self.squadron = stats, side, squadron
        self.id, self.hull, self.disposition, self.bank, self.bonus, self.out, self.knockouts, self.fate = unit

    def frozen(self) -> Unit:
        fields = self.id, self.hull, self.disposition, self.bank, self.bonus, self.out, self.knockouts, self.fate
        return tuple.__new__(Unit, fields)  # as `Unit(*fields)`, at a third of the cost


class SquadronInTurn:
    """A `Squadron`, with its plan and this turn's order."""

    target: "SquadronInTurn"
    band: Band  # to the target, at the start of the turn
    order: Order
    speaking = False  # its Speech awaits its words, or their count

    def __init__(self, squadron: Squadron, stats: SquadronStats, plan: Plan | None) -> None:
        self.stats, self.plan = stats, plan
        self.id, self.side, self.station, units, self.lost, self.aim, self.focus, self.orders_left = squadron[:8]
        self.revealed, self.awaited, self.withdrawn, self.withdrawing, self.flown = squadron[8:]
        self.units = [UnitInTurn(unit, stats, self.side, self.id) for unit in units]

    def frozen(self) -> Squadron:
        units = tuple([unit.frozen() for unit in self.units])
        script = self.aim, self.focus, self.orders_left, self.revealed
        comings = self.awaited, self.withdrawn, self.withdrawing, self.flown
        return tuple.__new__(Squadron, (self.id, self.side, self.station, units, self.lost, *script, *comings))


class TurnState:
    """`squadrons` and `units` are those that began the turn, in list order."""

    def __init__(self, battle: Battle, dice: Dice, detail: Detail, referee: Referee | None) -> None:
        self.board = board = battle.board
        self.rules, self.dice, self.referee = board.rules, dice, referee
        self.all_squadrons = list(map(SquadronInTurn, board.squadrons, board.stats, battle.plans))
        self.squadrons = [squadron for squadron in self.all_squadrons if squadron.units]
        self.units = [unit for squadron in self.squadrons for unit in squadron.units]
        self.events: list[Event] = []
        self.tell = self.events.append
        self.telling, self.telling_shots = detail != "nothing", detail == "shots"
        if referee and self.telling:
            referee.tell = self.tell
        self.hull_damaged = False
        self._commanded: dict[int, int] = {}
        self._views: dict[tuple[int, int], tuple[Line, frozenset[str], bool]] = {}

    def view_from(self, unit: UnitInTurn) -> tuple[Line, frozenset[str], bool]:
        """As the turn began: the line to its victim or else its target, the zones that it is in, and who is larger."""
        own = self.all_squadrons[unit.squadron]
        key = own.id, unit.victim.squadron if unit.victim else own.target.id
        if (view := self._views.get(key)) is None:
            board, enemy, station = self.board, self.all_squadrons[key[1]], self.board.squadrons[own.id].station
            faces = facing(board, enemy.id, enemy.aim) if board.squadrons[enemy.id].units else 0j
            line, larger = line_to(board, station, enemy.id, faces), own.stats.is_smaller_than(enemy.stats)
            view = self._views[key] = line, board.arena.kinds_at(station), larger
        return view

    def modifiers_on(self, unit: UnitInTurn, member: int, roll: str) -> tuple[NamedDice, ...]:
        if unit.side not in self._commanded:
            self._commanded[unit.side] = self.board.commanded(unit.side)
        facts = circumstances_of(unit.stats, cast(Unit, unit), *self.view_from(unit), self._commanded[unit.side])
        return unit.stats.named_dice(member, roll, facts)

    def draw_lot(self, count: int, unit: UnitInTurn, members: Sequence[int] = ()) -> int:
        """One of `count` tied places, from 0."""
        if self.referee and count > 1:
            drawn = self.referee.ask("lot", unit.side, unit.id, size=count, tied=tuple(members))
            self.referee.wait_for("lot")
            if drawn is not None:
                return int(drawn)
        return self.dice.lot(count)

    def clear(self) -> None:
        """Enemies refer to each other. Undoing that frees them at once, and spares the garbage collector."""
        for squadron in self.squadrons:
            del squadron.target
        for unit in self.units:
            del unit.victim
            unit.shaken_by = ()
