"""Where a script leads if its Maneuvers succeed and the enemy stays put."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Unit
from game.rules.crew import assign
from game.rules.edits import lapsed_from
from game.rules.lines import Line, facing_of, line_to
from game.rules.modifiers import SAVE, NamedDice, total
from game.rules.moves import heading_for, landing, reach_of, successes_for_most, successes_needed
from game.rules.orders import Order, Script
from game.rules.pool import Pool, circumstances_of, gather
from game.rules.ranges import band_between
from game.rules.salience import point_dice, salient_points
from game.rules.terms import Band, Station
from game.rules.victims import Victims


class Prospect(NamedTuple):
    band: Band
    """When the order is rolled."""
    origin: Station
    station: Station
    """After it, if a Maneuver rolls as well as it needs to."""
    band_after: Band
    pool: Pool
    """The dice that are certain: it leaves out what this script's own Maneuvers and Speeches may add."""
    modifiers: tuple[NamedDice, ...]
    line: Line
    """From `origin` to the target, which keeps its own target."""
    headed_for: Station
    needed: int
    """The successes that a Maneuver must have left to get to `station`."""


def lead_unit(board: Board, squadron: int) -> Unit:
    """The unit that stands for a squadron: the first with an able leader, if any has one."""
    return max(board.squadrons[squadron].units, key=lambda unit: unit.led)


def _line_from(board: Board, squadron: int, station: Station, victim: int) -> Line:
    return line_to(board, station, victim, facing_of(board, victim, squadron, station) if board.rules.flank else None)


def named_dice_at(
    board: Board, squadron: int, unit: Unit, member: int, roll: str, station: Station, victim: int
) -> tuple[NamedDice, ...]:
    """The modifiers and salient points on a member's roll, an action or a Save, from `station` against a squadron."""
    stats, larger = board.stats[squadron], board.stats[squadron].is_smaller_than(board.stats[victim])
    line, commanded = _line_from(board, squadron, station, victim), board.commanded(board.squadrons[squadron].side)
    facts = circumstances_of(stats, unit, line, board.arena.kinds_at(station), larger, commanded)
    named = stats.named_dice(member, roll, facts)
    if roll != SAVE and ACTION_RULES[roll].spoken and board.rules.speech == "salient":
        return point_dice(board.rules, salient_points(board, squadron, unit)) + named
    return named


def prospects_of(board: Board, squadron: int, script: Script, unit: Unit | None = None) -> list[Prospect]:
    """For one of the squadron's units: unless it is given, the one that stands for them all."""
    stats, unit, orders = board.stats[squadron], unit or lead_unit(board, squadron), script.orders
    actions, named_members = tuple(each.action for each in orders), tuple(each.member for each in orders)
    members = assign(stats.crew, unit.out, actions, named_members, stats.rules.naming)
    station, target = board.squadrons[squadron].station, board.squadrons[script.target].station
    bank, bonus, prospects = unit.bank, unit.bonus, []
    for order, member in zip(orders, members, strict=True):
        origin, line = station, _line_from(board, squadron, station, script.target)
        named = named_dice_at(board, squadron, unit, member, order.action, origin, script.target)
        pool = gather(stats, order, member, unit.led, bank, bonus, line.band, total(named))
        goal, station = _move(board, squadron, order, origin, target)
        needed = successes_needed(board.rules, origin, station) or 1
        band_after = band_between(board.rules, station, target)
        prospects.append(Prospect(line.band, origin, station, band_after, pool, named, line, goal, needed))
        bank, bonus = bank - pool.bank, 0
        if stats.granted:
            board = lapsed_from(board)
    return prospects


def redirected(board: Board, squadron: int, member: int, action: str, prospect: Prospect, victim: int) -> Prospect:
    """An Attack's prospect, if its fire falls on this squadron in place of the target."""
    line = _line_from(board, squadron, prospect.origin, victim)
    named = named_dice_at(board, squadron, lead_unit(board, squadron), member, action, prospect.origin, victim)
    pool = prospect.pool._replace(range=board.stats[squadron].range_dice[line.band], modifiers=total(named))
    return prospect._replace(band=line.band, band_after=line.band, pool=pool, modifiers=named, line=line)


def _move(board: Board, squadron: int, order: Order, origin: Station, target: Station) -> tuple[Station, Station]:
    """Where an order heads, and where the best roll would end."""
    if not ACTION_RULES[order.action].moves or squadron in board.arena.anchored:
        return origin, origin
    rules, others = board.rules, [each.station for each in board.squadrons if each.units and each.id != squadron]
    enemies = [each.station for each in board.enemies_of(board.squadrons[squadron].side)]
    goal = heading_for(rules, order, origin, target, band_between(rules, origin, target), others, enemies)
    return goal, landing(rules, board.arena, origin, goal, reach_of(rules, successes_for_most(rules)), others)


def spread_of(
    board: Board, squadron: int, script: Script, station: Station, targets: Mapping[int, int]
) -> dict[int, int]:
    """How many of its units would aim at each enemy squadron from `station`. `targets` are its friends', by number."""
    own, spills = board.squadrons[squadron], board.rules.spill_fire
    seen = [each for each in board.enemies_of(own.side) if not board.arena.blocks(station, each.station)]
    owner = {unit.id: each.id for each in seen for unit in each.units}
    first = [unit for each in seen if each.id == script.target for unit in each.units]
    victims = Victims(
        first, lambda: [unit for each in seen if spills and each.id != script.target for unit in each.units]
    )
    ahead = [each for each in board.remaining(own.side) if each.id < squadron and each.id not in board.arena.routes]
    start = sum(len(each.units) for each in ahead if spills and targets.get(each.id) == script.target)
    spread: dict[int, int] = {}
    for place in range(start, start + len(own.units)):
        if victim := victims.of(place, script.focus):
            spread[owner[victim.id]] = spread.get(owner[victim.id], 0) + 1
    return spread
