import pytest

from game.rules.events import AttackLanded, Countered
from tests.tabletop import CREW, Tabletop, attack, evade, maneuver, speech, squadron


@pytest.fixture
def duel():
    return Tabletop(squadron(disposition=7), squadron(disposition=7), rules=CREW)


def test_an_attack_that_counters_a_maneuver_still_lands_in_full(duel):
    duel.play(attack(3), maneuver(4))
    assert (duel.second.bonus, duel.second.disposition) == (2, 4)


def test_a_counter_takes_successes_down_to_zero_at_least(duel):
    duel.play(attack(3), maneuver(1, move="closer"))
    assert (duel.second.bonus, duel.board.band(0, 1)) == (0, "medium")


def test_a_maneuver_that_counters_an_evade_keeps_its_whole_bonus():
    duel = Tabletop(None, squadron(disposition=2), rules=CREW).play(maneuver(2), evade(5))
    assert (duel.first.bonus, duel.second.disposition) == (4, 5)


def test_an_evade_that_counters_an_attack_still_restores_disposition(duel):
    duel.play(attack(5), evade(2))
    assert duel.events(AttackLanded)[0].successes == 3
    assert duel.second.disposition == 7 + 2 - 3


def test_evade_and_shakes_are_summed_before_the_cap():
    assert Tabletop(rules=CREW).play(attack(5), evade(3)).second.disposition == 8


def test_evade_saves_a_unit_that_the_shakes_alone_would_break():
    duel = Tabletop(None, squadron(disposition=1), rules=CREW).play(attack(4), evade(2))
    assert (duel.second.disposition, duel.second.fate) == (1, None)


@pytest.mark.parametrize("enemy", [attack, maneuver, evade, speech])
def test_nothing_counters_a_speech(duel, enemy):
    assert duel.play(speech(2), enemy(3)).first.bank == 2
    assert not duel.events(Countered)


@pytest.mark.parametrize("action", [attack, maneuver, evade])
def test_like_does_not_counter_like(duel, action):
    assert not duel.play(action(2), action(1)).events(Countered)


def test_a_maneuver_loses_only_the_strongest_attack_aimed_at_it():
    table = Tabletop(squadron(count=3), rules=CREW).play(attack([1, 3, 2]), maneuver(5))
    assert table.events(Countered) == [Countered(3, "maneuver", 1, 5, 3, 2)]


def test_an_evade_loses_only_the_strongest_maneuver_aimed_at_it():
    table = Tabletop(squadron(count=2), squadron(disposition=1), rules=CREW).play(maneuver([2, 1]), evade(5))
    assert table.unit(2).disposition == 4


def test_a_counter_must_be_aimed_at_that_very_unit():
    table = Tabletop(None, squadron(count=2), rules=CREW).play(attack(2), maneuver(2))
    assert (table.unit(1).bonus, table.unit(2).bonus) == (0, 4)


def test_every_attack_loses_the_whole_of_its_victims_evade():
    table = Tabletop(squadron(count=2), rules=CREW).play(attack([3, 4]), evade(2))
    assert [event.successes for event in table.events(AttackLanded)] == [1, 2]


def test_one_squadron_can_pin_a_ship_for_another():
    table = Tabletop([squadron(), squadron()], rules=CREW).play(maneuver(3), attack(4), evade(4))
    assert table.events(AttackLanded)[0].successes == 3


def test_a_maneuver_counters_with_its_rolled_successes_even_when_it_is_itself_countered():
    table = Tabletop(None, [squadron(disposition=2), squadron()], rules=CREW)
    table.play(maneuver(3, target=1), evade(4), attack(3))
    assert (table.first.bonus, table.second.disposition) == (0, 3)
