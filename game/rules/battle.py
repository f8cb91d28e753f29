"""The state of a battle between turns. All of it is immutable."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.arena import OPEN_SPACE, Arena
from game.rules.crew import ABLE, Out
from game.rules.objectives import Task
from game.rules.orders import Order
from game.rules.ranges import band_between, distance_squared
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.terms import Band, Ending, Fate, Station


class Unit(NamedTuple):
    id: int
    hull: int
    disposition: int
    bank: int
    bonus: int
    """Dice that last turn's Maneuver adds to the next order."""
    out: Out
    knockouts: int = 0
    fate: Fate | None = None

    @property
    def led(self) -> bool:
        """Whether a script plotted now would get leadership dice."""
        return self.out[0] == ABLE


class Squadron(NamedTuple):
    id: int
    side: int
    station: Station
    units: tuple[Unit, ...]
    """Those that are on the map."""
    lost: tuple[Unit, ...] = ()
    target: int | None = None
    focus: int = 1
    orders_left: int = 0
    revealed: tuple[Order, ...] = ()
    awaited: tuple[Unit, ...] = ()
    """Those that are yet to arrive, at `station`."""
    withdrawn: tuple[Unit, ...] = ()
    withdrawing: int = 0
    """Turns running that it has ordered a withdrawal and ended clear of the enemy."""
    flown: int = 0
    """Along its route, if it has one."""

    @property
    def survivors(self) -> tuple[Unit, ...]:
        """Those that are not lost, wherever they are."""
        return self.units or self.awaited or self.withdrawn

    @property
    def gone(self) -> bool:
        return not self.units and not self.awaited


class Outcome(NamedTuple):
    winner: int | None
    ending: Ending


class Board(NamedTuple):
    """All that is public. `stats` and `squadrons` are both in list order, by squadron number."""

    rules: Ruleset
    stats: tuple[SquadronStats, ...]
    turn_limit: int
    turn: int
    """How many turns have been played."""
    squadrons: tuple[Squadron, ...]
    outcome: Outcome | None = None
    arena: Arena = OPEN_SPACE
    tasks: tuple[Task, ...] = ()
    """Both sides' objectives."""
    quiet: int = 0
    """Turns running with no hull damage."""

    @property
    def announced(self) -> list[Squadron]:
        """Those that will arrive after the coming turn, and play the one after it."""
        return [self.squadrons[each] for each, turn in self.arena.arrives_on.items() if turn == self.turn + 2]

    @property
    def on_surface(self) -> bool:
        return self.stats[0].design.size is None

    def remaining(self, side: int) -> list[Squadron]:
        return [squadron for squadron in self.squadrons if squadron.side == side and squadron.units]

    def enemies_of(self, side: int) -> list[Squadron]:
        """The enemy's squadrons that remain."""
        return [squadron for squadron in self.squadrons if squadron.side != side and squadron.units]

    def commanded(self, side: int) -> int:
        """How many of the side's squadrons are taking orders: those on the map, but for any on a route."""
        return len([each for each in self.remaining(side) if each.id not in self.arena.routes])

    def waiting(self, side: int) -> list[int]:
        """The side's squadrons that must plot before the next turn. One on a route never does."""
        routes = self.arena.routes
        own = [each.id for each in self.squadrons if not each.orders_left and each.side == side and each.units]
        return [number for number in own if number not in routes] if routes else own

    def targets_for(self, side: int) -> list[Squadron]:
        """The enemy's squadrons that remain or, while none is on the map, those that are yet to arrive."""
        return self.enemies_of(side) or [each for each in self.squadrons if each.side != side and each.awaited]

    def band(self, first: int, second: int) -> Band:
        return band_between(self.rules, self.squadrons[first].station, self.squadrons[second].station)

    def nearest_enemy(self, squadron: int) -> int:
        own = self.squadrons[squadron]
        enemies = self.targets_for(own.side)
        if len(enemies) == 1:
            return enemies[0].id
        return min(enemies, key=lambda enemy: distance_squared(own.station, enemy.station)).id

    def target_of(self, squadron: int) -> int:
        """Its target if that remains, or else the nearest enemy, which takes its place."""
        target = self.squadrons[squadron].target
        return target if target is not None and self.squadrons[target].units else self.nearest_enemy(squadron)

    def script_length(self, squadron: int, target: int) -> int:
        return self.rules.bands[self.band(squadron, target)].orders if self.rules.crews else 0


class Duty(NamedTuple):
    """One unit's part in a script: who takes each order, and whether it has leadership dice."""

    members: tuple[int, ...]
    led: bool


class Plan(NamedTuple):
    """A script in play, with each unit's duty by unit number. Secret until revealed, order by order."""

    orders: tuple[Order, ...]
    duties: Mapping[int, Duty]


class Battle(NamedTuple):
    board: Board
    plans: tuple[Plan | None, ...]
