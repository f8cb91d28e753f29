"""From a scenario to the battle before its first turn."""

from collections import Counter

from game.rules.battle import Battle, Board, Squadron, Unit
from game.rules.crew import ABLE
from game.rules.force import Force
from game.rules.ranges import opening_line
from game.rules.scenario import Scenario, Start


def open_battle(scenario: Scenario) -> Battle:
    rules, names = scenario.rules, _squadron_names(scenario)
    forces: list[Force] = []
    squadrons: list[Squadron] = []
    for number, side in enumerate(scenario.sides):
        line = opening_line(rules, number, len(side.squadrons), scenario.range)
        for deployment, station in zip(side.squadrons, line, strict=True):
            first = forces[-1].units.stop if forces else 0
            design = side.fielded(rules, deployment.design)
            force = Force(rules, design, names[len(forces)], range(first, first + deployment.count))
            units = tuple(_unit(unit, force, deployment.start) for unit in force.units)
            squadrons.append(Squadron(len(forces), number, deployment.at or station, units, focus=deployment.focus))
            forces.append(force)
    board = Board(rules, tuple(forces), scenario.turn_limit or rules.turn_limit, 0, tuple(squadrons))
    return Battle(board, (None,) * len(squadrons))


def _unit(number: int, force: Force, start: Start) -> Unit:
    hull = start.hull if start.hull and force.full_hull else force.full_hull
    out = tuple(start.out.get(member, ABLE) if force.rules.crews else ABLE for member in range(len(force.crew)))
    return Unit(number, hull, start.disposition or force.full_disposition, start.bank, 0, out)


def _squadron_names(scenario: Scenario) -> list[str]:
    """Each squadron's name, with a letter added where several share one."""
    names = [each.name or each.design.name for side in scenario.sides for each in side.squadrons]
    uses, seen, distinct = Counter(names), Counter[str](), []
    for name in names:
        lap, letter = divmod(seen[name], 26)
        distinct.append(f"{name} {chr(ord('A') + letter) * (lap + 1)}" if uses[name] > 1 else name)
        seen[name] += 1
    return distinct
