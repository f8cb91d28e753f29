"""From a scenario to the battle before its first turn."""

from collections import Counter

from game.rules.battle import Battle, Board, Squadron, Unit
from game.rules.crew import ABLE
from game.rules.ranges import opening_line
from game.rules.scenario import Scenario, Start
from game.rules.stats import SquadronStats


def open_battle(scenario: Scenario) -> Battle:
    rules, names = scenario.rules, _squadron_names(scenario)
    all_stats: list[SquadronStats] = []
    squadrons: list[Squadron] = []
    for side_number, side in enumerate(scenario.sides):
        line = opening_line(rules, side_number, len(side.squadrons), scenario.range)
        for setup, station in zip(side.squadrons, line, strict=True):
            number, first_unit = len(squadrons), all_stats[-1].units.stop if all_stats else 0
            design = side.fielded(rules, setup.design)
            stats = SquadronStats(rules, design, names[number], range(first_unit, first_unit + setup.count))
            units = tuple(_unit(unit, stats, setup.start) for unit in stats.units)
            squadrons.append(Squadron(number, side_number, setup.at or station, units, focus=setup.focus))
            all_stats.append(stats)
    board = Board(rules, tuple(all_stats), scenario.turn_limit or rules.turn_limit, 0, tuple(squadrons))
    return Battle(board, (None,) * len(squadrons))


def _unit(number: int, stats: SquadronStats, start: Start) -> Unit:
    hull = start.hull if start.hull and stats.full_hull else stats.full_hull
    out = tuple(start.out.get(member, ABLE) if stats.rules.crews else ABLE for member in range(len(stats.crew)))
    return Unit(number, hull, start.disposition or stats.full_disposition, start.bank, 0, out)


def _squadron_names(scenario: Scenario) -> list[str]:
    """Each squadron's name, with a letter added where several share one."""
    names = [each.name or each.design.name for side in scenario.sides for each in side.squadrons]
    uses, seen, distinct = Counter(names), Counter[str](), []
    for name in names:
        lap, letter = divmod(seen[name], 26)
        distinct.append(f"{name} {chr(ord('A') + letter) * (lap + 1)}" if uses[name] > 1 else name)
        seen[name] += 1
    return distinct
