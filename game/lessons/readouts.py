"""What a lesson's map and its panels say of a position: each squadron's order, and damage against distance."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.dials.places import setups_of
from game.drafts import wording
from game.drafts.draft import Draft
from game.lessons.position import Position
from game.odds import exact
from game.rules.actions import ACTION_RULES
from game.rules.scenario import Scenario, SquadronSetup
from game.rules.terms import Band, Weapon, other_side
from game.text import percent, spaced


class Readout(NamedTuple):
    """A squadron's first order."""

    draft: Draft
    successes: float
    """Of one ship, after counters."""
    damage: float
    """Of the whole squadron."""
    arrives: float | None
    """The chance that a Maneuver gets all the way, if it is going anywhere."""

    @property
    def side(self) -> int:
        return self.draft.board.squadrons[self.draft.squadron].side

    @property
    def action(self) -> str:
        return self.draft.cards[0].action

    @property
    def strikes(self) -> bool:
        return ACTION_RULES[self.action].strikes

    @property
    def is_lost(self) -> bool:
        return self.draft.is_lost(0)

    @property
    def dice(self) -> str:
        return wording.total(self.draft, 0, self.draft.prospects[0])

    @property
    def outcome(self) -> tuple[str, str]:
        """The figure that matters most, and what it is."""
        if self.strikes:
            return f"{self.damage:,.0f}", "damage"
        if self.arrives is not None:
            return percent(self.arrives), "in one move"
        return f"{self.successes:.1f}", "successes"


def readouts_of(position: Position) -> dict[int, Readout]:
    """By squadron, for those that plot."""
    board, exchange, readouts = position.board, position.exchange, {}
    targets = {number: script.target for number, script in exchange.scripts.items()}
    for number, script in exchange.scripts.items():
        own = board.squadrons[number]
        friends = tuple(each for each in targets.items() if board.squadrons[each[0]].side == own.side)
        draft = Draft(board, number, script.target, script.focus, script.orders[:1], True, True, True, friends)
        arrives = position.arrives(own.side) if number in position.own and position.flight(own.side) else None
        readouts[number] = Readout(draft, exact.mean(exchange.left(draft.unit.id)), exchange.dealt([number]), arrives)
    return readouts


class Curve(NamedTuple):
    """An Attack's mean damage in each band, in open space."""

    name: str
    side: int
    weapon: Weapon | None
    damage: dict[Band, float]


def duellists(position: Position, side: int) -> tuple[SquadronSetup, SquadronSetup]:
    """The side's first squadron and its target, in their sides' order, both Attacking: all that a curve depends on."""
    setups = setups_of(position.scenario)

    def attacking(number: int) -> SquadronSetup:
        setup = setups[number]
        orders = tuple(each for each in setup.orders[:1] if ACTION_RULES[each.action].strikes)
        return replace(setup, at=None, orders=orders, route=(), speed=0)

    first, second = sorted((position.own[side], position.target(side)))
    return attacking(first), attacking(second)


def at_each_band(scenario: Scenario, pair: tuple[SquadronSetup, SquadronSetup]) -> dict[Band, Position]:
    first, second = (
        replace(side, squadrons=(setup,), objectives=()) for side, setup in zip(scenario.sides, pair, strict=True)
    )
    bare = replace(scenario, sides=(first, second), zones=(), field=None, centre=None)
    return {band: Position(replace(bare, range=band)) for band in scenario.rules.bands}


def _curve(positions: dict[Band, Position], side: int) -> Curve:
    stats = next(iter(positions.values())).stats(side)
    return Curve(
        stats.name, side, stats.weapon, {band: each.exchange.dealt([side]) for band, each in positions.items()}
    )


def curves_by_side(position: Position, side: int) -> list[Curve]:
    """The side's, and then its target's."""
    positions = at_each_band(position.scenario, duellists(position, side))
    return [_curve(positions, side), _curve(positions, other_side(side))]


def curves_by_weapon(position: Position, side: int) -> list[Curve]:
    """With all the side's weapon points in each weapon in turn."""
    pair, curves = list(duellists(position, side)), []
    own = pair[side]
    for weapon in position.rules.weapons:
        pair[side] = replace(own, design=replace(own.design, weapons={weapon: sum(own.design.weapons.values())}))
        curve = _curve(at_each_band(position.scenario, (pair[0], pair[1])), side)
        curves.append(curve._replace(name=spaced(weapon).capitalize()))
    return curves


def distance_of(position: Position, side: int) -> float:
    """From its first squadron to that one's target."""
    return math.dist(position.station(side), position.board.squadrons[position.target(side)].station)
