from dataclasses import replace
from fractions import Fraction

import pytest

from game.rules.design import Design, Technology, cost, logistics, space, space_used
from game.rules.opening import open_battle
from game.rules.stats import SquadronStats
from tests.tabletop import CREW, SINGLE_ROLL, STANDARD, member, scenario, ship, squadron


def test_a_point_takes_one_space_and_costs_one_credit():
    design = ship("large", beam=100, missile=20, armour=30)
    assert (space_used(STANDARD, design), cost(STANDARD, design), logistics(STANDARD, design)) == (150, 310, 16)


def test_technology_adds_space_and_divides_points_with_no_rounding():
    design = replace(ship(beam=100, shields=100), technology=Technology(10, 20, 50))
    assert space(STANDARD, design) == 264
    assert space_used(STANDARD, design) == Fraction(250, 3) + Fraction(200, 3)
    assert cost(STANDARD, replace(design, defences={})) == 80 + Fraction(250, 3)


@pytest.mark.parametrize(
    ("design", "disposition"),
    [
        (ship(shields=80), 8),
        (ship(shields=40, armour=40), 8),
        (ship(shields=31), 6),
        (ship(shields=32), 7),
        (ship(shields=80, defence_rating=0, leadership=6), 6),
        (ship(leadership=0), 1),
        (Design("Party", crew=(member(),) * 5, leadership=3), 8),
        (Design("Party"), 8),
    ],
)
def test_disposition_is_leadership_plus_defence_rating_or_people_and_at_least_one(design, disposition):
    assert SquadronStats(CREW, design).full_disposition == disposition


def test_a_defence_rating_of_exactly_a_half_rounds_up():
    rules = replace(STANDARD, hulls={"medium": replace(STANDARD.hulls["medium"], size_factor=4)})
    assert SquadronStats(rules, ship(shields=25)).defence_rating == 3


def test_defence_rating_uses_the_hull_tables_size_factor_under_every_ruleset():
    assert SquadronStats(SINGLE_ROLL, ship(shields=80)).defence_rating == 4


@pytest.mark.parametrize(
    ("design", "dice"),
    [
        (ship(beam=10, missile=11), [-2, 0, 2]),
        (ship(missile=10, mass_driver=10), [-1, 2, -1]),
        (ship(missile=10, mass_driver=10, beam=10), [2, 0, -2]),
        (ship(), [0, 0, 0]),
    ],
)
def test_range_dice_are_the_highest_rated_weapons(design, dice):
    assert list(SquadronStats(STANDARD, design).range_dice.values()) == dice


def _fielded(design, **side):
    duel = scenario(squadron(design))
    return open_battle(replace(duel, sides=(replace(duel.sides[0], **side), duel.sides[1]))).board.stats[0]


@pytest.mark.parametrize("cap", ["credits", "logistics"])
def test_a_capped_side_keeps_only_its_first_four_names(cap):
    heroes = [member(name, attack=30, npc=True) for name in "ABCDE"]
    stats = _fielded(ship(shields=80, crew=heroes, leadership=30, defence_rating=99), **{cap: 1000})
    assert stats.crew == tuple(
        usual._replace(name=name) for usual, name in zip(STANDARD.default_crew, "ABCD", strict=True)
    )
    assert (stats.leadership, stats.full_disposition) == (4, 8)


def test_a_capped_crew_of_one_is_made_up_to_four():
    stats = _fielded(ship(crew=[member("Solo")]), credits=1000)
    assert [each.name for each in stats.crew] == ["Solo", "Tactical", "Helm", "Engineering"]


def test_a_designs_technology_is_used_only_where_its_side_gives_none():
    design = replace(ship(beam=100), technology=Technology(weapons=25))
    assert _fielded(design).design.technology.weapons == 25
    assert _fielded(design, technology=Technology()).design.technology.weapons == 0


def test_parties_cost_nothing():
    assert (cost(CREW, Design("Party")), logistics(CREW, Design("Party"))) == (0, 0)
