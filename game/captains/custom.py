"""A captain written outside the game: what it is shown, and how its function is asked. Part of the public API."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.captains.captain import Luck
from game.rules.battle import Board
from game.rules.legality import IllegalScriptError
from game.rules.lines import Line, line_to
from game.rules.moves import reach_of, successes_for_most
from game.rules.objectives import Task
from game.rules.orders import Order, Script
from game.rules.terms import Band, Station, Weapon
from game.rules.view import View


@dataclass(frozen=True)
class UnitState:
    hull: int
    disposition: int
    bank: int
    bonus: int
    out: tuple[int, ...]


@dataclass(frozen=True)
class SquadronState:
    number: int
    name: str
    units: tuple[UnitState, ...]
    full_hull: int
    full_disposition: int
    leadership: int
    range_dice: Mapping[Band, int]
    revealed: tuple[Order, ...]
    band: Band
    script_length: int
    at: Station
    weapon: Weapon | None
    target: int
    arrived: bool
    withdrawing: int
    line_from: Callable[[Station], Line]


@dataclass(frozen=True)
class ZoneState:
    kind: str
    at: Station
    radius: int
    solid: bool


@dataclass(frozen=True)
class ObjectiveState:
    kind: str
    state: str
    squadron: int | None
    at: Station | None
    radius: int
    turns: int
    held: int
    at_least: int


@dataclass(frozen=True)
class Situation:
    turn: int
    own: SquadronState
    friends: tuple[SquadronState, ...]
    enemies: tuple[SquadronState, ...]
    random: Random
    zones: tuple[ZoneState, ...] = ()
    objectives: tuple[ObjectiveState, ...] = ()
    enemy_objectives: tuple[ObjectiveState, ...] = ()
    field: tuple[Station, Station] | None = None
    reach: tuple[int, ...] = ()
    can_withdraw: bool = False


@dataclass(frozen=True)
class _LineFrom:
    _board: Board
    _squadron: int

    def __call__(self, point: Station) -> Line:
        return line_to(self._board, _station(point), self._squadron)

    def __repr__(self) -> str:
        return "line_from(point)"


def _seen_from(board: Board, own: int, number: int) -> SquadronState:
    stats, squadron = board.stats[number], board.squadrons[number]
    units = tuple(UnitState(one.hull, one.disposition, one.bank, one.bonus, one.out) for one in squadron.survivors)
    return SquadronState(
        number=number,
        name=stats.name,
        units=units,
        full_hull=stats.full_hull,
        full_disposition=stats.full_disposition,
        leadership=stats.leadership,
        range_dice=dict(stats.range_dice),
        revealed=squadron.revealed,
        band=board.band(own, number),
        script_length=board.script_length(own, number),
        at=squadron.station,
        weapon=stats.weapon,
        target=board.target_of(number),
        arrived=bool(squadron.units),
        withdrawing=squadron.withdrawing,
        line_from=_LineFrom(board, number),
    )


def _objective(task: Task) -> ObjectiveState:
    kind, _, at, radius, turns, at_least = task.objective
    return ObjectiveState(kind, task.state, task.squadron, at, radius, turns, task.held, at_least)


def _situation(board: Board, own: int, random: Random) -> Situation:
    rules, side, bounds = board.rules, board.squadrons[own].side, board.arena.bounds
    reaches = (reach_of(rules, successes) for successes in range(successes_for_most(rules) + 1))
    return Situation(
        board.turn + 1,
        _seen_from(board, own, own),
        tuple(_seen_from(board, own, each.id) for each in board.remaining(side) if each.id != own),
        tuple(_seen_from(board, own, each.id) for each in board.targets_for(side)),
        random,
        tuple(ZoneState(*zone, zone in board.arena.solids) for zone in board.arena.zones),
        tuple(_objective(task) for task in board.tasks if task.side == side),
        tuple(_objective(task) for task in board.tasks if task.side != side),
        ((bounds.least_x, bounds.least_y), (bounds.most_x, bounds.most_y)) if bounds else None,
        tuple(each for each in reaches if each is not None),
        bool(rules.withdraw_turns),
    )


def _station(point: Sequence[float]) -> Station:
    """Any two numbers will do, as a point is often worked out."""
    try:
        x, y = point
        return round(x), round(y)
    except (TypeError, ValueError, OverflowError):
        raise IllegalScriptError(f"A point is two numbers, such as (1500, -300), not {point!r:.60}.") from None


@dataclass(frozen=True)
class CustomCaptain:
    choose: Callable[[Situation], Script]

    def __call__(self, view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
        random, scripts = Random(luck.seed()), {}
        for own in squadrons:
            target, orders, focus = self.choose(_situation(view.board, own, random))
            orders = tuple(each if each.to is None else each._replace(to=_station(each.to)) for each in orders)
            scripts[own] = Script(target, orders, focus)
        return scripts
