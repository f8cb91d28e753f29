from dataclasses import replace

import pytest

from game.content.loading import load_scenario
from game.dials.reading import dial_label, dial_named, dial_topic, reading, stops, turned
from game.dials.rule_dials import rule_readings
from game.errors import UserError
from game.lab.sweep import axis_from, sweep
from game.rules.design import Technology
from game.rules.modifiers import Modifier
from tests.report.test_tactical_words import PASSAGE
from tests.tabletop import STANDARD, scenario, ship, squadron

RULES = replace(PASSAGE.rules, crew_cost=60, modifiers=(Modifier("Last stand", 2, "order"),))
SKIFF, CUTTER = ship("tiny", "Skiff", beam=40, shields=20), ship("small", "Cutter", missile=60, armour=40)
FLEETS = scenario([squadron(SKIFF, 4), squadron(CUTTER, 2)], squadron(SKIFF, 4), RULES)
PRICE = 4 * 140 + 2 * 200
NEW = [dial for dial in rule_readings(RULES) if dial_topic(FLEETS, dial) in ("Tactics", "Terrain")]


def ships(changed):
    fleet = changed.sides[0].squadrons
    return [(each.count, *each.design.weapons.values(), *each.design.defences.values()) for each in fleet]


@pytest.mark.parametrize("dial", [*NEW, "first.credits", "first.logistics", "first.squadron_cap"])
def test_a_new_dial_reads_back_what_it_is_turned_to(dial):
    value = next(each for each in stops(FLEETS, dial) if each != reading(FLEETS, dial))
    assert reading(turned(FLEETS, {dial: value}), dial) == value


def test_a_modifiers_dial_is_called_by_its_name():
    dial = dial_named(FLEETS, "Rules.Terrain.Dust.Modifiers.1.Dice")
    assert (dial_label(FLEETS, dial), dial_label(FLEETS, "rules.modifiers.1.dice")) == (
        "Dust: Attack dice",
        "Last stand: Order dice",
    )
    assert turned(FLEETS, {dial: -5}).rules.terrain["dust"].modifiers[0].dice == -5


def test_one_tactical_rule_can_be_turned_on_without_the_rest():
    rules = turned(scenario(), {"rules.flank": "yes"}).rules
    assert (rules.flank is not None, replace(rules, flank=None)) == (True, STANDARD)
    assert turned(FLEETS, {"rules.flank": "no", "rules.flank.dice": 1}).rules.flank is None


@pytest.mark.parametrize(
    ("settings", "fleet"),
    [
        ({}, [(4, 40, 20), (2, 60, 40)]),
        ({"first.technology.weapons": 50}, [(4, 60, 20), (2, 90, 40)]),
        ({"first.2.technology.defences": 100}, [(4, 40, 20), (2, 60, 80)]),
        ({"first.technology.miniaturisation": 50}, [(4, 60, 30), (2, 90, 60)]),
        ({"rules.crew_cost": 0}, [(7, 38, 19), (3, 58, 38)]),
    ],
)
def test_a_refit_spends_what_is_saved(settings, fleet):
    assert ships(turned(FLEETS, settings, refit=True)) == fleet
    assert ships(turned(FLEETS, settings)) == ships(FLEETS)


def test_a_refit_to_worse_technology_sheds_ratings_and_needs_no_more_room():
    stock = load_scenario("better-technology")
    plain = turned(stock, {"first.technology.weapons": 0, "first.technology.defences": 0}, refit=True)
    assert (ships(plain)[0], plain.sides[0].technology) == ((3, 150, 90), Technology())


@pytest.mark.parametrize("settings", [{"first.technology.miniaturisation": 80}, {"rules.crew_cost": 150}])
def test_a_refit_keeps_within_a_cap_with_fewer_ships(settings):
    changed = turned(turned(FLEETS, {"first.credits": PRICE}), settings, refit=True)
    side = changed.sides[0]
    assert (side.credits, len(side.sizes) < 6) == (PRICE, True)
    assert 0.9 * PRICE < side.credits_used(changed.rules) <= PRICE


def test_logistics_sets_the_number_of_ships_and_a_refit_fills_them_with_the_credits_left():
    assert ships(turned(FLEETS, {"first.logistics": 32})) == [(8, 40, 20), (4, 60, 40)]
    capped = turned(FLEETS, {"first.credits": PRICE})
    assert ships(turned(capped, {"first.logistics": 32}, refit=True)) == ships(FLEETS)
    assert ships(turned(capped, {"first.logistics": 8}, refit=True)) == [(2, 40, 20), (1, 72, 48)]


def test_a_squadron_cap_regroups_the_same_ships():
    singles = turned(FLEETS, {"first.squadron_cap": 10})
    assert [each[0] for each in ships(singles)] == [1] * 6
    assert ships(turned(singles, {"first.squadron_cap": 2})) == ships(FLEETS)


def test_caps_leave_alone_what_an_objective_names_and_find_stations_for_the_rest():
    side = turned(PASSAGE, {"first.logistics": 120, "first.squadron_cap": 8}).sides[0]
    assert [each.count for each in side.squadrons if each.name == "Convoy"] == [3]
    assert (len({each.at for each in side.squadrons}), side.logistics_used(RULES)) == (8, 120)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("picket-line", "rules.flank.dice=1", "standard has no flank"),
        ("picket-line", "first.2.logistics=9", "whole side's"),
        ("picket-line", "first.squadron_cap=33", "1 to 32"),
        ("picket-line", "rules.flank=maybe", "yes"),
        ("away-team", "first.logistics=9", "landing party"),
    ],
)
def test_a_dial_that_cannot_turn_says_why(name, typed, words):
    with pytest.raises(UserError, match=words):
        sweep(load_scenario(name), axis_from(load_scenario(name), typed))


def test_a_sweep_says_when_a_cap_had_to_give():
    notes = [" ".join(sweep(FLEETS, axis_from(FLEETS, f"first.logistics={cap}")).notes) for cap in (1, 8)]
    assert ["outgrow" in each for each in notes] == [True, False]
    assert "Blue is capped" in notes[1]


def test_a_sweep_of_technology_is_flat_only_without_a_refit(rangeband):
    flags = "sweep", "beam-and-missile", "--vary", "first.technology.weapons=0,300", "--captains", "cadet,cadet"
    flat, rising = (
        rangeband(*flags, "-n", 20, "--seed", 1, "--jobs", 1, "--json", *more).json for more in ([], ["--refit"])
    )
    assert flat["cells"][0]["wins"] == flat["cells"][1]["wins"] == rising["cells"][0]["wins"]
    assert rising["cells"][1]["wins"][0] > rising["cells"][0]["wins"][0] + 3
    assert "--refit" in flat["notes"][0]


def test_the_lab_sweeps_a_tactical_dial_with_a_refit(game):
    desk = game.click("the lab", "rules", "pick tactical", "vary", "topic Tactics", "pick rules.crew_cost").screen.desk
    study = desk.study()
    assert (study.columns.name, study.cells[0, 0].rules.name) == ("rules.crew_cost", "tactical")
    assert "refitted" in " ".join(study.notes)
    assert "refitted" not in " ".join(game.click("refit").screen.desk.study().notes)
