"""A captain written outside the game: what it is shown, and how its function is asked. Part of the public API."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.captains.captain import Luck
from game.rules.battle import Board
from game.rules.orders import Order, Script
from game.rules.terms import Band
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


@dataclass(frozen=True)
class Situation:
    turn: int
    own: SquadronState
    friends: tuple[SquadronState, ...]
    enemies: tuple[SquadronState, ...]
    random: Random


def _seen_from(board: Board, own: int, number: int) -> SquadronState:
    stats, squadron = board.stats[number], board.squadrons[number]
    units = tuple(UnitState(each.hull, each.disposition, each.bank, each.bonus, each.out) for each in squadron.units)
    fixed = stats.full_hull, stats.full_disposition, stats.leadership, dict(stats.range_dice)
    return SquadronState(
        number, stats.name, units, *fixed, squadron.revealed, board.band(own, number), board.script_length(own, number)
    )


@dataclass(frozen=True)
class CustomCaptain:
    choose: Callable[[Situation], Script]

    def __call__(self, view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
        board, random, scripts = view.board, Random(luck.seed()), {}
        for own in squadrons:
            friends = tuple(_seen_from(board, own, each.id) for each in board.remaining(view.side) if each.id != own)
            enemies = tuple(_seen_from(board, own, each.id) for each in board.enemies_of(view.side))
            target, orders, focus = self.choose(
                Situation(board.turn + 1, _seen_from(board, own, own), friends, enemies, random)
            )
            scripts[own] = Script(target, tuple(orders), focus)
        return scripts
