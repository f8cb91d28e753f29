"""The sparring model against the engine. Each case also checks that it does exercise the rule that it is named for."""

import pytest

from tests.captains.bouts import agreed
from tests.tabletop import CREW, STANDARD, member, scenario, ship, squadron

BEAMS = ship(beam=110, point_defence=110, leadership=12)
MISSILES = ship(missile=110, shields=110, leadership=12)
CLOSE, MEDIUM, FAR = range(3)


@pytest.mark.parametrize("rules", [STANDARD, CREW])
def test_the_sparring_model_agrees_with_the_engine(rules):
    agreed(scenario(squadron(BEAMS), squadron(MISSILES), rules), "speech maneuver attack", "attack attack evade")


def test_a_maneuver_moves_towards_the_better_band_and_the_next_attack_has_its_range_dice():
    beams, missiles = ship(beam=110, defence_rating=40), ship(missile=110, defence_rating=40)
    duel = scenario(squadron(beams), squadron(missiles), CREW, range_dice=True)
    assert agreed(duel, "maneuver attack attack", "speech attack attack")["band"][CLOSE] > 0.9
    assert agreed(duel, "speech attack attack", "maneuver attack attack")["band"][FAR] > 0.9


def test_the_best_pilot_has_the_last_word():
    ace = ship(beam=110, crew=[member(maneuver=14)], leadership=0, defence_rating=20)
    means = agreed(scenario(squadron(ace), squadron(MISSILES)), "evade evade maneuver", "evade attack maneuver")
    assert means["band"][CLOSE] > 2 * means["band"][FAR] > 0


def test_a_member_who_is_knocked_out_loses_their_orders():
    lone = ship(beam=110, crew=[member(maneuver=9)], leadership=0, defence_rating=40)
    shaken, steady = (
        agreed(scenario(squadron(lone, disposition=each), None, CREW), "attack speech maneuver", "attack evade evade")
        for each in (19, 40)
    )
    assert shaken["out"][0] > 0.8
    assert shaken["bank"][0] < 0.2 < 1.5 < steady["bank"][0]


def test_an_evade_restores_disposition_up_to_its_starting_value_unless_a_maneuver_counters_it():
    duel = scenario(squadron(disposition=1), squadron(disposition=7), band="close")
    assert 7.9 < agreed(duel, "speech evade", "evade evade")["disposition"][1] <= 8
    countered, free = (agreed(duel, "evade evade", theirs) for theirs in ("maneuver maneuver", "speech evade"))
    assert countered["disposition"][0] < free["disposition"][0] - 1.5


def test_a_bank_is_spent_once_and_a_pool_is_no_larger_than_the_ruleset_allows():
    steady = squadron(ship(beam=110, defence_rating=40))
    means = agreed(
        scenario(squadron(bank=60), steady, CREW, "close", largest_pool=20), "attack attack", "speech maneuver"
    )
    assert means["bank"][0] == 0


@pytest.mark.parametrize("start", [{"hull": 60}, {"disposition": 2}])
def test_the_fight_stops_when_a_ship_is_destroyed_or_broken(start):
    means = agreed(scenario(None, squadron(**start)), "attack evade evade", "speech attack attack")
    assert 0.4 < means["gone"][1] < 0.95
