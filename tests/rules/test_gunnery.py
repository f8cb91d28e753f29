from itertools import product

import pytest

from game.rules.events import AttackLanded, ShotFired
from game.rules.gunnery import Shot, defence_per_shot, mean_damage, split, volley
from tests.tabletop import STANDARD, Tabletop, attack, ship, shot, speech, squadron

FULL_SHOT = shot(24, 24, 0, 16)


def test_the_remainder_goes_to_the_first_shots():
    assert split(32, 5) == (7, 7, 6, 6, 6)


def test_shots_of_zero_are_not_fired():
    assert (split(3, 5), split(0, 5)) == ((1, 1, 1), ())


@pytest.mark.parametrize(("size", "rating", "shots"), [("huge", 200, [20] * 10), ("tiny", 30, [15] * 2)])
def test_the_worked_volleys(size, rating, shots):
    assert [each.attack for each in volley(STANDARD, ship(size, missile=rating), ship())] == shots


@pytest.mark.parametrize(
    ("victim", "weapon", "defence"),
    [
        (ship("huge", shields=400), "beam", 40),
        (ship("huge", shields=400), "missile", 2),
        (ship("huge", shields=400), "mass_driver", 2),
        (ship("tiny", shields=30), "beam", 15),
        (ship("tiny", shields=9, armour=16, point_defence=16), "beam", 9),
        (ship("tiny", shields=5), "beam", 3),
    ],
)
def test_defence_per_shot(victim, weapon, defence):
    assert defence_per_shot(STANDARD, victim, weapon) == defence


@pytest.mark.parametrize(("size", "ratio"), [("tiny", 3.2), ("small", 2.4), ("medium", 2.0), ("large", 1.4)])
def test_a_huge_hulls_shots_and_defence_against_each_smaller_hulls(size, ratio):
    def per_shot(size):
        rating = STANDARD.hulls[size].space * 7  # the same share of each hull, in numbers that divide evenly
        design = ship(size, beam=rating, shields=rating)
        return volley(STANDARD, design, design)[0]

    assert per_shot("huge").attack / per_shot(size).attack == pytest.approx(ratio)
    assert per_shot("huge").defence / per_shot(size).defence == pytest.approx(ratio)


def test_every_weapon_is_split_and_meets_its_own_defence():
    shots = volley(STANDARD, ship("tiny", missile=9, beam=4), ship("tiny", point_defence=16))
    assert shots == (("beam", 2, 2), ("beam", 2, 2), ("missile", 5, 8), ("missile", 4, 8))


def test_each_shot_meets_a_fresh_defence_roll_and_only_the_excess_comes_off():
    rolls = [(19, 7), (23, 2), (4, 9), (24, 16), (0, 0)]
    draws = [draw for hit, stopped in rolls for draw in shot(hit, 24, stopped, 16)]
    table = Tabletop().play(attack(1), speech(), then=draws)
    assert [event.damage for event in table.events(ShotFired)] == [12, 21, 0, 8, 0]
    (landed,) = table.events(AttackLanded)
    assert (landed.damage, landed.blocked, table.second.hull) == (41, 29, 439)


def test_each_success_fires_one_volley_and_the_defence_never_wears_down():
    shots = Tabletop().play(attack(3), speech(), then=FULL_SHOT * 15).events(ShotFired)
    assert [event.volley for event in shots] == [1] * 5 + [2] * 5 + [3] * 5
    assert {event.defence_rating for event in shots} == {16}


@pytest.mark.parametrize(
    ("hull", "damage", "shakes"), [(480, 31, 0), (480, 32, 1), (449, 1, 1), (448, 31, 0), (449, 33, 2)]
)
def test_each_section_that_an_attack_finishes_off_is_a_shake(hull, damage, shakes):
    draws = shot(damage // 2, 24) + shot(damage - damage // 2, 24)
    table = Tabletop(None, squadron(hull=hull)).play(attack(1), speech(), then=draws)
    assert (table.second.hull, table.second.disposition) == (hull - damage, 8 - shakes)


def test_damage_beyond_a_kill_is_wasted_and_attacks_land_in_list_order():
    table = Tabletop(squadron(count=2), squadron(count=2, hull=100))
    table.play(attack(1, focus=2), speech(), then=FULL_SHOT * 10)
    assert [(event.damage, event.wasted) for event in table.events(AttackLanded)] == [(100, 20), (0, 120)]
    assert table.unit(3).hull == 100


@pytest.mark.parametrize(("most", "against"), [(24, 16), (5, 40), (7, 0), (0, 3)])
def test_mean_damage_is_the_mean_over_every_pair_of_rolls(most, against):
    outcomes = [max(0, hit - stop) for hit, stop in product(range(most + 1), range(against + 1))]
    assert mean_damage([Shot("beam", most, against)]) == pytest.approx(sum(outcomes) / len(outcomes))
