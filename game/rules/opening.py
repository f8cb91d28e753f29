"""From a scenario to the battle before its first turn."""

from game.rules.arena import Arena
from game.rules.battle import Battle, Board, Squadron, Unit
from game.rules.crew import ABLE
from game.rules.free_spots import entry_spot
from game.rules.looks import side_factions
from game.rules.objectives import Task
from game.rules.ranges import opening_line
from game.rules.routes import Route
from game.rules.scenario import Scenario, Start
from game.rules.stats import SquadronStats
from game.rules.terms import Station
from game.rules.worth import worth_left
from game.rules.zones import Bounds


def open_battle(scenario: Scenario) -> Battle:
    rules, names, stations = scenario.rules, scenario.squadron_names, opening_stations(scenario)
    all_stats: list[SquadronStats] = []
    squadrons: list[Squadron] = []
    for side_number, side in enumerate(scenario.sides):
        for setup in side.squadrons:
            number, first_unit = len(squadrons), all_stats[-1].units.stop if all_stats else 0
            design = side.fielded(rules, setup.design)
            numbers = range(first_unit, first_unit + setup.count)
            stats = SquadronStats(rules, design, names[number], numbers, side_factions(scenario.sides)[side_number])
            units = tuple(_unit(unit, stats, setup.start) for unit in stats.units)
            present, awaited = (units, ()) if setup.opens else ((), units)
            squadrons.append(
                Squadron(number, side_number, stations[number], present, focus=setup.focus, awaited=awaited)
            )
            all_stats.append(stats)
    limit, arena = scenario.turn_limit or rules.turn_limit, _arena(scenario, stations)
    board = Board(rules, tuple(all_stats), limit, 0, tuple(squadrons), None, arena, _tasks(scenario))
    if rules.at_limit == "losses":
        board = board._replace(arena=arena._replace(opening_worth=(worth_left(board, 0), worth_left(board, 1))))
    return Battle(board, (None,) * len(squadrons))


def _stated_stations(scenario: Scenario) -> list[list[Station]]:
    """By side: those that the scenario gives, or else its opening line."""
    stations = []
    for number, side in enumerate(scenario.sides):
        line = opening_line(scenario.rules, number, len(side.squadrons), scenario.range)
        stations.append([setup.at or station for setup, station in zip(side.squadrons, line, strict=True)])
    return stations


def opening_stations(scenario: Scenario) -> list[Station]:
    """By squadron number. A place in an opening line inside something solid gives way to the nearest free one."""
    stations, ground = [each for side in _stated_stations(scenario) for each in side], ground_of(scenario)
    for number, station in enumerate(stations):
        if not ground.has_room_at(station):
            stations[number] = entry_spot(scenario.rules, ground, station, stations[:number] + stations[number + 1 :])
    return stations


def ground_of(scenario: Scenario) -> Arena:
    """The zones and the field, with nobody on them."""
    solids = tuple(zone for zone in scenario.zones if scenario.rules.terrain[zone.kind].solid)
    return Arena(scenario.zones, solids, bounds_of(scenario))


def bounds_of(scenario: Scenario) -> Bounds | None:
    """The field grows, evenly about its centre, to hold every opening station, route and objective."""
    if not (size := scenario.field or scenario.rules.field):
        return None
    stations, centre = _stated_stations(scenario), scenario.centre
    if centre is None and scenario.sides[0].squadrons[0].at is None:
        centre = scenario.rules.bands[scenario.range].nominal // 2, 0
    elif centre is None:
        x, y = (sum(sum(each[axis] for each in side) // len(side) for side in stations) // 2 for axis in (0, 1))
        centre = x, y
    points = [each for side in stations for each in side]
    for side in scenario.sides:
        points += [point for setup in side.squadrons for point in setup.route]
        points += [objective.at for objective in side.objectives if objective.at]
    wide, high = (max(size[axis] // 2, *(abs(point[axis] - centre[axis]) for point in points)) for axis in (0, 1))
    return Bounds(centre[0] - wide, centre[1] - high, centre[0] + wide, centre[1] + high)


def _arena(scenario: Scenario, stations: list[Station]) -> Arena:
    setups = dict(enumerate(each for side in scenario.sides for each in side.squadrons))
    late = {number: each.arrives for number, each in setups.items() if not each.opens}
    return ground_of(scenario)._replace(
        routes={
            number: Route((stations[number], *each.route), each.speed) for number, each in setups.items() if each.route
        },
        anchored=frozenset(number for number, each in setups.items() if each.anchored),
        arrives_on={number: turn for number, turn in late.items() if isinstance(turn, int)},
        arrives_after={
            number: scenario.squadrons_named(name)[0] for number, name in late.items() if isinstance(name, str)
        },
    )


def _tasks(scenario: Scenario) -> tuple[Task, ...]:
    tasks = []
    for number, side in enumerate(scenario.sides):
        for each in side.objectives:
            named = (
                scenario.squadrons_named(each.squadron, each.owner_of_squadron(number))[0] if each.squadron else None
            )
            tasks.append(Task(number, each, named))
    return tuple(tasks)


def _unit(number: int, stats: SquadronStats, start: Start) -> Unit:
    hull = start.hull if start.hull and stats.full_hull else stats.full_hull
    out = tuple(start.out.get(member, ABLE) if stats.rules.crews else ABLE for member in range(len(stats.crew)))
    return Unit(number, hull, start.disposition or stats.full_disposition, start.bank, 0, out)
