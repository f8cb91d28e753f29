"""Who is in a turn, what to call them, and how much each matters. It knows only the board as the turn began."""

import math
from functools import cached_property
from itertools import product

from game.report import phrases
from game.report.roster import Players, Roster
from game.report.story.draft import Name, many, number
from game.report.tug import balance, percentages, squadron_strength
from game.rules.battle import Board, Squadron
from game.rules.looks import hull_look
from game.rules.ranges import band_between
from game.rules.scenario import Scenario
from game.rules.terms import Band
from game.text import spaced

CAPITAL_HULLS = ("large", "huge")


def band_name(band: Band) -> str:
    """Such as "Close range"."""
    words = spaced(band).title()
    return words if words.endswith("Range") else f"{words} range"


def share_of(side: int, first_share: float) -> int:
    """A side's part of the tug of war, in hundredths."""
    return percentages(first_share)[side]


class Lineup:
    def __init__(self, scenario: Scenario, board: Board, players: Players | None = None) -> None:
        self.scenario, self.board, self.rules, self.stats = scenario, board, board.rules, board.stats
        self.roster, self.duel, self.on_surface = Roster(board, players), scenario.is_duel, board.on_surface
        self.balance = balance(board)
        self.units = {unit.id: unit for each in board.squadrons for unit in each.units}
        self.present = [sum(len(each.units) for each in board.remaining(side)) for side in (0, 1)]
        self._strengths = [squadron_strength(board, each.id) for each in board.squadrons]
        self._strongest = [max(self._strengths[each.id] for each in self._own(side)) for side in (0, 1)]

    @cached_property
    def nearest_band(self) -> Band | None:
        """Between any two enemies."""
        stations = ([each.station for each in self.board.remaining(side)] for side in (0, 1))
        nearest = min(product(*stations), key=lambda pair: math.dist(*pair), default=None)
        return band_between(self.rules, *nearest) if nearest else None

    def _own(self, side: int) -> list[Squadron]:
        return [each for each in self.board.squadrons if each.side == side]

    def mustered(self, side: int) -> int:
        """All of a side's units, lost or not."""
        return sum(len(self.stats[each.id].units) for each in self._own(side))

    def awaits(self, side: int) -> bool:
        return any(each.awaited for each in self._own(side))

    def side_of(self, squadron: int) -> int:
        return self.board.squadrons[squadron].side

    def side(self, side: int) -> Name:
        return Name(self.scenario.sides[side].name, side)

    def name(self, squadron: int) -> Name:
        return Name(self.stats[squadron].name, self.side_of(squadron))

    def unit(self, unit: int) -> Name:
        return Name(self.roster.name(unit), self.roster.side(unit))

    def ship(self, unit: int) -> Name | None:
        """A name that takes a singular verb, which a party's may not."""
        return None if self.on_surface else self.unit(unit)

    def lone(self, squadron: int) -> Name | None:
        """The name of a squadron that has only ever been one ship."""
        units = self.stats[squadron].units
        return self.ship(units[0]) if len(units) == 1 else None

    def person(self, unit: int, member: int) -> Name:
        return Name(self.roster.called(unit, member), self.roster.side(unit))

    def ships(self, count: int) -> str:
        return f"{number(count)} {phrases.units(count, self.on_surface).partition(' ')[2]}"

    def several(self, count: int) -> str | None:
        """A count that takes a plural verb."""
        return self.ships(count) if count > 1 else None

    def squadrons(self, count: int) -> str | None:
        return many(count, "group" if self.on_surface else "squadron") if count > 1 else None

    def weapon(self, squadron: int) -> str | None:
        """The one that gives it its range dice."""
        weapon = self.stats[squadron].weapon
        return weapon and spaced(weapon)

    def range_dice(self, squadron: int, band: Band) -> int:
        return self.stats[squadron].range_dice[band] if self.rules.crews else 0

    def best_band(self, squadron: int) -> Band | None:
        best = max(self.rules.bands, key=lambda band: self.range_dice(squadron, band))
        return best if self.range_dice(squadron, best) > 0 else None

    def is_capital(self, squadron: int) -> bool:
        return hull_look(self.rules, self.stats[squadron].design.size) in CAPITAL_HULLS

    def standing(self, squadron: int) -> float:
        """From 0 to 1: its strength, beside the strongest on its side."""
        return self._strengths[squadron] / (self._strongest[self.side_of(squadron)] or 1)

    def wrong_defence(self, squadron: int, victim: int) -> tuple[str, str] | None:
        """What the victim carries and what it needed, if it has next to nothing that stops the squadron's weapon."""
        weapon, fitted = self.stats[squadron].weapon, self.stats[victim].design.defences
        if not weapon or not self.stats[victim].full_hull:
            return None
        needed = self.rules.weapons[weapon].stopped_by
        if fitted.get(needed, 0) * 4 >= max(fitted.values(), default=0):
            return None
        return spaced(max(fitted, key=fitted.__getitem__)), spaced(needed)
