from dataclasses import astuple

import pytest

from game.rules.events import AttackLanded, DiceRolled, ShotFired
from game.rules.stats import SquadronStats
from tests.tabletop import CREW, CRUISER, GUNNERY, SINGLE_ROLL, STANDARD, Tabletop, attack, shot, speech, squadron


@pytest.mark.parametrize(
    ("rules", "crews", "hull", "factor", "limit"),
    [
        (STANDARD, True, 480, 5, 100),
        (CREW, True, 0, 5, 100),
        (GUNNERY, False, 96, 5, 300),
        (SINGLE_ROLL, False, 96, 1, 300),
    ],
)
def test_the_table_of_rulesets(rules, crews, hull, factor, limit):
    assert (rules.crews, SquadronStats(rules, CRUISER).full_hull) == (crews, hull)
    assert (rules.size_factor("medium"), rules.turn_limit) == (factor, limit)


def test_the_table_of_hulls():
    assert {size: astuple(hull)[:5] for size, hull in STANDARD.hulls.items()} == {
        "tiny": (2, 60, 24, 20, 2),
        "small": (3, 120, 48, 40, 4),
        "medium": (5, 240, 96, 80, 8),
        "large": (7, 480, 192, 160, 16),
        "huge": (10, 960, 384, 320, 32),
    }


def test_the_table_of_weapons():
    assert {name: (rule.stopped_by, *rule.range_dice.values()) for name, rule in STANDARD.weapons.items()} == {
        "beam": ("shields", 2, 0, -2),
        "mass_driver": ("armour", -1, 2, -1),
        "missile": ("point_defence", -2, 0, 2),
    }


def test_the_default_crew():
    assert [member[1:6] for member in SquadronStats(STANDARD, CRUISER).crew] == [
        ("captain", 4, 4, 4, 4),
        ("tactical", 7, 4, 4, 4),
        ("helm", 4, 7, 4, 4),
        ("engineering", 4, 4, 7, 4),
    ]


@pytest.mark.parametrize(("rules", "banked"), [(STANDARD, 6), (CREW, 3)])
def test_dice_banked_per_speech_success(rules, banked):
    assert Tabletop(rules=rules).play(speech(3), speech()).first.bank == banked


def test_crew_has_no_range_dice_and_no_volleys():
    table = Tabletop(rules=CREW, band="close").play(attack(2), attack())
    assert table.pool_of(0).range == 0
    assert not table.events(ShotFired)


def test_without_crews_each_unit_fires_one_volley_and_rolls_no_pool():
    table = Tabletop(squadron(count=2), rules=GUNNERY).play(attack(), attack(), then=shot(20, 24, 3, 16))
    assert not table.events(DiceRolled)
    assert [(event.unit, event.shots) for event in table.events(AttackLanded)] == [(0, 5), (1, 5), (2, 5)]
    assert (table.unit(2).hull, table.unit(2).disposition) == (96 - 17, 8)
    assert table.board.waiting(0) == [0]


def test_single_roll_is_one_attack_roll_against_one_defence_roll():
    table = Tabletop(rules=SINGLE_ROLL).play(attack(), attack(), then=shot(120, 120, 24, 80))
    assert [(event.attack_rating, event.defence_rating) for event in table.events(ShotFired)] == [(120, 80)] * 2
    assert table.second.fate == "destroyed"
