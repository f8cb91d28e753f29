from dataclasses import replace
from itertools import product

import pytest

from game.catalogue.files import check_file
from game.content.demos import stock_demos
from game.content.loading import load_scenario, stock_scenarios, stock_ships
from game.lab.batch import simulate
from game.paths import DATA
from game.rules.design import Technology
from game.rules.gunnery import mean_damage
from game.rules.looks import SIZES, WEAPONS
from game.rules.orders import Order
from game.rules.stats import SquadronStats
from tests.tabletop import STANDARD, fought

FAVOURITES = {
    "giant-and-swarm": 1,
    "cruiser-bully": 0,
    "the-chase": 0,
    "wrong-defence": 0,
    "better-technology": 0,
    "the-comeback": 0,
    "mixed-fleets": 0,
    "armada": 0,
}


def tally(scenario):
    return simulate(scenario, range(3 if scenario.units > 100 else 80))


def with_first_side(name, squadron=lambda each: each, **changes):
    scenario = load_scenario(name)
    side = replace(scenario.sides[0], squadrons=tuple(map(squadron, scenario.sides[0].squadrons)), **changes)
    return replace(scenario, sides=(side, scenario.sides[1]))


def test_every_stock_file_is_sound():
    kinds = {"rules": "ruleset", "ships": "ship", "scenarios": "scenario", "lessons": "lesson", "missions": "mission"}
    kinds |= {"playlists": "playlist"}
    kinds["courses"] = "course"
    assert all(check_file(path)[0] == kinds[path.parent.name] for path in DATA.glob("*/*.yaml"))


def test_there_is_a_named_crew_on_a_ship_of_every_size_and_weapon():
    ships = stock_ships().values()
    assert {(ship.size, ship.main_weapon) for ship in ships} == set(product(SIZES, WEAPONS))
    assert all(ship.crew and all(each.name.lower() != each.post for each in ship.crew) for ship in ships)


def test_a_stock_hull_is_worth_fifteen_volleys_from_any_stock_ship_of_its_size():
    stats = [SquadronStats(STANDARD, ship) for ship in stock_ships().values()]
    for attacker, victim in product(stats, repeat=2):
        if attacker.design.size == victim.design.size:
            assert 15 <= victim.full_hull / mean_damage(attacker.volley(victim)) <= 48, (attacker.name, victim.name)


def test_there_are_five_duels_and_one_is_beams_against_missiles():
    duels = [
        [side.squadrons[0].design.main_weapon for side in each.sides]
        for each in stock_scenarios().values()
        if each.units == 2 and not each.on_surface
    ]
    assert len(duels) == 5
    assert ["beam", "missile"] in duels


@pytest.mark.parametrize("name", FAVOURITES)
def test_each_demo_makes_its_point_and_pins_a_typical_seed(name):
    scenario = stock_demos()[name]
    usual, pinned = tally(scenario), fought(scenario, scenario.seed).board
    assert usual.score(FAVOURITES[name]) > 0.6
    assert pinned.outcome.winner == FAVOURITES[name]
    assert pinned.turn == pytest.approx(usual.turns / usual.battles, rel=0.25)


@pytest.mark.parametrize("name", ["giant-and-swarm", "cruiser-bully", "the-chase", "mixed-fleets", "armada"])
def test_a_demo_about_equals_has_fleets_of_equal_cost(name):
    scenario = stock_demos()[name]
    assert scenario.sides[0].credits_used(scenario.rules) == scenario.sides[1].credits_used(scenario.rules)


def instead_of(action):
    return lambda each: replace(
        each, orders=tuple(Order("attack", leadership=o.leadership) if o.action == action else o for o in each.orders)
    )


def refitted(**changes):
    return lambda each: replace(each, design=replace(each.design, **changes))


@pytest.mark.parametrize(
    ("name", "squadron", "side"),
    [
        ("the-chase", instead_of("maneuver"), {}),
        ("the-comeback", instead_of("speech"), {}),
        ("wrong-defence", refitted(defences={"armour": 80}), {}),
        (
            "better-technology",
            refitted(weapons={"mass_driver": 150}, defences={"armour": 90}),
            {"technology": Technology()},
        ),
    ],
)
def test_without_the_thing_that_a_demo_is_about_its_winner_loses(name, squadron, side):
    assert tally(with_first_side(name, squadron, **side)).score(0) < 0.45


def test_most_losses_blow_up_in_at_least_half_the_demos():
    demos = {name: each for name, each in stock_demos().items() if not each.zones}
    assert set(demos) == set(FAVOURITES)
    boards = [fought(each, each.seed).board for each in demos.values()]
    fates = [[unit.fate for each in board.squadrons for unit in each.lost] for board in boards]
    assert sum(each.count("destroyed") > len(each) / 2 for each in fates) >= len(boards) / 2


def test_the_armada_is_a_thousand_ships_of_every_size_and_weapon_under_standard():
    armada = stock_demos()["armada"]
    designs = [each.design for side in armada.sides for each in side.squadrons]
    assert (armada.units, armada.rules.name) == (1000, "standard")
    assert {(each.size, each.main_weapon) for each in designs} == set(product(SIZES, WEAPONS))
